import type { Source } from '../notifications/occurrences';
import { STAGE } from './expiring-training';

const sameSubject = (row: string) => `${row}.learner_id = paper.learner_id AND ${row}.kind = paper.kind`;

/** As in the admission matrix, the latest conclusion counts, even if an earlier one would have lasted longer. */
const IS_REPLACED_OR_PLANNED = `EXISTS (SELECT FROM educations other WHERE ${sameSubject('other')} AND CASE other.status
  WHEN 'planned' THEN other.held_on >= $1::date ELSE (other.held_on, other.id) > (paper.held_on, paper.id) END)`;

const IS_WAIVED = `EXISTS (SELECT FROM waivers waiver WHERE ${sameSubject('waiver')}
  AND waiver.starts_on <= paper.expires_on AND coalesce(waiver.ends_on > paper.expires_on, TRUE))`;

/** One occurrence for each working person, last day and stage. $1 is today. */
export const EXAMINATION_EXPIRING: Source = {
  key: ['paper.learner_id', 'paper.expires_on', STAGE],
  subject: 'learner.company_id',
  company: 'learner.company_id',
  learner: 'learner.id',
  details: { days: STAGE },
  from: `educations paper JOIN learners learner ON learner.id = paper.learner_id
    WHERE paper.kind IN ('medical', 'psychiatric') AND paper.status = 'passed' AND learner.dismissed_on IS NULL
      AND paper.expires_on BETWEEN $1::date AND $1::date + 60 AND NOT (${IS_REPLACED_OR_PLANNED} OR ${IS_WAIVED})`,
};

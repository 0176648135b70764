import { REQUIREMENT_KIND_LABELS, type RequirementKind } from '@dopusk/ru';
import type { Source } from '../notifications/occurrences';
import { STAGE } from './expiring-training';

// In each source $1 is today.

const sameSubject = (row: string) => `${row}.learner_id = paper.learner_id AND ${row}.kind = paper.kind
  AND ${row}.own_kind_id IS NOT DISTINCT FROM paper.own_kind_id`;

const IS_WAIVED = `EXISTS (SELECT FROM waivers waiver WHERE ${sameSubject('waiver')}
  AND waiver.starts_on <= paper.expires_on AND coalesce(waiver.ends_on > paper.expires_on, TRUE))`;

/** Working people's records that end within 60 days. `replaces` says when a record `other` has taken one's place. */
const expiring = (kinds: RequirementKind[], replaces: string) => `
  educations paper JOIN learners learner ON learner.id = paper.learner_id
  WHERE paper.kind IN ('${kinds.join(`', '`)}') AND paper.status = 'passed' AND learner.dismissed_on IS NULL
    AND paper.expires_on BETWEEN $1::date AND $1::date + 60 AND NOT ${IS_WAIVED}
    AND NOT EXISTS (SELECT FROM educations other WHERE ${sameSubject('other')}
      AND CASE other.status WHEN 'planned' THEN other.held_on >= $1::date ELSE ${replaces} END)`;

const ABOUT_LEARNER = { subject: 'learner.company_id', company: 'learner.company_id', learner: 'learner.id' };

/** One occurrence for each person, last day and stage. As in the admission matrix, the latest conclusion counts. */
export const EXAMINATION_EXPIRING: Source = {
  key: ['paper.learner_id', 'paper.expires_on', STAGE],
  ...ABOUT_LEARNER,
  details: { days: STAGE },
  from: expiring(['medical', 'psychiatric'], '(other.held_on, other.id) > (paper.held_on, paper.id)'),
};

const OTHER_KINDS: RequirementKind[] = ['electrical', 'fire_briefing', 'internship', 'introductory_briefing', 'own'];

const TITLE = `coalesce((SELECT name FROM own_kinds WHERE id = paper.own_kind_id),
  CASE paper.kind ${OTHER_KINDS.map((kind) => `WHEN '${kind}' THEN '${REQUIREMENT_KIND_LABELS[kind]}'`).join(' ')} END)`;

/** A later failure or lower group voids a record. Otherwise the longest-lasting counts, but not an earlier, lower group. */
const IS_VOIDING_OR_LONGER = `CASE WHEN other.status = 'failed' OR other.electrical_group < paper.electrical_group
  THEN other.held_on > paper.held_on ELSE coalesce(other.expires_on > paper.expires_on, TRUE) END`;

/** A briefing given here has reminders of its own. */
const IS_BRIEFED_HERE = `EXISTS (
  SELECT FROM briefing_participants participant
  JOIN briefing_sessions session ON session.id = participant.session_id AND session.status <> 'draft'
  JOIN briefings programme ON programme.id = session.briefing_id
  WHERE participant.learner_id = paper.learner_id AND coalesce(participant.briefed_on >= paper.held_on, session.status <> 'educated')
    AND paper.kind = CASE WHEN programme.fire_safety AND session.kind IN ('primary', 'repeat') THEN 'fire_briefing'
      WHEN NOT programme.fire_safety AND session.kind = 'introductory' THEN 'introductory_briefing' END)`;

/** One occurrence for each person, subject, last day and stage. */
export const RECORD_EXPIRING: Source = {
  key: ['paper.learner_id', 'paper.kind', 'paper.own_kind_id', 'paper.expires_on', STAGE],
  ...ABOUT_LEARNER,
  details: { name: TITLE, days: STAGE },
  from: `${expiring(OTHER_KINDS, IS_VOIDING_OR_LONGER)} AND NOT ${IS_BRIEFED_HERE}`,
};

import { AWARD_KINDS, sqlKinds } from '#documents';
import { keyOf, type Source } from '../notifications/occurrences';

/** Only the stage that a paper is in now is announced, so one imported with 5 days left is not also told of 60 and 30. */
export const STAGE = 'CASE WHEN expires_on <= $1::date + 7 THEN 7 WHEN expires_on <= $1::date + 30 THEN 30 ELSE 60 END';

const KEY = ['paper.learner_id', 'paper.expires_on', 'paper.days'];

/** The centre's documents, imported ones included, and records of training held elsewhere. */
const PAPERS = `
  SELECT learner_id, expires_on, course_id, content #>> '{course,name}' AS name, program_ids AS programs
  FROM documents WHERE kind IN (${sqlKinds(AWARD_KINDS)}) AND annulled_at IS NULL AND duplicate_of_id IS NULL
  UNION ALL
  SELECT learner_id, expires_on, course_id, name, to_jsonb(program_ids)
  FROM educations WHERE kind = 'training' AND status = 'passed'`;

/** As in the admission matrix, a paper stands for its Mintrud programmes or, with none, for its course. */
const covers = (programs: string, course: string) =>
  `CASE WHEN program IS NULL THEN ${course} = paper.course_id ELSE ${programs} @> program END`;

const IS_RENEWED = `EXISTS (SELECT FROM (${PAPERS}) newer WHERE newer.learner_id = paper.learner_id
  AND coalesce(newer.expires_on > paper.expires_on, TRUE) AND ${covers('newer.programs', 'newer.course_id')})`;

/** A place is open until its group ends, and once passed, until its protocol. */
const IS_ORDERED = `EXISTS (
  SELECT FROM basket_places place
  JOIN basket_lines line ON line.id = place.line_id
  JOIN bids bid ON bid.id = line.bid_id AND bid.status = 'registered'
  JOIN courses course ON course.id = line.course_id
  JOIN edu_groups grp ON grp.bid_id = bid.id AND grp.course_id = course.id
  LEFT JOIN enrollments enrollment ON enrollment.edu_group_id = grp.id AND enrollment.learner_id = place.learner_id
  WHERE place.learner_id = paper.learner_id AND ${covers('to_jsonb(course.mintrud_program_ids)', 'course.id')}
    AND CASE enrollment.status WHEN 'failed' THEN FALSE WHEN 'passed' THEN NOT enrollment.recorded
      ELSE coalesce(grp.end_date >= $1::date, TRUE) END)`;

const IS_PLANNED = `EXISTS (SELECT FROM educations plan WHERE plan.learner_id = paper.learner_id AND plan.status = 'planned'
  AND plan.held_on >= $1::date AND ${covers('to_jsonb(plan.program_ids)', 'plan.course_id')})`;

const IS_WAIVED = `EXISTS (SELECT FROM waivers waiver WHERE waiver.learner_id = paper.learner_id
  AND waiver.starts_on <= paper.expires_on AND coalesce(waiver.ends_on > paper.expires_on, TRUE)
  AND ${covers('to_jsonb(waiver.program_id)', 'waiver.course_id')})`;

/** One occurrence for each working person, last day and stage. $1 is today. */
export const TRAINING_EXPIRING: Source = {
  key: KEY,
  subject: 'learner.company_id',
  company: 'learner.company_id',
  learner: 'learner.id',
  details: { name: 'paper.name', due_on: 'paper.expires_on', days: 'paper.days' },
  // `OFFSET 0` leaves the costly checks to the papers that are not announced yet.
  from: `(
      SELECT learner_id, expires_on, days, string_agg(DISTINCT coalesce(paper.name, 'Охрана труда'), '», «') AS name
      FROM (
        SELECT * FROM (SELECT *, ${STAGE} AS days FROM (${PAPERS}) held WHERE expires_on BETWEEN $1::date AND $1::date + 60) paper
        WHERE NOT EXISTS (SELECT FROM occurrences WHERE key = ${keyOf('training_expiring', KEY)}) OFFSET 0
      ) paper LEFT JOIN LATERAL jsonb_array_elements(paper.programs) AS programs (program) ON TRUE
      WHERE NOT (${IS_RENEWED} OR ${IS_ORDERED} OR ${IS_PLANNED} OR ${IS_WAIVED})
      GROUP BY learner_id, expires_on, days
    ) paper JOIN learners learner ON learner.id = paper.learner_id WHERE learner.dismissed_on IS NULL`,
};

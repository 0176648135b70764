import { aboutEnrollment, ENROLLMENTS } from '../notifications/group-sources';
import type { Source } from '../notifications/occurrences';

// In each source $1 is today, and $2, where it is used, the centre's time zone.

/** Whatever fell due earlier than this many days ago is history, not a reminder. */
const LOOK_BACK = 30;

const STUDYING = `${ENROLLMENTS} JOIN learners learner ON learner.id = enrollment.learner_id
  WHERE enrollment.status = 'studying' AND enrollment.theory_passed_on IS NULL AND learner.dismissed_on IS NULL
    AND grp.status IN ('planned', 'inprogress') AND grp.end_date >= $1::date`;

const inDates = aboutEnrollment({ starts_on: 'grp.start_date', due_on: 'grp.end_date' });

/** The letters with logins say the same: to the learner, and to the owner when a login has to go through them. */
export const ACCESS_OPENED: Source = {
  key: ['enrollment.id'],
  ...inDates,
  mailedTo: `learner.user_id || ARRAY(
    SELECT owner.id FROM companies company JOIN users owner ON owner.company_id = company.id
    WHERE company.id = grp.company_id AND owner.active AND owner.company_ids IS NULL
      AND (company.credentials_channel = 'employer' OR (SELECT email FROM users WHERE id = learner.user_id) IS NULL)
    ORDER BY owner.id LIMIT 1)`,
  from: STUDYING,
};

/** From the second day, until «test closing» takes over. One who joined late gets a day too. */
export const NOT_STARTED: Source = {
  key: ['enrollment.id'],
  ...inDates,
  from: `${STUDYING} AND grp.start_date < $1::date AND grp.end_date > $1::date + 1
    AND (enrollment.created_at AT TIME ZONE $2)::date < $1::date
    AND enrollment.attempts_used = 0 AND enrollment.read_material_ids = '{}'
    AND num_nonnulls(enrollment.checked_on, enrollment.last_material_id, enrollment.practice_passed_on) = 0`,
};

/** A new last day earns a new reminder. */
export const TEST_CLOSING: Source = {
  key: ['enrollment.id', 'grp.end_date'],
  ...inDates,
  from: `${STUDYING} AND grp.start_date <= $1::date AND grp.end_date <= $1::date + 1`,
};

const IS_OVERDUE = 'session.due_on < $1::date';

export const BRIEFING_DUE: Source = {
  key: ['participant.id', 'session.due_on', IS_OVERDUE],
  subject: 'session.id',
  company: 'session.company_id',
  learner: 'learner.id',
  details: { name: 'briefing.name', due_on: 'session.due_on', is_overdue: IS_OVERDUE },
  from: `briefing_sessions session
    JOIN briefings briefing ON briefing.id = session.briefing_id
    JOIN briefing_participants participant ON participant.session_id = session.id
    JOIN learners learner ON learner.id = participant.learner_id
    WHERE session.status IN ('planned', 'in_progress') AND participant.briefed_on IS NULL AND learner.dismissed_on IS NULL
      AND session.due_on BETWEEN $1::date - ${LOOK_BACK} AND $1::date + 7`,
};

export const POLL_DUE: Source = {
  key: ['session.id', 'session.planned_on'],
  subject: 'session.id',
  company: 'session.company_id',
  details: { name: 'poll.title', due_on: 'session.planned_on', author_id: 'session.user_id' },
  from: `poll_sessions session JOIN polls poll ON poll.id = session.poll_id
    WHERE session.status = 'planned' AND session.planned_on BETWEEN $1::date - ${LOOK_BACK} AND $1::date`,
};

/** One occurrence for each protocol in each file or push. */
const exportsOf = (statuses: string, daysOld: number): Source => ({
  key: ['protocol.id', 'sent.dispatch'],
  subject: 'protocol.id',
  company: 'protocol.trainer_company_id',
  details: { number: 'protocol.protocol_number', starts_on: 'sent.day', reason: 'sent.reason' },
  from: `protocols protocol JOIN (
      SELECT result.protocol_id, record.dispatch, (min(record.sent_at) AT TIME ZONE $2)::date AS day,
        coalesce(left(min(record.message), 300), '') AS reason
      FROM mintrud_records record JOIN protocol_results result ON result.id = record.result_id
      WHERE record.status IN (${statuses}) AND record.sent_at > $1::date - ${2 * LOOK_BACK}
      GROUP BY result.protocol_id, record.dispatch
    ) sent ON sent.protocol_id = protocol.id WHERE sent.day <= $1::date - ${daysOld}`,
});

const IS_LATE = 'owed.due_on < $1::date';

/** Here $2 is what ФРДО is owed, in JSON: its terms count working days, which SQL does not know. */
export const FRDO_DUE: Source = {
  key: ['owed.section', 'owed.issued_on', 'owed.due_on', IS_LATE],
  subject: 'owed.first_id',
  company: 'NULL',
  details: { count: 'owed.count', starts_on: 'owed.issued_on', due_on: 'owed.due_on', is_overdue: IS_LATE },
  from: `jsonb_to_recordset($2::jsonb) AS owed (section text, issued_on date, due_on date, first_id int, count int)
    WHERE owed.due_on BETWEEN $1::date - ${LOOK_BACK} AND $1::date + 7`,
};

export const EXPORT_REFUSED = exportsOf(`'refused'`, 0);

export const EXPORT_UNSIGNED = exportsOf(`'exported', 'unconfirmed', 'awaiting_signature'`, 3);

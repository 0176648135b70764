import { isOwnDocument } from '../employee-list/own-documents';

/**
 * The records that figures are made of. Totals, charts, tables and the rows behind a number all read this one SQL,
 * so they cannot disagree. It takes `:companies`, `:from`, `:to` and `:zone`.
 */
export interface Fact {
  /** Gives at least `id`, `day`, `company_id`, `bid_id`, `course_id` and `learner_id`. */
  sql: string;
  /** How a row, named `fact`, is shown in a list. */
  title: string;
  note: string;
}

const NONE = 'CAST(NULL AS int)';

const seen = (row: string) => `${row}.company_id = ANY(CAST(:companies AS int[]))`;
const dayOf = (instant: string) => `CAST(${instant} AT TIME ZONE :zone AS date)`;
const dayWithin = (day: string) => `${day} BETWEEN CAST(:from AS date) AND CAST(:to AS date)`;
const midnight = (day: string) => `CAST(${day} AS timestamp) AT TIME ZONE :zone`;

/** Compares the instant itself, which an index can serve. */
const instantWithin = (instant: string) =>
  `${instant} >= ${midnight('CAST(:from AS date)')} AND ${instant} < ${midnight('CAST(:to AS date) + 1')}`;

const COURSE = '(SELECT name FROM courses WHERE id = fact.course_id)';
const PERSON = `(SELECT concat_ws(' ', last_name, first_name, middle_name) FROM learners WHERE id = fact.learner_id)`;
const BID = `'Заявка № ' || fact.bid_id`;

const bids: Fact = {
  sql: `SELECT bid.id, ${dayOf('checkout.created_at')} AS day, bid.company_id, bid.id AS bid_id, ${NONE} AS course_id,
      ${NONE} AS learner_id, coalesce(bid.total, 0) AS amount
    FROM bids bid JOIN bid_events checkout ON checkout.bid_id = bid.id AND checkout.kind = 'registered'
    WHERE bid.status IN ('registered', 'completed') AND NOT bid.free_education
      AND ${seen('bid')} AND ${instantWithin('checkout.created_at')}`,
  title: BID,
  note: `coalesce((SELECT string_agg(course.cipher, ', ' ORDER BY line.id) FROM basket_lines line
    JOIN courses course ON course.id = line.course_id WHERE line.bid_id = fact.bid_id), 'Тариф')`,
};

/** The discount that falls on the lines up to a running cost, rounded as `spread` rounds it on the invoice. */
const discountUpTo = (cost: string) => `div((subtotal - total) * (${cost}), subtotal)`;

/** A bid's total split among its courses. A tariff's bid has no lines, and stays one row with no course. */
const lines: Fact = {
  sql: `SELECT id, day, company_id, bid_id, course_id, learner_id, places,
      CASE WHEN subtotal > 0 THEN cost - ${discountUpTo('running')} + ${discountUpTo('running - cost')} ELSE total END AS amount
    FROM (
      SELECT *, sum(cost) OVER (PARTITION BY bid_id ORDER BY id) AS running, sum(cost) OVER (PARTITION BY bid_id) AS subtotal
      FROM (
        SELECT coalesce(line.id, -bid.id) AS id, bid.day, bid.company_id, bid.bid_id, line.course_id, bid.learner_id,
          bid.amount AS total, coalesce(line.vacant_places + named.places, 0) AS places,
          coalesce(line.price * (line.vacant_places + named.places - coalesce(drawn.places, 0)), 0) AS cost
        FROM (${bids.sql}) bid
        LEFT JOIN basket_lines line ON line.bid_id = bid.id
        CROSS JOIN LATERAL (SELECT count(*) AS places FROM basket_places WHERE line_id = line.id) named
        LEFT JOIN (SELECT bid_id, course_id, -sum(amount) AS places FROM tariff_entries GROUP BY 1, 2) drawn
          ON drawn.bid_id = line.bid_id AND drawn.course_id = line.course_id) line) line`,
  title: BID,
  note: `coalesce(${COURSE}, 'Тариф')`,
};

const invoices: Fact = {
  sql: `SELECT invoice.id, invoice.issued_on AS day, bid.company_id, invoice.bid_id, ${NONE} AS course_id,
      ${NONE} AS learner_id, invoice.total AS amount, invoice.total - bid.paid_amount AS owed, invoice.number
    FROM invoices invoice JOIN bids bid ON bid.id = invoice.bid_id
    WHERE invoice.voided_at IS NULL AND ${seen('bid')} AND ${dayWithin('invoice.issued_on')}`,
  title: `'Счёт № ' || fact.number`,
  note: BID,
};

/** A transfer between two bids is no new money. */
const payments: Fact = {
  sql: `SELECT payment.id, payment.paid_on AS day, bid.company_id, payment.bid_id, ${NONE} AS course_id, ${NONE} AS learner_id,
      CASE payment.kind WHEN 'refund' THEN -payment.amount ELSE payment.amount END AS amount, payment.reference
    FROM payments payment JOIN bids bid ON bid.id = payment.bid_id
    WHERE payment.undone_at IS NULL AND payment.kind IN ('payment', 'refund')
      AND ${seen('bid')} AND ${dayWithin('payment.paid_on')}`,
  title: `concat_ws(' № ', CASE WHEN fact.amount < 0 THEN 'Возврат' ELSE 'Платёж' END, fact.reference)`,
  note: BID,
};

// Here and below, a left join to a row that always exists lets the planner drop it when no column of it is read.
const results: Fact = {
  sql: `SELECT enrollment.id, enrollment.checked_on AS day, enrollment.company_id, edu_group.bid_id, edu_group.course_id,
      enrollment.learner_id, enrollment.status = 'passed' AS passed, enrollment.attempts_used
    FROM enrollments enrollment LEFT JOIN edu_groups edu_group ON edu_group.id = enrollment.edu_group_id
    WHERE enrollment.status <> 'studying' AND ${seen('enrollment')} AND ${dayWithin('enrollment.checked_on')}`,
  title: PERSON,
  note: COURSE,
};

/** A row for each question of each finished attempt; its id is the attempt's. OFFSET keeps the planner from reading every enrollment. */
const answers: Fact = {
  sql: `SELECT attempt.id, ${dayOf('attempt.finished_at')} AS day, enrollment.company_id, edu_group.bid_id,
      edu_group.course_id, enrollment.learner_id, attempt.number, question_id,
      question_id = ANY(attempt.missed_bank_ids) AS missed
    FROM attempts attempt
    CROSS JOIN LATERAL (SELECT * FROM enrollments WHERE id = attempt.enrollment_id OFFSET 0) enrollment
    LEFT JOIN edu_groups edu_group ON edu_group.id = enrollment.edu_group_id
    CROSS JOIN LATERAL (SELECT unnest(attempt.asked_bank_ids) AS question_id) asked
    WHERE ${seen('enrollment')} AND ${instantWithin('attempt.finished_at')}`,
  title: PERSON,
  note: `'Попытка ' || fact.number`,
};

/** The course itself, and those that hold all of its Mintrud programmes. */
const COVERING = `SELECT narrow.id, narrow.price, array_agg(wide.id) AS covering_ids FROM courses narrow JOIN courses wide
  ON wide.id = narrow.id OR (narrow.mintrud_program_ids <> '{}' AND wide.mintrud_program_ids @> narrow.mintrud_program_ids)
  GROUP BY narrow.id`;

/** Places that are ordered and have no result yet. Materialized, or each parallel worker would find them anew. */
const ON_ORDER = `on_order AS MATERIALIZED (
  SELECT place.learner_id, line.course_id FROM bids bid
  JOIN basket_lines line ON line.bid_id = bid.id
  JOIN basket_places place ON place.line_id = line.id
  JOIN edu_groups ordered ON ordered.bid_id = line.bid_id AND ordered.course_id = line.course_id
  WHERE bid.status = 'registered' AND NOT EXISTS (
    SELECT FROM enrollments done WHERE done.edu_group_id = ordered.id AND done.learner_id = place.learner_id
      AND (done.recorded OR done.status = 'failed')))`;

/** The bound on `later.expires_on` changes no answer. It spares the join the papers that expired long ago. */
const expiries: Fact = {
  sql: `WITH ${ON_ORDER}
    SELECT document.id, document.expires_on AS day, document.company_id, ${NONE} AS bid_id, document.course_id,
      document.learner_id, coalesce(own.price, course.price) AS amount
    FROM documents document
    JOIN (${COVERING}) course ON course.id = document.course_id
    LEFT JOIN company_prices own ON own.company_id = document.company_id AND own.course_id = document.course_id
    WHERE ${isOwnDocument('document')} AND document.learner_id IS NOT NULL AND ${seen('document')} AND ${dayWithin('document.expires_on')}
      AND NOT EXISTS (SELECT FROM learners WHERE id = document.learner_id AND dismissed_on IS NOT NULL)
      AND NOT EXISTS (
        SELECT FROM documents later
        WHERE ${isOwnDocument('later')} AND later.learner_id = document.learner_id
          AND later.course_id = ANY(course.covering_ids)
          AND (later.expires_on IS NULL OR later.expires_on >= CAST(:from AS date))
          AND (coalesce(later.expires_on, 'infinity'), later.id) > (document.expires_on, document.id))
      AND NOT EXISTS (SELECT FROM on_order WHERE learner_id = document.learner_id AND course_id = ANY(course.covering_ids))`,
  title: PERSON,
  note: COURSE,
};

const ACCEPTED_AT = `CAST(jsonb_path_query_first(history, '$[*] ? (@.type == 1).at') #>> '{}' AS timestamptz)`;

/**
 * A parcel that left before the group had papers, say with a contract, did not carry them.
 * Asked with EXISTS, the planner would read every document.
 */
const dispatches: Fact = {
  sql: `SELECT edu_group.id, min(parcel.day) AS day, edu_group.company_id, edu_group.bid_id, edu_group.course_id,
      ${NONE} AS learner_id, greatest(0, min(parcel.day) - edu_group.end_date) AS days
    FROM (SELECT unnest(bid_ids) AS bid_id, ${dayOf(`coalesce(${ACCEPTED_AT}, created_at)`)} AS day FROM parcels OFFSET 0) parcel
    JOIN edu_groups edu_group ON edu_group.bid_id = parcel.bid_id
    WHERE ${seen('edu_group')} AND edu_group.end_date IS NOT NULL AND parcel.day <= CAST(:to AS date)
      AND (SELECT TRUE FROM documents WHERE edu_group_id = edu_group.id AND issued_on <= parcel.day LIMIT 1)
    GROUP BY edu_group.id HAVING ${dayWithin('min(parcel.day)')}`,
  title: BID,
  note: COURSE,
};

export const FACTS = { bids, lines, invoices, payments, results, answers, expiries, dispatches };

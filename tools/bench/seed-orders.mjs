import { BASE, copyRows, pick, scatter } from './copy-rows.mjs';

const CREW = 10;
const EXAM_GROUP = 100;
const PRICE = 1200_00;

/** Bids of the past three years, each a crew on three courses; some still unpaid; and the factory's exam of today. */
async function plan(db, { certificates }, courses) {
  await db.query(
    `CREATE TEMP TABLE plan_crews AS
     WITH crews AS (
       SELECT id AS learner_id, company_id, CASE WHEN id < ${BASE + certificates} THEN -1 ELSE id / ${CREW} END AS crew,
         'done' AS stage FROM plan_people
       UNION ALL SELECT id, company_id, id / ${CREW}, 'unpaid' FROM plan_people WHERE id / ${CREW} % 53 = 0
       UNION ALL SELECT id, company_id, id / ${EXAM_GROUP}, 'exam' FROM plan_people WHERE company_id = ${BASE})
     SELECT *, ${BASE - 1} + dense_rank() OVER (ORDER BY stage, company_id, crew)::int AS bid_id FROM crews;

     CREATE TEMP TABLE plan_bids AS
     SELECT bid_id AS id, company_id, stage, count(*)::int AS size,
       count(*)::int * ${PRICE} * CASE stage WHEN 'exam' THEN 1 ELSE ${courses.length} END AS total,
       current_date - CASE stage WHEN 'done' THEN 25 + ${scatter('bid_id', 5)} % 1100 ELSE 8 + bid_id % 20 END AS day
     FROM plan_crews GROUP BY bid_id, company_id, stage ORDER BY 1;

     CREATE TEMP TABLE plan_groups AS
     SELECT *, ${BASE - 1} + row_number() OVER (ORDER BY bid_id, course_id)::int AS id,
       ${BASE - 1} + dense_rank() OVER (ORDER BY start_date, course_id)::int AS flow_id,
       start_date + CASE stage WHEN 'exam' THEN 14 ELSE 4 END AS end_date
     FROM (
       SELECT id AS bid_id, company_id, stage, size, day, course_id, CASE stage
         WHEN 'done' THEN date_trunc('week', day + 10)::date WHEN 'exam' THEN current_date - 2 END AS start_date
       FROM plan_bids, unnest(ARRAY[${courses}]) AS course_id WHERE stage <> 'exam' OR course_id = ${courses[0]}
     ) AS lines;

     CREATE TEMP TABLE plan_places AS
     SELECT ${BASE - 1} + row_number() OVER (ORDER BY grp.end_date, grp.id, learner_id)::int AS id, grp.id AS group_id,
       grp.company_id, grp.stage, course_id, flow_id, start_date, end_date, learner_id
     FROM plan_groups grp JOIN plan_crews USING (bid_id);
     ANALYZE plan_people, plan_bids, plan_groups, plan_places`,
  );
}

async function seedBids(db) {
  const ofBid = { bid_id: 'bid.id', created_at: 'bid.day' };
  await copyRows(db, 'bids', {
    from: 'plan_bids bid',
    values: {
      id: 'bid.id',
      created_at: 'bid.day',
      company_id: 'bid.company_id',
      payer_id: 'bid.company_id',
      status: `CASE stage WHEN 'done' THEN 'completed' ELSE 'registered' END`,
      payment_status: `CASE stage WHEN 'unpaid' THEN 'unpaid' ELSE 'paid' END`,
      total: 'bid.total',
      paid_amount: `CASE stage WHEN 'unpaid' THEN 0 ELSE bid.total END`,
      bonus_accrued_amount: '0',
      tags: `ARRAY[${pick(['сайт', 'тендер', 'продление'], 'bid.id')}]`,
    },
  });
  const paper = { ...ofBid, number: `'Н-' || bid.id`, total: 'bid.total', issued_on: 'bid.day', file_id: 'NULL' };
  const paid = `plan_bids bid WHERE stage <> 'unpaid'`;
  await copyRows(db, 'invoices', { from: 'plan_bids bid', values: { ...paper, due_on: 'bid.day + 10' } });
  await copyRows(db, 'acts', { from: `plan_bids bid WHERE stage = 'done'`, values: paper });
  await copyRows(db, 'payments', { from: paid, values: { ...ofBid, amount: 'bid.total', paid_on: 'bid.day + 3' } });
  await copyRows(db, 'bid_events', {
    from: `plan_bids bid, unnest('{created,registered}'::text[]) AS step`,
    values: { ...ofBid, kind: 'step' },
  });
  await copyRows(db, 'parcels', {
    from: `plan_bids bid WHERE stage = 'done' AND bid.id % 2 = 0`,
    values: {
      created_at: 'bid.day + 16 + bid.id % 7',
      company_id: 'bid.company_id',
      number: `to_char(bid.id, 'FM00000000000000')`,
      bid_ids: 'ARRAY[bid.id]',
    },
  });
}

async function seedGroups(db) {
  const line = { id: 'grp.id', created_at: 'grp.day', bid_id: 'grp.bid_id', course_id: 'grp.course_id' };
  const dates = { course_id: 'grp.course_id', start_date: 'grp.start_date', end_date: 'grp.end_date' };
  await copyRows(db, 'basket_lines', { from: 'plan_groups grp', values: { ...line, price: PRICE } });
  await copyRows(db, 'basket_places', {
    from: 'plan_places place',
    values: { line_id: 'group_id', learner_id: 'place.learner_id' },
  });
  await copyRows(db, 'flows', {
    from: '(SELECT DISTINCT flow_id, course_id, start_date, end_date FROM plan_groups) AS grp',
    values: { ...dates, id: 'flow_id' },
  });
  await copyRows(db, 'edu_groups', {
    from: 'plan_groups grp',
    values: {
      ...line,
      ...dates,
      company_id: 'grp.company_id',
      flow_id: 'grp.flow_id',
      status: `CASE stage WHEN 'done' THEN 'delivered' WHEN 'exam' THEN 'inprogress' ELSE 'withoutdate' END`,
    },
  });
}

export async function seedOrders(db, size, courses) {
  await plan(db, size, courses);
  await seedBids(db);
  await seedGroups(db);
}

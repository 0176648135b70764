import { BASE, copyRows } from './copy-rows.mjs';

const RECORDS = ['introductory_briefing', 'workplace_briefing', 'medical'];

/** Every company requires three programmes of all its staff. The factory also requires, and has, three other records. */
export async function seedSafety(db, programs) {
  await copyRows(db, 'edu_sets', {
    from: `companies WHERE companies.id >= ${BASE}`,
    values: { id: 'companies.id', company_id: 'companies.id', name: `'Все'`, positions: `'{}'`, departments: `'{}'` },
  });
  await db.query(
    `INSERT INTO requirements (created_at, company_id, set_id, kind, program_id)
     SELECT now(), id, id, 'training', unnest($1::int[]) FROM edu_sets WHERE id >= ${BASE}
     UNION ALL SELECT now(), ${BASE}, ${BASE}, unnest($2::text[]), NULL`,
    [programs, RECORDS],
  );
  await db.query(
    `INSERT INTO educations (created_at, company_id, learner_id, kind, held_on, expires_on)
     SELECT now(), company_id, id, kind, current_date - id % 190, CASE kind WHEN 'medical' THEN current_date + 365 - id % 190 END
     FROM learners, unnest($1::text[]) AS kind WHERE company_id = ${BASE}`,
    [RECORDS],
  );
  // The seed runs with triggers off.
  await db.query(`INSERT INTO standing_changes (source, ids) VALUES ('everyone', '{}')`);
}

/** Every fourth company briefs its staff here, in crews of ten: a primary briefing, and a repeat half a year later. */
export async function seedBriefings(db) {
  await db.query(
    `CREATE TEMP TABLE plan_briefed AS
     SELECT ${BASE} + dense_rank() OVER (ORDER BY kind, company_id, id / 10)::int AS session_id, id AS learner_id, company_id, kind,
       current_date - id / 10 % 150 - CASE kind WHEN 'primary' THEN 180 ELSE 0 END AS day,
       concat_ws(' ', last_name, first_name, middle_name) AS full_name, position, department
     FROM learners, unnest('{primary,repeat}'::text[]) AS kind WHERE company_id >= ${BASE} AND company_id % 4 = 0`,
  );
  await copyRows(db, 'briefing_sessions', {
    like: `status = 'educated'`,
    from: '(SELECT DISTINCT session_id, company_id, kind, day FROM plan_briefed) AS crew',
    values: {
      id: 'session_id',
      company_id: 'crew.company_id',
      briefing_id: `(SELECT min(id) FROM briefings WHERE kind = 'primary' AND company_id IS NULL)`,
      kind: 'crew.kind',
      due_on: 'day',
      bid_id: 'NULL',
    },
  });
  await copyRows(db, 'briefing_participants', {
    like: `status = 'educated'`,
    from: 'plan_briefed person',
    values: {
      ...Object.fromEntries(['session_id', 'company_id', 'learner_id'].map((name) => [name, `person.${name}`])),
      briefed_on: 'day',
      next_due_on: 'day + 180',
      awaits_repeat: `kind = 'repeat'`,
      quarterly_until: 'NULL',
      facts: `facts || jsonb_build_object('full_name', full_name, 'position', position, 'department', department)`,
    },
  });
}

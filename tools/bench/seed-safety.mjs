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

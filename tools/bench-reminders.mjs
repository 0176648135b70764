// Times the sweep for reminders, the fan-out and the digests for 100,000 employees on a fresh demo. Build first.
import { createRequire } from 'node:module';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { removeDataDir, startDemo, temporaryDir } from './demo-process.mjs';
import { ROOT } from './workspace.mjs';

const COMPANIES = 1000;
const EMPLOYEES = 100_000;

/** Everyone has signed in and has three full-size certificates, whose ends are spread over three years. */
const CROWD = `
  INSERT INTO companies (created_at, kind, name, manager_id)
  SELECT now(), 'person', 'Завод ' || n, (SELECT max(manager_id) FROM companies) FROM generate_series(1, ${COMPANIES}) n;
  INSERT INTO users (created_at, login, roles, name, password_hash, email, company_id)
  SELECT now(), 'owner' || id, '{client}', name, '-', concat('owner', id, '@example.test'), id FROM companies WHERE name LIKE 'Завод %';
  INSERT INTO users (created_at, login, roles, name, password_hash, last_access_at)
  SELECT now(), 'crowd' || n, '{learner}', 'Иванов Пётр', '-', now() FROM generate_series(1, ${EMPLOYEES}) n;
  INSERT INTO learners (created_at, company_id, user_id, last_name, first_name)
  SELECT now(), (SELECT max(id) FROM companies) - id % ${COMPANIES}, id, 'Иванов', 'Пётр' FROM users WHERE login LIKE 'crowd%';
  INSERT INTO documents (created_at, kind, issuer, number, issued_on, expires_on, content, verify_code, imported, company_id, learner_id)
  SELECT now(), 'certificate', sample.issuer, concat(learner.id, '-', program), sample.issued_on,
    current_date - 60 + (learner.id * 7 + program * 131) % 1100,
    jsonb_set(sample.content, '{course,programs,0,id}', to_jsonb(program)), gen_random_uuid(), TRUE, learner.company_id, learner.id
  FROM learners learner, unnest('{1,3,4}'::int[]) AS program,
    (SELECT * FROM documents WHERE kind = 'certificate' ORDER BY id LIMIT 1) AS sample;
  ANALYZE`;

const tooling = createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));
const databaseDir = temporaryDir();
const postgres = await tooling.startPrivatePostgres(databaseDir);
const db = new pg.Client(postgres.url);
let app;

async function time(label, work, table) {
  const count = async () => Number((await db.query(`SELECT count(*) FROM ${table}`)).rows[0].count);
  const [before, started] = [await count(), performance.now()];
  await work();
  const seconds = (performance.now() - started) / 1000;
  console.log(`${label}: ${seconds.toFixed(2)} s, ${(await count()) - before} new rows in ${table}`);
}

try {
  await (await startDemo(join(ROOT, 'bin/dopusk.js'), temporaryDir(), { DATABASE_URL: postgres.url })).remove();
  await db.connect();
  await db.query(CROWD);
  app = await tooling.openServices(postgres.url);
  const [clock, reminders, announcer, digests] = ['Clock', 'Reminders', 'Announcer', 'Digests'].map((name) =>
    app.get(tooling[name]),
  );
  clock.travelTo(new Date(`${new Date(Date.now() + 86_400_000).toISOString().slice(0, 10)}T10:00+03:00`));
  await time('The first sweep', () => reminders.remind(), 'occurrences');
  await time('A later sweep', () => reminders.remind(), 'occurrences');
  await time('The fan-out', () => announcer.announce(), 'notifications');
  clock.advance(15 * 60_000);
  await time('The digests', () => digests.sendDue(), 'mail_messages');
  await time(
    'An idle turn',
    () =>
      reminders
        .noticeChanges()
        .then(() => announcer.announce())
        .then(() => digests.sendDue()),
    'notifications',
  );
  console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await app?.close();
  await db.end();
  postgres.stop();
  removeDataDir(databaseDir);
}

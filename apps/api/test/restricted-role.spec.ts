import { connect, migrate } from '#platform';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataSourceFor } from '../src/app';
import { download, finishedJob, ok } from './support/http';
import { createDatabase } from './support/test-app';
import { ROOT } from './support/tools';
import { useWorld } from './support/world';

/** The application under the role that the manual's own SQL makes. */
const world = useWorld(async () => {
  const url = new URL(await createDatabase());
  const role = `app_${randomBytes(4).toString('hex')}`;
  const [, sql] = /```sql\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/security.md'), 'utf8'));
  const owner = await connect(dataSourceFor(url.href));
  await migrate(owner);
  await owner.query(sql.replaceAll('dopusk_app', role).replace('DATABASE dopusk', `DATABASE ${url.pathname.slice(1)}`));
  await owner.destroy();
  Object.assign(url, { username: role, password: 'choose-a-password' });
  return { env: { DATABASE_URL: url.href }, worker: true };
});

test('trains, issues, runs a job and erases', async () => {
  const training = await world.training('issued');
  const { job_id } = await ok(world.admin.post(`/companies/${world.company.id}/learners/export`).send({}));
  expect(await finishedJob(world.admin, job_id)).toMatchObject({ status: 'done' });
  await download(world.admin, (await training.documents())[0].file_url);
  const { id, name } = world.otherClient.me;
  const erasure = world.admin
    .post(`/personal-data/users/${id}/erasure`)
    .send({ reason: 'demanded', confirmation: name });
  expect(await ok(erasure)).toMatchObject({ user_id: id });
});

test.each([
  'DELETE FROM audit_log',
  'ALTER TABLE audit_log DISABLE TRIGGER audit_log_never_changes',
  'DROP TRIGGER audit_log_never_changes ON audit_log',
  'DROP FUNCTION refuse_audit_change CASCADE',
  'DROP TABLE audit_log',
  'DROP SCHEMA public CASCADE',
])('cannot %s', async (sql) => {
  await expect(world.db.sql(sql)).rejects.toMatchObject({ code: '42501' });
});

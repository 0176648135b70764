import { BackupRun, Backups, BackupSchedule, Clock, Config, connect, DAY, JobWorker, pathOfBackup } from '#platform';
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, dataSourceFor } from '../src/app';
import { newPath } from './support/backups';
import { eventually } from './support/http';
import { startApp } from './support/test-app';

const BACKUP_DIR = newPath();

let product;
beforeAll(async () => (product = await startApp({ env: { BACKUP_DIR, BACKUP_KEEP_DAYS: '3', LOG_LEVEL: 'silent' } })));
afterAll(() => product.close());
beforeEach(async () => {
  await product.db.sql('DELETE FROM backup_runs');
  rmSync(BACKUP_DIR, { recursive: true, force: true });
});

const runs = () => product.db.repo(BackupRun).find({ order: { id: 'ASC' } });
const backUp = (request) => product.app.get(Backups).make(request);

/** A worker's minute, at a time of March 2030 in Moscow. Gives the number of runs so far. */
async function tick(time, app = product.app) {
  app.get(Clock).travelTo(new Date(`2030-03-${time}+03:00`));
  await app.get(BackupSchedule).backUpIfDue();
  return (await runs()).length;
}

async function withWorker(changes, work) {
  const config = new Config({ ...product.settings, ...changes }, { dir: '', version: 'test' });
  const worker = await createContext(config, await connect(dataSourceFor(config.env.DATABASE_URL)));
  return work(worker).finally(() => worker.close());
}

test("one is made at once, then daily at the centre's hour, or as soon after it as a worker is up", async () => {
  const counts = [];
  for (const time of ['11T12:00', '11T23:59', '12T02:59', '12T03:00', '12T03:01', '14T17:00', '14T17:01'])
    counts.push(await tick(time));
  expect(counts).toEqual([1, 1, 1, 2, 2, 3, 3]);
  expect(readdirSync(BACKUP_DIR)).toContain((await runs()).at(-1).name);
});

test('two workers make one', () =>
  withWorker({}, async (other) => {
    await Promise.all([product.app, other, product.app, other].map((app) => tick('11T03:00', app)));
    expect(await runs()).toMatchObject([{ error: null, size: expect.any(Number) }]);
  }));

test.each([{ BACKUP_AT: 'off' }, { BACKUP_DIR: '' }])('%j turns the schedule off', (changes) =>
  withWorker(changes, async (worker) => expect(await tick('11T12:00', worker)).toBe(0)),
);

test('a failure is recorded, and tried again in an hour', async () => {
  writeFileSync(BACKUP_DIR, 'A file is in the way');
  expect([await tick('11T03:00'), await tick('11T03:59')]).toEqual([1, 1]);
  rmSync(BACKUP_DIR);
  await tick('11T04:01');
  expect(await runs()).toMatchObject([{ size: null, error: expect.stringContaining(BACKUP_DIR) }, { error: null }]);
});

test('a run whose process was killed is closed, and its draft removed', async () => {
  await tick('11T03:00');
  const killed = await product.db.insert(BackupRun, { folder: BACKUP_DIR, name: 'own.tar.gz', is_routine: false });
  writeFileSync(`${pathOfBackup(killed)}.partial`, 'half');
  await tick('11T03:01');
  const [good, closed] = await runs();
  expect(closed).toMatchObject({ finished_at: expect.any(Date), error: expect.stringContaining('прервано') });
  expect(readdirSync(BACKUP_DIR)).toEqual([good.name]);
});

test('pruning takes old routine backups, and nothing else', async () => {
  await tick('11T03:00');
  const named = await backUp({ to: BACKUP_DIR });
  const foreign = ['dopusk-20200101T000000Z-abcd.tar.gz', 'notes.txt'];
  for (const name of foreign) writeFileSync(join(BACKUP_DIR, name), '');
  for (const time of ['13T03:00', '15T03:00']) await tick(time);
  const recent = (await runs()).slice(2).map(({ name }) => name);
  expect(readdirSync(BACKUP_DIR).sort()).toEqual([...foreign, named.name, ...recent].sort());
});

test('the last good backup that is still there stays, however old', async () => {
  const [older, good, taken] = [await backUp(), await backUp(), await backUp()];
  renameSync(pathOfBackup(taken), newPath());
  await product.db.sql(`INSERT INTO files VALUES (1, 'epoch', 'Скан', 'image/png', 1, repeat('0', 64))`);
  product.clock.advance(30 * DAY);
  const incomplete = await backUp();
  await product.db.sql('DELETE FROM files');
  expect(incomplete.error).toMatch('неполная');
  expect([older, good, incomplete].map((run) => existsSync(pathOfBackup(run)))).toEqual([false, true, true]);
});

test('a running worker keeps the schedule by itself', () =>
  withWorker({}, async (worker) => {
    await worker.get(JobWorker).start();
    await eventually(async () => expect(await runs()).toMatchObject([{ size: expect.any(Number) }]));
  }));

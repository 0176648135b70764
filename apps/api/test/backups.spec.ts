import { Backups, BlobStore, connect, Files, Job, migrate, pathOfBackup, readBackup } from '#platform';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dataSourceFor } from '../src/app';
import { SqlMigration } from '../src/migrations/sql-migration';
import { JobRunner } from '../src/platform/jobs/job-runner';
import {
  emptyInstallation,
  filesOf,
  guardsOf,
  newPath,
  restoreInto,
  rowsOf,
  sha256,
  storeOf,
  withClient,
} from './support/backups';
import { download, finishedJob, ok, outcome } from './support/http';
import { describeS3, useSeaweed } from './support/seaweed';
import { startApp } from './support/test-app';
import { useWorld } from './support/world';
import { manifest, zipOf } from './support/zips.mjs';

const world = useWorld({ env: { SCORM_URL: 'http://scorm.test' } });

const AWKWARD = 'Табуляция\tстрока\n\\.\n\\N "кавычки" 😀';
const backUp = (request) => world.app.get(Backups).make(request);
const saveFile = (body = randomBytes(100)) => world.app.get(Files).save({ name: AWKWARD, type: 'image/png', body });
const newInstallation = (env) => emptyInstallation({ ENCRYPTION_KEY: world.settings.ENCRYPTION_KEY, ...env });
const stateOf = async (env) => ({ rows: await rowsOf(env), files: await filesOf(env) });
const NOTHING = { rows: {}, files: {} };

async function runJobs(kind) {
  for (const job of await world.db.repo(Job).findBy({ kind, status: 'queued' }))
    await world.app.get(JobRunner).run(job.id, job.queue_key);
}

function uploadPackage() {
  const zip = zipOf({ 'imsmanifest.xml': manifest({}), 'index.html': '<!doctype html><p>Урок</p>', 'empty.js': '' });
  return ok(world.admin.post('/scorm-course-upload').attach('file', zip, 'Модуль.zip'));
}

async function addPackage() {
  const { job_id } = await uploadPackage();
  await runJobs('unpack-scorm');
  return (await finishedJob(world.admin, job_id)).result.scorm_id;
}

/** Runs `work` in the middle of the next backup: after its snapshot, before it has read any file. */
function duringBackup(work) {
  const blobs = world.app.get(BlobStore);
  const open = jest.spyOn(blobs, 'open').mockImplementationOnce(async (key) => {
    open.mockRestore();
    await work();
    return blobs.open(key);
  });
}

let training, path, original;
beforeAll(async () => {
  training = await world.training('issued', { learners: 2 });
  for (const { file_url } of await training.documents()) await download(world.admin, file_url);
  await saveFile(randomBytes(5 * 2 ** 20));
  await addPackage();
  path = pathOfBackup(await backUp());
  original = await stateOf(world.settings);
});

describe('a restore', () => {
  test('gives the same rows, files, indexes, constraints and triggers', async () => {
    const env = await newInstallation();
    expect(await restoreInto(env, path)).toMatchObject({ migrated: [], skipped: [], lost: [] });
    expect(await stateOf(env)).toEqual(original);
    expect(await guardsOf(env)).toEqual(await guardsOf(world.settings));
    expect(Object.keys(original.files).filter((key) => key.startsWith('scorm/'))).toHaveLength(3);

    await expect(restoreInto(env, path)).rejects.toThrow('База данных не пуста: в таблице users');
    expect(await stateOf(env)).toEqual(original);
  });

  test('takes a database that was migrated but never used, and migrates an older backup', async () => {
    class Later9999999999999 extends SqlMigration {
      statements = [`ALTER TABLE users RENAME login TO handle`, `UPDATE users SET handle = upper(handle)`];
    }
    const env = await newInstallation();
    const dataSource = await connect(dataSourceFor(env.DATABASE_URL));
    await migrate(dataSource).finally(() => dataSource.destroy());
    const { migrated } = await restoreInto(env, path, { migrations: [Later9999999999999] });
    expect(migrated).toEqual(['Later9999999999999']);
    const { rows } = await withClient(env.DATABASE_URL, (client) => client.query('SELECT handle FROM users'));
    expect(rows).toContainEqual({ handle: 'ADMIN' });
  });

  test('refuses before it writes anything', async () => {
    const env = await newInstallation();
    const blobs = storeOf(env);
    const put = jest.spyOn(blobs, 'put');
    const bytes = readFileSync(path);
    const refuses = (file, cause, { settings = env, ...options } = {}) =>
      expect(restoreInto(settings, file, { blobs, ...options })).rejects.toThrow(cause);
    const saved = (content, file = newPath()) => (writeFileSync(file, content), file);

    await refuses(saved(bytes.subarray(0, -1)), 'повреждена');
    await refuses(saved(bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte))), 'повреждена');
    await refuses(saved('Не копия'), 'не резервная копия');
    await refuses(newPath(), 'Нет такого файла');
    await refuses(env.DATA_DIR.replace(/[^/]+$/, ''), 'Это папка');
    await refuses(path, 'ENCRYPTION_KEY не тот', { settings: { ...env, ENCRYPTION_KEY: sha256('another key') } });
    await refuses(path, 'более новой версией', { version: '0.0.1' });
    expect(put).not.toHaveBeenCalled();
    expect(await stateOf(env)).toEqual(NOTHING);

    await storeOf(env).put('another/installation', Buffer.from('x'));
    await refuses(path, 'Хранилище файлов не пусто');
    await withClient(env.DATABASE_URL, (client) => client.query('CREATE TABLE payroll (id int)'));
    await refuses(path, 'посторонняя таблица payroll');
    expect(await stateOf(env)).toEqual({ rows: { payroll: [] }, files: { 'another/installation': sha256('x') } });
  });

  test('refuses a backup with a migration that it does not know', async () => {
    class Later9999999999999 extends SqlMigration {
      statements = [];
    }
    const { migrations } = world.dataSource;
    migrations.push(new Later9999999999999());
    await world.db.sql(`INSERT INTO migrations VALUES (0, 9999999999999, 'Later9999999999999')`);
    const newer = await backUp();
    migrations.pop();
    const byOlderProgram = await backUp();
    await world.db.sql('DELETE FROM migrations WHERE id = 0');
    await expect(restoreInto(await newInstallation(), pathOfBackup(newer))).rejects.toThrow('более новой версией');
    expect(byOlderProgram).toMatchObject({ size: null, error: expect.stringContaining('База данных новее') });
  });

  test('that fails leaves nothing, and one that is killed can be run again', async () => {
    class Failing9999999999999 extends SqlMigration {
      statements = ['SELECT 1 / 0'];
    }
    const env = await newInstallation();
    await expect(restoreInto(env, path, { migrations: [Failing9999999999999] })).rejects.toThrow('division by zero');
    expect(await stateOf(env)).toEqual(NOTHING);

    const blobs = storeOf(env);
    const put = blobs.put.bind(blobs);
    const full = Object.assign(new Error(), { code: 'ENOSPC' });
    jest.spyOn(blobs, 'put').mockImplementationOnce(put).mockImplementationOnce(put).mockRejectedValue(full);
    jest.spyOn(blobs, 'remove').mockRejectedValue(new Error('Killed before it could clean up'));
    await expect(restoreInto(env, path, { blobs })).rejects.toThrow('На диске нет места');
    expect(Object.keys(await filesOf(env))).toHaveLength(2);
    await restoreInto(env, path);
    expect(await stateOf(env)).toEqual(original);
  });
});

describe('a backup', () => {
  test('is private, and has its name only when it is whole', async () => {
    const folder = newPath();
    let meanwhile;
    duringBackup(() => (meanwhile = readdirSync(folder)));
    const run = await backUp({ to: `${folder}/` });
    expect([meanwhile, readdirSync(folder)]).toEqual([[`${run.name}.partial`], [run.name]]);
    expect([folder, pathOfBackup(run)].map((made) => statSync(made).mode & 0o777)).toEqual([0o700, 0o600]);
    expect(await world.app.get(Backups).latest()).toMatchObject({
      size: statSync(pathOfBackup(run)).size,
      error: null,
    });
  });

  test('holds one instant, while rows and files are added and deleted', async () => {
    const files = world.app.get(Files);
    const [doomed, revived, scorm_id] = [await saveFile(), await saveFile(Buffer.from('снова')), await addPackage()];
    await uploadPackage();
    const before = await stateOf(world.settings);
    await world.app.get(BlobStore).put('0'.repeat(64), Buffer.from('No row refers to this'));
    duringBackup(async () => {
      await world.training('paid');
      for (const { id } of [doomed, revived]) await files.remove(id);
      await ok(world.admin.delete(`/scorm-course/${scorm_id}`));
      for (const kind of ['erase-file-content', 'erase-scorm-folder', 'unpack-scorm']) await runJobs(kind);
      await files.erasePostponed();
      await saveFile(Buffer.from('снова'));
    });
    const run = await backUp();
    const env = await newInstallation();
    await restoreInto(env, pathOfBackup(run));
    const backup_runs = (await rowsOf(world.settings)).backup_runs;
    expect(await stateOf(env)).toEqual({ ...before, rows: { ...before.rows, backup_runs } });

    await files.erasePostponed();
    const left = await filesOf(world.settings);
    const erased = Object.keys(before.files).filter((key) => !left[key]);
    expect(erased.map((key) => key.split('/')[0]).sort()).toEqual([
      doomed.sha256,
      'scorm',
      'scorm',
      'scorm',
      'scorm-uploads',
    ]);
    expect(await world.db.sql('SELECT * FROM postponed_erasures')).toEqual([]);
  });

  test('is consistent while its tables are being written', async () => {
    let isDone = false;
    const writing = (async () => {
      while (!isDone) await world.training('paid').then(() => saveFile());
    })();
    const run = await backUp().finally(() => (isDone = true));
    await writing;
    // The restore itself checks every foreign key.
    const env = await newInstallation();
    await restoreInto(env, pathOfBackup(run));
    const { rows } = await withClient(env.DATABASE_URL, (client) => client.query('SELECT DISTINCT sha256 FROM files'));
    const contents = Object.keys(await filesOf(env)).filter((key) => !key.includes('/'));
    expect(contents.sort()).toEqual(rows.map((row) => row.sha256).sort());
  });

  test('saves the rest when the store has lost or spoiled files, and says so', async () => {
    const blobs = world.app.get(BlobStore);
    const [gone, spoiled] = [await saveFile(), await saveFile()];
    await blobs.remove(gone.sha256);
    await blobs.put(spoiled.sha256, Buffer.from('Другое'));
    const run = await backUp();
    for (const { id } of [gone, spoiled]) await world.app.get(Files).remove(id);
    expect(run.error).toMatch(/Копия неполная.*всего 2/);
    expect((await readBackup(pathOfBackup(run))).lost.sort()).toEqual([gone.sha256, spoiled.sha256].sort());
    expect((await world.app.get(Backups).latestGood()).id).toBeLessThan(run.id);
  });

  test.each([
    ['the store fails', () => Promise.reject(new Error('The store is down')), 'The store is down'],
    ['it is told to stop', (controller) => controller.abort(), 'прервана'],
    [
      'its connection is lost',
      () =>
        world.db.sql(
          `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'FETCH%'`,
        ),
      'Сбой',
    ],
  ])('leaves no file, and is recorded, when %s', async (_, fault, cause) => {
    const [folder, controller] = [newPath(), new AbortController()];
    duringBackup(() => fault(controller));
    await backUp({ to: `${folder}/copy.tar.gz`, signal: controller.signal });
    expect(readdirSync(folder)).toEqual([]);
    expect(await world.app.get(Backups).latest()).toMatchObject({ size: null, error: expect.stringContaining(cause) });
  });

  test('overwrites nothing, and does not run beside another', async () => {
    const before = sha256(readFileSync(path));
    expect((await backUp({ to: path })).error).toMatch('уже есть');
    expect(sha256(readFileSync(path))).toBe(before);

    const to = newPath();
    duringBackup(() => expect(backUp({ to })).rejects.toThrow('уже идёт'));
    expect([(await backUp()).error, existsSync(to)]).toEqual([null, false]);
  });
});

// These come last: a file runs one application at a time, and they put restored ones in the world's place.
describe('a restored installation', () => {
  async function moveTo(settings) {
    const [env, run] = [await newInstallation(settings), await backUp()];
    await restoreInto(env, pathOfBackup(run));
    const now = world.clock.now();
    await world.close();
    Object.assign(world, await startApp({ env }));
    world.clock.travelTo(now);
    world.admin = await world.as({ login: 'admin' });
  }

  async function publicAnswers() {
    const answers = [];
    for (const { verify_url, file_url } of await training.documents()) {
      const check = await ok(world.visitor().get(`/verify/${verify_url.split('/').at(-1)}`));
      answers.push({ check, pdf: sha256(await download(world.admin, file_url)) });
    }
    return answers;
  }

  test('answers as the old one did, takes up its jobs and goes on counting', async () => {
    const password = await world.passwordOf({ login: 'admin' });
    const { headers } = await world.visitor().post('/authsessions').send({ login: 'admin', password });
    const [answers, { job_id }] = [await publicAnswers(), await uploadPackage()];
    const [{ last_id }] = await world.db.sql('SELECT max(id) AS last_id FROM bids');
    await moveTo({});

    expect(await publicAnswers()).toEqual(answers);
    expect(answers).toHaveLength(3);
    // It has a SESSION_SECRET of its own.
    expect(await outcome(world.visitor().get('/users/me').set('Cookie', headers['set-cookie']))).toMatch(/^401/);
    await runJobs('unpack-scorm');
    expect(await finishedJob(world.admin, job_id)).toMatchObject({ status: 'done' });

    const next = await world.training('issued');
    expect(next.bid.id).toBe(last_id + 1);
    const numbers = async (from) => (await from.documents()).map(({ number }) => number);
    expect([...(await numbers(training)), ...(await numbers(next))]).toEqual([
      '1/30',
      '30-00001',
      '30-00002',
      '2/30',
      '30-00003',
    ]);
  });

  describeS3('on S3', () => {
    const seaweed = useSeaweed();

    test('has the files of the disk, and gives them back', async () => {
      const [answers, files] = [await publicAnswers(), await filesOf(world.settings)];
      for (const settings of [seaweed.env, {}]) {
        await moveTo(settings);
        expect([await publicAnswers(), await filesOf(world.settings)]).toEqual([answers, files]);
        expect(existsSync(`${world.settings.DATA_DIR}/files`)).toBe(!settings.S3_BUCKET);
      }
    });
  });
});

import {
  Backups,
  BlobStore,
  Config,
  Database,
  Heartbeat,
  Job,
  Log,
  Monitor,
  SetupError,
  StoredFile,
  Vitals,
} from '#platform';
import express from 'express';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import supertest from 'supertest';
import { freePort } from '../src/cli/postgres/private-postgres';
import { JobQueue } from '../src/platform/jobs/job-queue';
import { JobRunner } from '../src/platform/jobs/job-runner';
import { createLogger } from '../src/platform/logging/log';
import { Metrics } from '../src/platform/monitoring/metrics';
import { traceRequests } from '../src/platform/monitoring/trace-requests';
import { ok, outcome, times } from './support/http';
import { useWorld } from './support/world';

const world = useWorld(async () => ({
  env: {
    TRUSTED_PROXIES: '1',
    SCORM_URL: 'http://scorm.test',
    MONITOR_PORT: String(await freePort()),
    WORKER_MONITOR_PORT: String(await freePort()),
  },
}));
afterEach(() => jest.restoreAllMocks());

const monitor = (setting) => supertest(`http://127.0.0.1:${world.settings[setting]}`);
const [server, worker] = ['MONITOR_PORT', 'WORKER_MONITOR_PORT'].map((name) => (path) => monitor(name).get(path));
const said = async (request) => request.then(({ status, text }) => `${status} ${text}`);

function captureLog() {
  const lines = [];
  const logger = createLogger('info', { write: (line) => lines.push(JSON.parse(line)) });
  jest.replaceProperty(world.app.get(Log), 'logger', logger);
  return lines;
}

const breakDatabase = () => jest.spyOn(world.db, 'sql').mockRejectedValue(new Error('no connection'));

const uploadJunk = () => world.admin.post('/scorm-course-upload').attach('file', Buffer.from('junk'), 'Модуль.zip');

async function runLastJob() {
  const job = await world.db.repo(Job).findOneOrFail({ where: {}, order: { id: 'DESC' } });
  await world.app.get(JobRunner).run(job.id, job.queue_key);
  return job;
}

const anotherMonitor = () =>
  new Monitor(...[Config, Metrics, Vitals, Database, Log].map((type) => world.app.get(type)));

let workersMonitor;
beforeAll(async () => {
  await world.app.get(Monitor).listen('server');
  await (workersMonitor = anotherMonitor()).listen('worker');
});
afterAll(() => workersMonitor.onApplicationShutdown());

describe('probes', () => {
  test('without the database a process is alive, and not ready', async () => {
    expect([await said(server('/ready')), await said(worker('/ready'))]).toEqual(['200 ok', '200 ok']);
    breakDatabase();
    expect(await outcome(world.visitor().get('/health'))).toBe('503 database_down');
    expect(await outcome(world.visitor().get('/health/live'))).toBe('200');
    for (const process of [server, worker])
      expect([await said(process('/live')), await said(process('/ready'))]).toEqual(['200 ok', '503 database_down']);
  });

  test('without the queue only the worker is not ready', async () => {
    jest.spyOn(world.app.get(JobQueue).queue, 'getJobCounts').mockRejectedValue(new Error('no connection'));
    expect([await said(server('/ready')), await said(worker('/ready'))]).toEqual(['200 ok', '503 queue_down']);
  });

  test('a process that has begun to stop is not ready', async () => {
    jest.replaceProperty(workersMonitor, 'isStopping', false);
    workersMonitor.onModuleDestroy();
    expect([await said(worker('/live')), await said(worker('/ready'))]).toEqual(['200 ok', '503 stopping']);
  });

  test('an overloaded server is still alive', async () => {
    jest.spyOn(world.db, 'backlog', 'get').mockReturnValue(10_000);
    expect(await outcome(world.visitor().get('/health'))).toBe('503 overloaded');
    expect(await outcome(world.visitor().get('/health/live'))).toBe('200');
  });

  test('a port that is taken is named', async () => {
    const refusal = await anotherMonitor()
      .listen('server')
      .catch((error) => error);
    expect([refusal instanceof SetupError, refusal.message]).toEqual([true, expect.stringContaining('MONITOR_PORT')]);
  });
});

describe('request ids', () => {
  const idFor = async (given) => (await world.visitor().get('/health').set('X-Request-Id', given)).get('X-Request-Id');

  test("the proxy's id is kept if it is sane", async () => {
    expect(await idFor('proxy-0001')).toBe('proxy-0001');
    for (const odd of ['short', 'x'.repeat(129), 'two words here', '<b>marked</b>', 'with#hash-in-it'])
      expect(await idFor(odd)).toMatch(/^[\da-f-]{36}$/);
  });

  test('with no proxy in front, a given id is not believed', async () => {
    const direct = express().use(traceRequests(new Metrics(), false), (_request, response) => response.end());
    const listener = direct.listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const answer = await supertest(listener).get('/').set('X-Request-Id', 'proxy-0001');
    listener.close();
    expect(answer.get('X-Request-Id')).toMatch(/^[\da-f-]{36}$/);
  });

  test('the SCORM host has them too', async () => {
    expect((await supertest(world.url).get('/').set('Host', 'scorm.test')).get('X-Request-Id')).toBeDefined();
  });

  test("a job's log lines carry the id of the request that caused it", async () => {
    const lines = captureLog();
    await ok(uploadJunk().set('X-Request-Id', 'proxy-0002'));
    const { id } = await runLastJob();
    await ok(world.admin.get('/users/me'));
    expect(lines.filter(({ request_id }) => request_id === 'proxy-0002')).toMatchObject([
      { msg: 'request', route: '/api/v1/scorm-course-upload' },
      { msg: 'job ended', job_id: id, status: 'failed' },
    ]);
  });

  test('a 500 shows the id under which its cause is logged', async () => {
    const lines = captureLog();
    jest.spyOn(world.app.get(Backups), 'latest').mockRejectedValue(new Error('a fault of ours'));
    const { status, body } = await world.admin.get('/system-status').set('X-Request-Id', 'proxy-0003');
    expect([status, body.message]).toEqual([500, expect.stringMatching(/ proxy-0003 #internal$/)]);
    expect(lines[0]).toMatchObject({ request_id: 'proxy-0003', error: { message: 'a fault of ours' } });
  });
});

describe('metrics', () => {
  const scrape = async () => (await server('/metrics').expect(200)).text;

  test('they count requests by pattern and jobs by kind, and name no record', async () => {
    await ok(world.admin.get(`/companies/${world.company.id}`));
    await world.visitor().get('/verify/private-code');
    await world.visitor().get('/private-path');
    await times(2, () => ok(uploadJunk()));
    const { kind } = await runLastJob();
    const text = await scrape();
    expect(text).toMatch(
      /request_duration_seconds_count\{method="GET",route="\/api\/v1\/companies\/:id",status="200"} 1/,
    );
    expect(text).toContain(`dopusk_job_duration_seconds_count{kind="${kind}",status="failed"}`);
    expect(text).toMatch(/^dopusk_jobs_queued [1-9]/m);
    expect(text).toMatch(/^process_resident_memory_bytes \d/m);
    expect(text).not.toContain('private-');
  });

  test('they outlast the database, leaving out what cannot be read', async () => {
    breakDatabase();
    const text = await scrape();
    expect(text).toContain('dopusk_database_up 0');
    expect(text).not.toContain('dopusk_jobs_queued');
  });

  test('the public port has none, even for the admin', async () => {
    expect(await outcome(world.admin.get('/metrics'))).toBe('404 not_found');
    expect((await supertest(world.url).get('/metrics')).status).toBe(404);
  });
});

describe('the status page', () => {
  const partOf = async (key) => (await ok(world.admin.get('/system-status'))).parts.find((part) => part.key === key);
  const problemsOf = async (key) => (await partOf(key)).problems.map(({ code }) => code);

  test('only the admin reads it', async () => {
    expect(await outcome(world.komdir.get('/system-status'))).toBe('403 forbidden');
    expect(await ok(world.admin.get('/system-status'))).toMatchObject({ level: 'failure', version: 'test' });
  });

  test('it follows a worker that starts, falls silent and stops', async () => {
    const heartbeat = world.app.get(Heartbeat);
    expect(await problemsOf('jobs')).toEqual(['no_worker']);
    await ok(uploadJunk());
    world.clock.advance(11 * 60_000);
    await heartbeat.start();
    expect(await problemsOf('jobs')).toEqual(['long_wait']);
    world.clock.advance(61_000);
    expect((await partOf('jobs')).problems).toMatchObject([{ text: expect.stringContaining('не отвечает с 11.03') }]);
    await heartbeat.onModuleDestroy();
    expect((await partOf('jobs')).problems).toMatchObject([{ text: expect.stringContaining('не запущен') }]);
  });

  test('it shows the letters that wait for SMTP, and those that fail', async () => {
    const [{ count }] = await world.db.sql(`SELECT count(*) FROM mail_messages WHERE status = 'held'`);
    expect((await partOf('mail')).problems).toMatchObject([{ text: expect.stringContaining(`отправки: ${count}.`) }]);
    await world.db.sql(`UPDATE mail_messages SET status = 'queued', error = '421 Try later'`);
    expect((await partOf('mail')).problems[1]).toMatchObject({ text: expect.stringContaining('421 Try later') });
  });

  test('it shows results that Mintrud is owed, once they are late', async () => {
    await world.training('issued');
    const { counts } = await ok(world.admin.get('/mintrud/summary'));
    expect(counts.not_sent).toBeGreaterThan(0);
    expect(await partOf('registries')).toMatchObject({
      level: 'ok',
      facts: { 'Не передано в Минтруд': String(counts.not_sent) },
    });
    world.travelTo('2030-04-11');
    expect(await problemsOf('registries')).toEqual(['mintrud_late']);
  });

  test('it shows a backup, and that it has grown old', async () => {
    expect(await problemsOf('backups')).toEqual(['no_backup']);
    await world.app.get(Backups).make();
    expect(await problemsOf('backups')).toEqual([]);
    expect((await server('/metrics')).text).toMatch(/^dopusk_backup_last_success_timestamp_seconds 18994/m);
    world.travelTo('2030-03-13');
    expect(await problemsOf('backups')).toEqual(['backup_old']);
  });

  test('it notices files that are not in the store', async () => {
    const own = async () => (await problemsOf('storage')).filter((code) => !code.startsWith('disk_'));
    const sha256 = 'a'.repeat(64);
    await world.db.insert(StoredFile, { name: 'Скан.pdf', type: 'application/pdf', size: 4, sha256 });
    await world.app.get(BlobStore).put(sha256, Buffer.from('scan'));
    expect(await own()).toEqual([]);
    renameSync(join(world.settings.DATA_DIR, 'files'), join(world.settings.DATA_DIR, 'elsewhere'));
    expect(await own()).toEqual(['files_missing']);
  });
});

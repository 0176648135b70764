import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { Client } from '../bench/client.mjs';
import { samples, through } from './centre.mjs';
import { step, until } from './waiting.mjs';

/** More than one worker takes at once. */
const LETTERS = 6;
const FREQUENT_TASK = { name: 'refresh-standings', everyMs: 5000 };
const RARE_TASKS = ['purge-jobs', 'purge-sessions', 'purge-notifications', 'purge-push-messages', 'remind'];

const statusOf = (call) =>
  call.then(
    () => 200,
    (error) => error.status ?? error.code,
  );

async function migrationsRunOnce({ cluster }) {
  const applying = cluster.migrations.filter((output) => output.startsWith('Выполнены миграции'));
  assert.equal(applying.length, 1);
  const applied = await cluster.rows('SELECT name FROM migrations ORDER BY id');
  assert.deepEqual(
    applied.map(({ name }) => name),
    applying[0].trim().split(': ')[1].split(', '),
  );
}

async function sessionsAreShared({ cluster: { apis }, centre: { login, password } }) {
  const browser = await new Client(apis[0].port).signIn(login, password);
  const statuses = () => Promise.all(apis.map((api) => statusOf(through(api, browser).get('/settings'))));
  assert.deepEqual(await statuses(), [200, 200]);
  await through(apis[1], browser).send('DELETE', '/authsessions');
  assert.deepEqual(await statuses(), [401, 401]);
}

async function limitsAddUp({ cluster: { apis } }) {
  async function allowedOf(login, servers) {
    const tryOnce = (_, index) => statusOf(new Client(servers[index % servers.length].port).signIn(login, 'wrong'));
    const statuses = await Promise.all(Array.from({ length: 16 }, tryOnce));
    assert.deepEqual(new Set(statuses), new Set([401, 429]));
    return statuses.filter((status) => status === 401).length;
  }
  const alone = await allowedOf('nobody', [apis[0]]);
  assert.equal(await allowedOf('no-one', apis), alone);
  return `${alone} tries`;
}

/** Has both workers in the middle of sending. The returned function lets them finish, and gives the letters. */
async function holdBothWorkers({ cluster: { mailbox, workers }, centre: { admin } }) {
  const release = mailbox.hold();
  const addresses = Array.from({ length: LETTERS }, samples.newEmail);
  for (const email of addresses) await admin.post('/managers', { role: 'manager', name: 'Соколова Ирина', email });
  await until('both workers to send', () => workers.every(({ jobs }) => [...jobs.values()].includes('send-mail')));
  return async () => {
    release();
    await until('the letters', () => addresses.every((address) => mailbox.to(address).length > 0));
    return addresses.flatMap((address) => mailbox.to(address));
  };
}

/** Twice, and from each server, so that a copy kept by any of the four processes would show. */
async function filesAndSettingsAreShared(scene) {
  const { apis } = scene.cluster;
  for (const [index, background] of ['navy', 'teal'].entries()) {
    const [writer, reader] = [apis[index], apis[1 - index]].map((api) => through(api, scene.centre.admin));
    const name = `Учебный центр № ${index + 1}`;
    const width = 40 + index;
    await writer.put('/settings', { name });
    const picture = await sharp({ create: { width, height: 20, channels: 3, background } })
      .png()
      .toBuffer();
    await writer.upload('/settings/logo', 'file', picture);
    const logo = await reader.get('/settings/logo');
    assert.equal((await sharp(logo).metadata()).width, width);
    for (const server of [writer, reader]) assert.equal((await server.get('/settings/public')).name, name);
    const finish = await holdBothWorkers(scene);
    for (const { from, attachments } of await finish())
      assert.deepEqual([from.value[0].name, attachments[0].content], [name, logo]);
  }
}

async function schedulesFireOnce({ cluster: { workers } }) {
  const firings = (task) =>
    workers.flatMap(({ events }) => events.filter(({ msg, name }) => msg === 'task started' && name === task));
  await until('the schedules', () => RARE_TASKS.every((task) => firings(task).length > 0));
  await until('three turns', () => firings(FREQUENT_TASK.name).length >= 3);
  for (const task of RARE_TASKS) assert.equal(firings(task).length, 1, task);
  // A slow machine can only make the turns fewer.
  const turns = firings(FREQUENT_TASK.name).map(({ time }) => Date.parse(time));
  assert.ok(turns.length <= 2 + Math.ceil((Math.max(...turns) - Math.min(...turns)) / FREQUENT_TASK.everyMs));
}

async function serverFinishesRequests({ cluster, centre: { admin } }) {
  const [api] = cluster.apis;
  const holder = await cluster.db.connect();
  await holder.query('BEGIN; LOCK TABLE managers IN EXCLUSIVE MODE');
  const email = samples.newEmail();
  const saving = through(api, admin).post('/managers', { role: 'manager', name: 'Соколова Ирина', email });
  const waiters = `SELECT FROM pg_locks WHERE NOT granted AND relation = 'managers'::regclass`;
  await until('the request to wait', async () => (await cluster.rows(waiters)).length > 0);
  const exit = api.stop('SIGTERM');
  await until(
    'the port to close',
    async () => (await statusOf(new Client(api.port).get('/health'))) === 'ECONNREFUSED',
  );
  await holder.query('COMMIT').finally(() => holder.release());
  assert.equal((await saving).email, email);
  // A proxy keeps its connection busy for as long as it is let.
  await until(
    'the connection to close',
    async () => (await statusOf(new Client(api.port).get('/health'))) === 'ECONNREFUSED',
  );
  assert.equal(await exit, 0);
  await Promise.all([api.start(), until('its letter', () => cluster.mailbox.to(email).length > 0)]);
}

async function workerFinishesJobs(scene) {
  const [worker] = scene.cluster.workers;
  const finish = await holdBothWorkers(scene);
  const running = [...worker.jobs.keys()];
  const exit = worker.stop('SIGTERM');
  await until('the signal to be heard', () => worker.events.some(({ msg }) => msg === 'worker stopping'));
  // Time enough for a worker that does not wait to be gone.
  await sleep(300);
  const letters = await finish();
  assert.deepEqual([await exit, letters.length], [0, LETTERS]);
  const jobs = await scene.cluster.rows('SELECT DISTINCT status, tries FROM jobs WHERE id = ANY($1)', [running]);
  assert.deepEqual(jobs, [{ status: 'done', tries: 1 }]);
  await worker.start();
}

export async function checkTogether(cluster, centre) {
  const checks = {
    'three simultaneous migrations apply each step once': migrationsRunOnce,
    'a session works on both servers and ends on both': sessionsAreShared,
    'rate limits add up': limitsAddUp,
    'both servers and both workers see a new file and a new setting': filesAndSettingsAreShared,
    'SIGTERM lets a request finish': serverFinishesRequests,
    'SIGTERM lets running jobs finish': workerFinishesJobs,
    'each schedule fires once': schedulesFireOnce,
  };
  for (const [title, check] of Object.entries(checks)) await step(title, () => check({ cluster, centre }));
}

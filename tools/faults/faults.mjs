import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pLimit from 'p-limit';
import { step, until } from './waiting.mjs';

const AT_ONCE = 2;
const MAX_MISSES = 20;
const JOB_KEY = /^[\da-f-]{36}$/;

const busyWorker = ({ workers }) => until('a running job', () => workers.find(({ jobs }) => jobs.size > 0), 1);

/** Resolves once `count` has grown from what it is now. */
function growth(what, count) {
  const before = count();
  return until(what, () => count() > before);
}

const logged = (processes, isWanted) => () => processes.flatMap(({ events }) => events.filter(isWanted)).length;

/* A fault strikes, heals, and says what work it was seen to hit. One that hit nothing strikes again. */

async function killServer({ cluster, traffic }, dice) {
  const api = cluster.apis[dice % 2];
  const waiting = traffic.inFlight.get(api);
  await until('a change in flight', () => waiting.size > 0);
  const calls = [...waiting];
  await api.stop('SIGKILL');
  await api.start();
  const cutOff = calls.filter(({ wasCutOff }) => wasCutOff).length;
  return cutOff > 0 && `${cutOff} change(s) cut off`;
}

async function killWorker({ cluster }) {
  const worker = await busyWorker(cluster);
  await worker.stop('SIGKILL');
  const kinds = [...worker.jobs.values()];
  await worker.start();
  return kinds.length > 0 && `in the middle of ${kinds.join(', ')}`;
}

const restartPostgres = (mode) =>
  async function ({ cluster, traffic }, dice) {
    await busyWorker(cluster);
    const refused = growth('a 503 for the database', () => traffic.counts.database_down);
    cluster.postgres.stop(mode);
    await Promise.all([refused, sleep(dice)]);
    cluster.postgres.start();
    return 'requests got 503';
  };

async function emptyRedis({ cluster }) {
  const redis = new Redis(cluster.env.REDIS_URL);
  await redis.ping();
  await busyWorker(cluster);
  const lists = ['dopusk', 'dopusk-background'].flatMap((lane) => [`bull:${lane}:wait`, `bull:${lane}:active`]);
  const answers = await redis.multi([...lists.map((list) => ['lrange', list, 0, -1]), ['flushall']]).exec();
  redis.disconnect();
  const lost = answers.flatMap(([, keys]) => keys).filter((key) => JOB_KEY.test(key)).length;
  return lost > 0 && `${lost} job(s) lost`;
}

async function stopRedis({ cluster, traffic }, dice) {
  await busyWorker(cluster);
  await cluster.redis.stop('SIGKILL');
  await Promise.all([growth('a checkout with no Redis', () => traffic.counts.checkouts), sleep(dice)]);
  await cluster.redis.start();
  return 'orders went on';
}

async function stopSmtp({ cluster }, dice) {
  const refusals = logged(
    cluster.workers,
    ({ kind, error }) => kind === 'send-mail' && error?.message.includes(`:${cluster.mailbox.port}`),
  );
  await cluster.mailbox.stop();
  await Promise.all([growth('a letter to be refused', refusals), sleep(dice)]);
  await cluster.mailbox.start();
  return 'letters were refused';
}

async function failWrites({ cluster, traffic }, dice) {
  const refused = growth('a 503 for a file', () => traffic.counts.storage_down + traffic.counts.disk_full);
  cluster.failWrites(true);
  await Promise.all([refused, sleep(dice)]);
  cluster.failWrites(false);
  return 'downloads got 503';
}

/** The faults of one target follow each other; those of different targets may overlap. */
const targetsOf = ({ redis, canFailWrites }) =>
  [
    { 'SIGKILL a server': killServer },
    { 'SIGKILL a worker': killWorker },
    { 'restart PostgreSQL': restartPostgres('fast'), 'crash PostgreSQL': restartPostgres('immediate') },
    redis && { 'empty Redis': emptyRedis, 'stop Redis': stopRedis },
    { 'stop SMTP': stopSmtp },
    canFailWrites && { 'fail file writes': failWrites },
  ].filter(Boolean);

async function strike(scene, fault, dice) {
  for (let misses = 0; misses < MAX_MISSES; misses += 1) {
    const hit = await fault(scene, dice);
    if (hit) return hit;
  }
  throw new Error('It never hit any work');
}

/** Every fault once. The seed sets their order, the pause before each, and how long an outage lasts at least. */
export async function strikeRound({ random, ...scene }) {
  const plan = random.shuffled(targetsOf(scene.cluster)).map((faults) =>
    random.shuffled(Object.entries(faults)).map(([title, fault]) => ({
      title,
      fault,
      pause: random.below(1000),
      dice: random.below(2000),
    })),
  );
  await pLimit(AT_ONCE).map(plan, async (faults) => {
    for (const { title, fault, pause, dice } of faults) {
      await sleep(pause);
      await step(title, () => strike(scene, fault, dice));
    }
  });
}

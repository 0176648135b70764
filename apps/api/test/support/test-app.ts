import { Clock, Config, connect, Database, JobWorker, migrate } from '#platform';
import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Client } from 'pg';
import supertest from 'supertest';
import { createServer, dataSourceFor } from '../../src/app';

export async function createDatabase() {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const admin = new Client(process.env.TEST_CLUSTER_URL);
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`).finally(() => admin.end());
  return new URL(`/${name}`, process.env.TEST_CLUSTER_URL).href;
}

const DIST = join(__dirname, '../../../../dist');

let isRunning = false;

/** With an empty database and a data folder of their own. */
export const newSettings = async () => ({
  DATABASE_URL: await createDatabase(),
  DATA_DIR: join(process.env.TEST_DIR, randomBytes(6).toString('hex')),
  PUBLIC_URL: 'http://dopusk.test',
  SESSION_SECRET: randomBytes(32).toString('hex'),
  ENCRYPTION_KEY: randomBytes(32).toString('hex'),
  LOG_LEVEL: 'error',
});

/** The whole API on loopback, over a database of its own that the migrations built. */
export async function startApp({ env = {}, isDemo = false, worker = false, buildDir = DIST } = {}) {
  if (isRunning) throw new Error('Passport keeps its strategies in a global, so a test file runs one app at a time');
  isRunning = true;
  const settings = { ...(await newSettings()), ...env };
  const dataSource = await connect(dataSourceFor(settings.DATABASE_URL));
  await migrate(dataSource);
  const config = new Config(settings, { dir: buildDir, version: 'test' }, isDemo);
  const app = await createServer(config, dataSource);
  await app.listen(0, '127.0.0.1');
  if (worker) await app.get(JobWorker).start();
  const url = await app.getUrl();

  /** Keeps its cookies, like a browser, and gives each call a key, like the apps. Paths are relative to /api/v1. */
  const visitor = () => supertest.agent(`${url}/api/v1`).use((call) => call.set('Idempotency-Key', randomUUID()));
  async function signIn(login, password) {
    const agent = visitor();
    await agent.post('/authsessions').send({ login, password }).expect(200);
    return agent;
  }

  return {
    app,
    url,
    settings,
    dataSource,
    clock: app.get(Clock),
    db: app.get(Database),
    visitor,
    signIn,
    close: () => app.close().then(() => (isRunning = false)),
  };
}

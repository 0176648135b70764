import assert from 'node:assert/strict';
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { removeDataDir, temporaryDir } from '../demo-process.mjs';
import { findSeaweed, startSeaweed } from '../seaweed.mjs';
import { ROOT } from '../workspace.mjs';
import { Mailbox } from './mailbox.mjs';
import { startStoreGate } from './store-gate.mjs';
import { Supervised } from './supervised.mjs';

const COMMAND = join(ROOT, 'bin/dopusk.js');

const isInstalled = (program) => !spawnSync(program, ['--version']).error;

function lacks(program, instead) {
  if (process.env.CI) throw new Error(`${program} is missing`);
  console.log(`${program} is missing, so ${instead}.`);
  return true;
}

/** Two servers and two workers from the production build, and all that they stand on, on loopback. */
export class Cluster {
  apis = [];
  workers = [];
  dir = temporaryDir();
  logDir = temporaryDir();
  tooling = createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));
  /** Rejects as soon as a process ends unasked. */
  crashed = new Promise((_, reject) => (this.onCrash = reject));

  constructor({ queue, files }) {
    const noRedis = queue === 'redis' && !isInstalled('redis-server');
    this.queue = noRedis && lacks('redis-server', 'the queue is in PostgreSQL') ? 'postgres' : queue;
    this.files = files === 's3' && !findSeaweed() && lacks('weed', 'files are on disk') ? 'disk' : files;
    this.canFailWrites = this.files === 's3' || isInstalled('prlimit') || !lacks('prlimit', 'no write will fail');
  }

  get processes() {
    return [...this.apis, ...this.workers];
  }

  async start() {
    const { freePort, blobStoreFor, Config } = this.tooling;
    const [store] = await Promise.all([this.files === 's3' && this.startStore(), this.startServices()]);
    Object.assign(this.env, store);
    this.blobs = blobStoreFor(new Config(this.env, {}));
    for (const number of [1, 2]) {
      const port = await freePort();
      this.apis.push(Object.assign(this.product(`server-${number}`, 'serve', { PORT: port }), { port }));
      this.workers.push(this.product(`worker-${number}`, 'worker'));
    }
    await Promise.all(this.processes.map((each) => each.start()));
  }

  async dopusk(args, settings) {
    return (await promisify(execFile)(process.execPath, [COMMAND, ...args], { env: { ...this.env, ...settings } }))
      .stdout;
  }

  async rows(sql, parameters) {
    return (await this.db.query(sql, parameters)).rows;
  }

  /** On disk the kernel itself refuses whatever a process writes past a file's first kilobyte. */
  failWrites(isFailing) {
    if (this.gate) return void (this.gate.failsWrites = isFailing);
    const limit = `--fsize=${isFailing ? 1024 : 'unlimited'}:`;
    for (const { child } of this.processes)
      if (child?.exitCode === null && !child.killed) execFileSync('prlimit', [`--pid=${child.pid}`, limit]);
  }

  async retire() {
    await this.redis?.stop('SIGKILL');
    assert.deepEqual(await Promise.all(this.processes.map((each) => each.stop('SIGTERM'))), [0, 0, 0, 0]);
  }

  async stop({ keepLogs }) {
    await Promise.all([...this.processes, this.redis].map((each) => each?.stop('SIGKILL')));
    await this.seaweed?.then(({ stop }) => stop()).catch(() => undefined);
    this.postgres?.stop('immediate');
    removeDataDir(this.dir);
    if (keepLogs) console.error(`The processes' logs are in ${this.logDir}`);
    else removeDataDir(this.logDir);
  }

  async startStore() {
    this.seaweed = startSeaweed(join(this.dir, 'seaweed'));
    const { env } = await this.seaweed;
    this.gate = await startStoreGate(env.S3_ENDPOINT);
    return { ...env, S3_ENDPOINT: this.gate.url };
  }

  async startServices() {
    const { freePort, startPrivatePostgres } = this.tooling;
    this.postgres = await startPrivatePostgres(this.dir);
    this.db = new pg.Pool({ connectionString: this.postgres.url }).on('error', () => undefined);
    this.mailbox = new Mailbox(await freePort());
    await this.mailbox.start();
    this.env = {
      DATABASE_URL: this.postgres.url,
      DATA_DIR: this.dir,
      PUBLIC_URL: 'http://localhost',
      SESSION_SECRET: randomBytes(32).toString('hex'),
      ENCRYPTION_KEY: randomBytes(32).toString('hex'),
      SMTP_URL: `smtp://127.0.0.1:${this.mailbox.port}`,
      MAIL_FROM: 'centre@example.test',
      LOG_LEVEL: 'debug',
      // Here the load never lets up, and a yielding worker would only fall behind.
      WORKER_NICENESS: '0',
    };
    if (this.queue === 'redis') {
      const port = String(await freePort());
      const command = ['redis-server', '--bind', '127.0.0.1', '--port', port, '--save', ''];
      this.redis = this.supervise('redis', command, { PATH: process.env.PATH }, /Ready to accept/);
      this.env.REDIS_URL = `redis://127.0.0.1:${port}`;
      await this.redis.start();
    }
    this.migrations = await Promise.all([1, 2, 3].map(() => this.dopusk(['migrate'])));
  }

  /** With S3 each has a folder of its own, as on separate machines. */
  product(name, command, settings) {
    const env = { ...this.env, DATA_DIR: join(this.dir, this.gate ? name : ''), ...settings };
    return this.supervise(name, [process.execPath, COMMAND, command], env, /"(server|worker) started"/);
  }

  supervise(name, command, env, readyLine) {
    const logFile = join(this.logDir, `${name}.log`);
    return new Supervised({ name, command, env, cwd: this.dir, readyLine, logFile, onCrash: this.onCrash });
  }
}

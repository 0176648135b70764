import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { removeDataDir, STRICT_PG, temporaryDir } from '../../../../tools/demo-process.mjs';
import { Mailbox } from '../../../../tools/faults/mailbox.mjs';
import { Supervised } from '../../../../tools/faults/supervised.mjs';
import { ROOT } from '../../../../tools/workspace.mjs';
import { expect, test as onDemo } from './fixtures';
import { secretsIn } from './outbox';

const DOPUSK = [...STRICT_PG, '--import', import.meta.resolve('./shifted-clock.mjs'), join(ROOT, 'bin/dopusk.js')];

/** An empty production installation with the settings of the operator's manual, and its mail server, on loopback. */
class Installation {
  dir = temporaryDir();
  processes = [];
  crashes = [];
  shiftMs = 0;

  async prepare() {
    const { freePort, startPrivatePostgres } = createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));
    this.postgres = await startPrivatePostgres(this.dir);
    this.mailbox = new Mailbox(await freePort());
    await this.mailbox.start();
    const port = await freePort();
    this.url = `http://localhost:${port}`;
    this.settings = {
      DATABASE_URL: this.postgres.url,
      PUBLIC_URL: this.url,
      PORT: String(port),
      DATA_DIR: this.dir,
      BACKUP_DIR: join(this.dir, 'backups'),
      SESSION_SECRET: randomBytes(32).toString('hex'),
      ENCRYPTION_KEY: randomBytes(32).toString('hex'),
      SMTP_URL: `smtp://127.0.0.1:${this.mailbox.port}`,
      MAIL_FROM: 'centre@example.test',
      // The other lane keeps the machine busy, and a yielding worker would wait for it.
      WORKER_NICENESS: '0',
    };
  }

  get env() {
    return { ...this.settings, CLOCK_SHIFT_MS: String(this.shiftMs) };
  }

  now() {
    return new Date(Date.now() + this.shiftMs);
  }

  /** Commands and processes that start from now on, and new browsers, live from that instant. */
  setTime(instant) {
    this.shiftMs = new Date(instant).getTime() - Date.now();
  }

  async run(...args) {
    return (await promisify(execFile)(process.execPath, [...DOPUSK, ...args], { env: this.env })).stdout;
  }

  async start() {
    this.processes = ['serve', 'worker'].map(
      (name) =>
        new Supervised({
          name,
          command: [process.execPath, ...DOPUSK, name],
          env: this.env,
          cwd: this.dir,
          readyLine: /"(server|worker) started"/,
          logFile: join(this.dir, `${name}.log`),
          onCrash: (error) => this.crashes.push(error.message),
        }),
    );
    await Promise.all(this.processes.map((each) => each.start()));
  }

  /** At once: a gentle stop would wait for the papers that are being drawn ahead. */
  async stop() {
    await Promise.all(this.processes.map((each) => each.stop('SIGKILL')));
    const errors = this.processes.flatMap(({ events }) => events).filter(({ level }) => level === 'error');
    expect.soft([...this.crashes, ...errors]).toEqual([]);
  }

  /** The queue keeps real time, so its schedules would not see the jump. An emptied one runs them all at once. */
  async restartAt(instant) {
    await this.stop();
    const database = new pg.Client(this.postgres.url);
    await database.connect();
    await database.query('DROP SCHEMA bullmq CASCADE').finally(() => database.end());
    this.setTime(instant);
    await this.start();
  }

  /** What the newest letter to an address holds, once one with that secret has come. */
  async secretsFor(address, kind) {
    const find = () =>
      this.mailbox
        .to(address)
        .map(({ text }) => secretsIn(text))
        .findLast((secrets) => secrets[kind]);
    await expect.poll(find, { message: `a letter to ${address}`, timeout: 60_000 }).toBeDefined();
    return find();
  }

  async remove() {
    await this.stop();
    await this.mailbox?.stop();
    this.postgres?.stop('immediate');
    removeDataDir(this.dir);
  }
}

async function install({ browser: _ }, use) {
  const installation = new Installation();
  try {
    await installation.prepare();
    await use(installation);
  } finally {
    await installation.remove();
  }
}

/** For a journey that runs on an installation of its own, in place of the demo. */
export const test = onDemo.extend({ product: [install, { scope: 'worker', auto: true, timeout: 600_000 }] });

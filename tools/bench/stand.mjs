import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startDemo } from '../demo-process.mjs';
import { ROOT } from '../workspace.mjs';
import { Client } from './client.mjs';
import { PASSWORD, seed } from './seed.mjs';

const COMMAND = join(ROOT, 'bin/dopusk.js');

/** What docs/performance.md advises for a small server. Durability stays on. */
const POSTGRES_SETTINGS = ['shared_buffers=1GB', 'work_mem=32MB', 'random_page_cost=1.1', 'max_wal_size=4GB'];

async function startProcess(args, env) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!String(output).includes('started')) throw new Error(`${args.join(' ')} did not start: ${output}`);
  child.stdout.on('data', (lines) => lines.includes('"level":"error"') && console.error(String(lines)));
  return { pid: child.pid, stop: () => child.kill() && exited };
}

/** The production server and worker over a seeded database. A folder that was seeded before is used as it is. */
export class Stand {
  stops = [];

  constructor(dir, size) {
    Object.assign(this, { dir, size });
  }

  async start() {
    const { freePort, startPrivatePostgres } = createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));
    mkdirSync(this.dir, { recursive: true });
    const postgres = await startPrivatePostgres(this.dir, POSTGRES_SETTINGS);
    this.db = new pg.Client(postgres.url);
    this.stops.push(postgres.stop, () => this.db.end());
    await this.db.connect();
    this.postgres = { pid: parseInt(readFileSync(join(this.dir, 'postgres/cluster/postmaster.pid'), 'utf8')) };

    const seededFile = join(this.dir, 'seeded.json');
    if (!existsSync(seededFile)) writeFileSync(seededFile, JSON.stringify(await this.fill(postgres.url)));
    this.seeded = JSON.parse(readFileSync(seededFile, 'utf8'));
    if (this.seeded.size !== this.size.name) throw new Error(`${this.dir} holds the ${this.seeded.size} size`);

    [this.port, this.floorPort] = [await freePort(), await freePort()];
    const env = {
      ...JSON.parse(readFileSync(join(this.dir, 'secrets.json'), 'utf8')),
      NODE_OPTIONS: process.env.NODE_OPTIONS,
      DATABASE_URL: postgres.url,
      DATA_DIR: this.dir,
      PORT: this.port,
      PUBLIC_URL: `http://localhost:${this.port}`,
    };
    await once(spawn(process.execPath, [COMMAND, 'migrate'], { env, stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');
    this.api = await this.run([COMMAND, 'serve'], env);
    this.worker = await this.run([COMMAND, 'worker'], env);
    this.floor = await this.run([join(import.meta.dirname, 'floor-server.mjs')], { ...env, PORT: this.floorPort });
    if (await this.settle())
      await this.db.query('VACUUM ANALYZE standings, renewals, renewal_tallies, stale_standings');
  }

  /** Waits until the worker has assessed everyone whose records have changed. Returns whether there were any. */
  async settle() {
    const backlog = 'SELECT FROM standing_changes UNION ALL SELECT FROM stale_standings LIMIT 1';
    let waited = false;
    for (; (await this.rows(backlog)).length > 0; waited = true) await sleep(500);
    return waited;
  }

  signIn(login) {
    return new Client(this.port).signIn(login, PASSWORD);
  }

  async rows(sql, parameters) {
    return (await this.db.query(sql, parameters)).rows;
  }

  async stop() {
    for (const stop of this.stops.toReversed()) await stop();
  }

  /** The demo gives the centre, its staff, and a finished record of each kind to copy. */
  async fill(DATABASE_URL) {
    const demo = await startDemo(COMMAND, this.dir, { DATABASE_URL });
    try {
      const admin = await new Client(new URL(demo.url).port).signIn('admin', PASSWORD);
      return { size: this.size.name, ...(await seed(this.db, admin, this.size)) };
    } finally {
      await demo.stop();
    }
  }

  async run(args, env) {
    const child = await startProcess(args, env);
    this.stops.push(child.stop);
    return child;
  }
}

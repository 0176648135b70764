import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './workspace.mjs';

/** A developer's own database, queue or mail server must never be reached from a test. */
const OUTSIDE_SERVICES = /^(DATABASE_URL|REDIS_URL|PUBLIC_URL|SCORM_URL|HOST|SMTP_|SMS_|S3_|(WORKER_)?MONITOR_)/;

/** Node's options for the product under test. */
export const STRICT_PG = ['--import', new URL('./pg-deprecations.mjs', import.meta.url).href];

export function temporaryDir() {
  const dir = mkdtempSync(join(tmpdir(), 'dopusk-'));
  // Under root, PostgreSQL runs as another user, who must be able to enter it.
  chmodSync(dir, 0o755);
  return dir;
}

export function removeDataDir(dir) {
  const cluster = join(dir, 'postgres');
  if (existsSync(cluster)) rmSync(realpathSync(cluster), { recursive: true });
  rmSync(dir, { recursive: true });
}

/** Runs `dopusk demo` on a free port and waits until it prints its address. */
export async function startDemo(command, dataDir = temporaryDir(), settings = {}) {
  const port = await createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js')).freePort();
  const url = `http://localhost:${port}`;
  const inherited = Object.entries(process.env).filter(([name]) => !OUTSIDE_SERVICES.test(name));
  const env = { ...Object.fromEntries(inherited), ...settings, PORT: String(port), DATA_DIR: dataDir };
  const child = spawn(process.execPath, [...STRICT_PG, command, 'demo'], {
    cwd: dataDir,
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');

  await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      if (text.includes(url)) resolve();
      if (text.includes('"level":"error"')) console.error(text);
    });
    exited.then(([code]) => reject(new Error(`The demo exited with code ${code}`)));
  });
  async function stop() {
    child.kill('SIGINT');
    return (await exited)[0];
  }
  return { url, dataDir, stop, remove: () => stop().then(() => removeDataDir(dataDir)) };
}

// Uses only Node's own modules: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = join(import.meta.dirname, '..');

const BUILD_INPUTS = ['apps', 'libs', 'tools/vite', 'package-lock.json', 'tsconfig.base.json'];
const NOT_BUILT = /^(node_modules|cypress|e2e|test)$|\.spec\.tsx?$/;
const LOCK_HOLDER = 'DOPUSK_WORKSPACE_LOCK';

const toolEnv = (extra = {}) => ({
  ...process.env,
  PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  ...extra,
});

/** Runs a command at the workspace's root, and ends this process if it fails. */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: toolEnv(env),
    shell: process.platform === 'win32',
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

function filesUnder(path) {
  if (/\.json$/.test(path)) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !NOT_BUILT.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)]));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesUnder(join(ROOT, path))))
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest('hex');
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Copies that start side by side take turns. A process started under the lock, such as npm's `prepare`, already has it. */
async function exclusively(work) {
  if (process.env[LOCK_HOLDER]) return work();
  const lock = join(ROOT, '.cache/workspace.lock');
  mkdirSync(dirname(lock), { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      await sleep(500);
      if (existsSync(lock) && !isAlive(Number(readFileSync(lock, 'utf8')))) rmSync(lock, { force: true });
    }
  }
  process.env[LOCK_HOLDER] = String(process.pid);
  try {
    return work();
  } finally {
    delete process.env[LOCK_HOLDER];
    rmSync(lock, { force: true });
  }
}

/** Does the work unless the stamp says that it was done for these very inputs. */
function unlessFresh(stampPath, inputs, work) {
  const stamp = join(ROOT, stampPath);
  return exclusively(() => {
    const current = fingerprint(inputs);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
    work();
    writeFileSync(stamp, current);
  });
}

const INSTALL_STAMP = 'node_modules/.dopusk-installed';

export const markInstalled = () => unlessFresh(INSTALL_STAMP, ['package-lock.json'], () => undefined);

export const ensureInstalled = () =>
  unlessFresh(INSTALL_STAMP, ['package-lock.json'], () => {
    console.log('Устанавливаем зависимости, это займёт пару минут…');
    run('npm', ['ci', '--include=dev', '--foreground-scripts', '--loglevel=error']);
  });

export const ensureBuilt = () =>
  unlessFresh('dist/.built', BUILD_INPUTS, () => {
    console.log('Собираем приложения…');
    run('nx', ['run-many', '--target=build', '--output-style=static'], { NODE_ENV: 'production' });
  });

/** Builds the server alone and loads what it offers to scripts. */
export function serverTooling() {
  run('npm', ['run', 'build', '--silent', '--workspace=apps/api']);
  return createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));
}

/** npm passes SIGTERM only to its shell, which dies without passing it on. */
export function stopWithNpm() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 500).unref();
}

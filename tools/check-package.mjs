// Packs the root package, installs it in another folder, and uses it there as an operator would.
// With --from-git, npm installs the last commit by its git URL instead, and so builds it anew, which takes minutes.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { removeDataDir, startDemo, temporaryDir } from './demo-process.mjs';
import { ensureBuilt, ROOT, serverTooling } from './workspace.mjs';

async function signIn(url, login, password) {
  const answer = await fetch(`${url}/api/v1/authsessions`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ login, password }),
  });
  assert.equal(answer.status, 200, `signing in as ${login}`);
  const cookie = answer.headers.getSetCookie()[0].split(';')[0];
  return (path) => fetch(url + path, { headers: { cookie } });
}

async function checkDemo(command) {
  let demo = await startDemo(command);
  try {
    const before = await (await fetch(`${demo.url}/api/v1/demo`)).json();
    for (const [name, app] of Object.entries({
      admin: 'staff-console',
      client: 'client-portal',
      learner: 'learner-portal',
    })) {
      const { login, password } = before.accounts.find((account) => account.name === name);
      const get = await signIn(demo.url, login, password);
      const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await get('/auth')).text())[1];
      assert.match(script, new RegExp(`^/assets/${app}/`));
      const { headers } = await get(script);
      assert.match(headers.get('Cache-Control'), /immutable/);
      assert.match(headers.get('Content-Encoding'), /br|gzip/);
      const [document] = (await (await get(`/api/v1/edu-groups/${before.samples.edu_group_id}/documents`)).json())
        .items;
      assert.match(await (await get(document.file_url)).text(), /^%PDF/);
    }
    assert.equal(await demo.stop(), 0, 'Ctrl-C ends the demo cleanly');
    demo = await startDemo(command, demo.dataDir);
    assert.deepEqual(await (await fetch(`${demo.url}/api/v1/demo`)).json(), before, 'a second start keeps the data');
  } finally {
    await demo.remove();
  }
}

/** Resolves once the process logs that it has started. */
async function startProcess(command, name, env) {
  const child = spawn(process.execPath, [command, name], { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  assert.match(String(await Promise.race([once(child.stdout, 'data'), exited])), /started/);
  return async () => assert.equal(child.kill() && (await exited)[0], 0, `SIGTERM ends ${name} cleanly`);
}

async function checkBackup(dopusk, env) {
  const [file] = /\S+\.tar\.gz/.exec(dopusk(['backup']));
  assert.match(dopusk(['verify-backup', file], {}), /Копия цела/);
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query('CREATE DATABASE restored').finally(() => client.end());
  const empty = { ...env, DATABASE_URL: new URL('/restored', env.DATABASE_URL).href };
  assert.match(dopusk(['restore', file], { ...empty, DATA_DIR: join(env.DATA_DIR, 'restored') }), /восстановлена/);
  assert.throws(() => dopusk(['restore', file], empty), /в таблице users есть записи/);
}

async function checkProduction(command) {
  const { freePort, startPrivatePostgres } = createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));
  const dataDir = temporaryDir();
  const postgres = await startPrivatePostgres(dataDir);
  const [PORT, MONITOR_PORT, WORKER_MONITOR_PORT] = [await freePort(), await freePort(), await freePort()];
  const [SESSION_SECRET, ENCRYPTION_KEY] = [32, 32].map((bytes) => randomBytes(bytes).toString('hex'));
  const env = {
    DATABASE_URL: postgres.url,
    DATA_DIR: dataDir,
    PORT,
    MONITOR_PORT,
    WORKER_MONITOR_PORT,
    PUBLIC_URL: `http://localhost:${PORT}`,
    SESSION_SECRET,
    ENCRYPTION_KEY,
  };
  const dopusk = (args, settings = env) =>
    execFileSync(process.execPath, [command, ...args], { env: settings, encoding: 'utf8', stdio: 'pipe' });
  try {
    assert.throws(() => dopusk(['serve'], {}), /DATABASE_URL.*SESSION_SECRET.*ENCRYPTION_KEY/s);
    assert.throws(() => dopusk(['serve']), /dopusk migrate/);
    dopusk(['migrate']);
    const password = /Пароль: (\S+)/.exec(dopusk(['create-admin', '--login', 'chief', '--name', 'Администратор']))[1];
    const stops = [await startProcess(command, 'serve', env), await startProcess(command, 'worker', env)];
    const get = await signIn(env.PUBLIC_URL, 'chief', password);
    assert.equal((await get('/api/v1/settings')).status, 200);
    assert.equal((await get('/api/v1/demo')).status, 404);
    for (const port of [MONITOR_PORT, WORKER_MONITOR_PORT]) {
      assert.equal((await fetch(`http://127.0.0.1:${port}/ready`)).status, 200);
      assert.match(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text(), /^dopusk_workers_alive 1$/m);
    }
    for (const stop of stops) await stop();
    await checkBackup(dopusk, env);
  } finally {
    postgres.stop();
    removeDataDir(dataDir);
  }
}

const npm = (args, cwd) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

function packInto(folder) {
  npm(['pack', '--pack-destination', folder], ROOT);
  return `./${readdirSync(folder)[0]}`;
}

function cloneInto(folder) {
  const clone = join(folder, 'dopusk.git');
  execFileSync('git', ['clone', '--quiet', '--bare', ROOT, clone]);
  return `git+${pathToFileURL(clone)}`;
}

const isFromGit = parseArgs({ options: { 'from-git': { type: 'boolean' } } }).values['from-git'];
// The checks take PostgreSQL from this checkout's own build.
if (isFromGit) serverTooling();
else await ensureBuilt();
const folder = temporaryDir();
try {
  const source = isFromGit ? cloneInto(folder) : packInto(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(['install', '--prefer-offline', source], folder);
  const command = join(folder, 'node_modules/.bin/dopusk');
  await checkDemo(command);
  await checkProduction(command);
  console.log(`The package from ${isFromGit ? 'git' : 'npm pack'} serves the demo and the production commands.`);
} finally {
  rmSync(folder, { recursive: true });
}

import { Config, connect, migrate, readLocation, SetupError, type Build, type Environment } from '#platform';
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, dataSourceFor } from '../app';
import { DEMO_ACCOUNTS } from '../demo/demo-accounts';
import { loadDemoOnce } from '../demo/load-demo';
import { startPrivatePostgres } from './postgres/private-postgres';
import { startServer } from './processes';
import { stopOnSignal } from './signals';

type Stop = () => unknown;

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function claimDataDir(dataDir: string): Stop {
  const pidFile = join(dataDir, 'demo.pid');
  mkdirSync(dataDir, { recursive: true });
  const owner = existsSync(pidFile) ? Number(readFileSync(pidFile, 'utf8')) : 0;
  if (owner && isRunning(owner)) {
    throw new SetupError(
      `Папка ${dataDir} занята другой копией (процесс ${owner}). Задайте этой копии свои DATA_DIR и PORT.`,
    );
  }
  writeFileSync(pidFile, String(process.pid));
  return () => rmSync(pidFile, { force: true });
}

/** Made once for each data folder, so that sessions and encrypted values survive a restart. */
function demoSecrets(dataDir: string): Environment {
  const file = join(dataDir, 'secrets.json');
  if (!existsSync(file)) {
    const secrets = {
      SESSION_SECRET: randomBytes(32).toString('hex'),
      ENCRYPTION_KEY: randomBytes(32).toString('hex'),
    };
    writeFileSync(file, JSON.stringify(secrets), { mode: 0o600 });
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Environment;
}

async function prepareData(config: Config): Promise<void> {
  const dataSource = await connect(dataSourceFor(config.env.DATABASE_URL));
  await migrate(dataSource);
  const context = await createContext(config, dataSource);
  await loadDemoOnce(context).finally(() => context.close());
}

function forkWorker(build: Build, env: Environment, onCrash: () => void): Stop {
  const worker = fork(join(build.dir, 'server/main.js'), ['demo-worker'], { env });
  const exited = once(worker, 'exit');
  worker.on('exit', (code, signal) => {
    if (code !== 0 && signal !== 'SIGINT' && !worker.killed) onCrash();
  });
  return () => {
    worker.kill();
    return exited;
  };
}

function printWelcome(config: Config): void {
  const accounts = DEMO_ACCOUNTS.map(
    ({ login, password, title }) => `  ${login.padEnd(14)}${password.padEnd(14)}${title}`,
  );
  const header = `  ${'Логин'.padEnd(14)}${'Пароль'.padEnd(14)}Кто это`;
  console.log(
    [
      '',
      `Допуск работает: ${config.publicUrl}`,
      '',
      header,
      ...accounts,
      '',
      `Данные хранятся в ${config.dataDir}. Остановить: Ctrl-C.`,
    ].join('\n'),
  );
}

export async function runDemo(build: Build): Promise<void> {
  const { port, dataDir } = readLocation(process.env);
  const stops = [claimDataDir(dataDir)];
  const stopAll = async () => {
    for (let stop = stops.pop(); stop; stop = stops.pop()) await stop();
  };

  async function start(): Promise<void> {
    const env: Environment = {
      PUBLIC_URL: `http://localhost:${port}`,
      SCORM_URL: process.env.PUBLIC_URL?.includes('//127.0.0.1')
        ? `http://localhost:${port}`
        : `http://127.0.0.1:${port}`,
      LOG_LEVEL: 'warn',
      // It runs beside a browser and an editor, to which it should not give way.
      WORKER_NICENESS: '0',
      ...demoSecrets(dataDir),
      ...process.env,
    };
    if (!env.DATABASE_URL) {
      console.log('Запускаем PostgreSQL…');
      const postgres = await startPrivatePostgres(dataDir);
      stops.push(() => postgres.stop());
      env.DATABASE_URL = postgres.url;
    }
    const config = new Config(env, build, true);
    console.log('Готовим базу данных…');
    await prepareData(config);
    const server = await startServer(config);
    stops.push(
      () => server.close(),
      forkWorker(build, env, () => exit(1)),
    );
    printWelcome(config);
  }

  // Ctrl-C during the start waits for it, so that whatever was started is also stopped.
  const exit = stopOnSignal(() => starting.catch(() => undefined).then(stopAll));
  const starting = start();
  await starting.catch(async (error: unknown) => {
    await stopAll();
    throw error;
  });
}

import { SetupError } from '#platform';
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { findBinaries } from './binaries';
import { clusterOwner, giveTo, makeClusterHome, reachableBinaries } from './cluster-owner';

const USER = 'dopusk';
const LOCALE = [
  '-E',
  'UTF8',
  `--locale=${process.platform === 'linux' ? 'C.UTF-8' : 'C'}`,
  '--locale-provider=icu',
  '--icu-locale=ru-RU',
];

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/**
 * A cluster under `dataDir`, on a free loopback port and behind a password.
 * `pg_ctl` detaches it from the terminal, so Ctrl-C reaches the application first.
 */
export async function startPrivatePostgres(
  dataDir: string,
  settings: string[] = [],
): Promise<{ url: string; stop(mode?: 'fast' | 'immediate'): void; start(): void }> {
  const owner = clusterOwner();
  mkdirSync(dataDir, { recursive: true });
  makeClusterHome(owner, join(dataDir, 'postgres'));
  const home = realpathSync(join(dataDir, 'postgres'));
  const cluster = join(home, 'cluster');
  const passwordFile = join(home, 'password');
  const logFile = join(home, 'server.log');
  const major = existsSync(cluster) ? Number(readFileSync(join(cluster, 'PG_VERSION'), 'utf8')) : undefined;
  const bin = reachableBinaries(owner, findBinaries(major));

  const attempt = (program: string, args: string[]) =>
    spawnSync(join(bin, program), args, { ...owner, cwd: home, encoding: 'utf8' });
  function run(program: string, args: string[]): void {
    const { status, stderr, error } = attempt(program, args);
    if (status !== 0)
      throw new SetupError(
        `PostgreSQL: ${program} завершился с ошибкой.\n${error?.message ?? stderr}\nЖурнал: ${logFile}`,
      );
  }
  function stop(mode = 'fast'): void {
    if (attempt('pg_ctl', ['status', '-D', cluster]).status === 0) run('pg_ctl', ['stop', '-D', cluster, '-m', mode]);
  }

  if (!major) {
    // Built aside and renamed, so that an interrupted first start leaves no half-made cluster.
    const draft = `${cluster}.new`;
    rmSync(draft, { recursive: true, force: true });
    writeFileSync(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600 });
    giveTo(owner, passwordFile);
    run('initdb', ['-D', draft, '-U', USER, '--auth=scram-sha-256', `--pwfile=${passwordFile}`, ...LOCALE]);
    renameSync(draft, cluster);
  }
  // A copy that was killed leaves its server running.
  stop();
  const port = await freePort();
  const options = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
  const flags = options.map((option) => `-c ${option}`).join(' ');
  const start = () => run('pg_ctl', ['start', '-D', cluster, '-w', '-l', logFile, '-o', flags]);
  start();
  return { url: `postgres://${USER}:${readFileSync(passwordFile, 'utf8')}@127.0.0.1:${port}/postgres`, stop, start };
}

import { SetupError } from '#platform';
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, cpSync, existsSync, mkdirSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Binaries } from './binaries';

/** Where root keeps what the cluster's user could not reach in its usual place, such as under /root. */
const SHARED_DIR = '/var/lib/dopusk-demo';

/** Empty for an ordinary user, who runs PostgreSQL as themselves. */
export type Owner = { uid: number; gid: number } | Record<string, never>;

/** PostgreSQL refuses to run as root. */
export function clusterOwner(): Owner {
  if (process.getuid?.() !== 0) return {};
  for (const name of ['postgres', 'nobody']) {
    const idOf = (flag: string) => Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout);
    if (idOf('-u')) return { uid: idOf('-u'), gid: idOf('-g') };
  }
  throw new SetupError('PostgreSQL нельзя запускать от root, а пользователей postgres и nobody в системе нет.');
}

const canReach = (owner: Owner, path: string) =>
  !('uid' in owner) || spawnSync('test', ['-x', path], { ...owner, cwd: '/' }).status === 0;

export function giveTo(owner: Owner, path: string): void {
  if ('uid' in owner) chownSync(path, owner.uid, owner.gid);
}

/** Makes the folder, or a link to one elsewhere if its owner could not get to it. */
export function makeClusterHome(owner: Owner, home: string): void {
  if (existsSync(home)) return;
  const place = canReach(owner, dirname(home)) ? home : join(SHARED_DIR, randomUUID());
  mkdirSync(dirname(place), { recursive: true });
  mkdirSync(place, { mode: 0o700 });
  giveTo(owner, place);
  if (place !== home) symlinkSync(place, home);
}

export function reachableBinaries(owner: Owner, { dir, major }: Binaries): string {
  if (canReach(owner, dir)) return dir;
  const copy = join(SHARED_DIR, `postgresql-${major}`);
  if (!existsSync(copy)) {
    const draft = `${copy}-${randomUUID()}`;
    cpSync(dirname(dir), draft, { recursive: true, verbatimSymlinks: true });
    renameSync(draft, copy);
  }
  return join(copy, 'bin');
}

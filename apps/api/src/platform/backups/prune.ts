import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, later } from '../clock/clock';
import type { BackupRun } from './backup-run.entity';

/** Removes only files that these runs wrote. The newest of them and the newest good one stay, however old. */
export async function pruneBackups(folder: string, runs: BackupRun[], now: Date, keepDays: number): Promise<void> {
  const names = new Set(await readdir(folder));
  const present = runs.filter(({ name }) => names.has(name)).sort((a, b) => b.id - a.id);
  const kept = [present[0], present.find(({ size, error }) => size !== null && error === null)];
  const oldest = later(now, -keepDays * DAY);
  for (const run of present) if (run.created_at < oldest && !kept.includes(run)) await rm(join(folder, run.name));
}

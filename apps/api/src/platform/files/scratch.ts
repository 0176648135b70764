import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, later } from '../clock/clock';
import type { Config } from '../config/config';

const folderOf = (config: Config) => join(config.dataDir, 'uploads');

/** A place on this process's own disk, for one request or one try of a job. What others must see goes to `BlobStore`. */
export const scratchPath = (config: Config) => join(folderOf(config), randomUUID());

/** Removes what killed processes left. Newer entries may belong to another process on the same disk. */
export async function clearOldScratch(config: Config, now: Date): Promise<void> {
  for (const name of await readdir(folderOf(config)).catch(() => [])) {
    const path = join(folderOf(config), name);
    const entry = await stat(path).catch(() => null);
    if (entry && entry.mtime < later(now, -DAY)) await rm(path, { recursive: true, force: true }).catch(() => null);
  }
}

import { DAY, later } from '#platform';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** A killed process leaves its uploads behind. Fresh ones may be those of another that shares the folder. */
export async function removeAbandonedUploads(dataDir: string, now: Date): Promise<void> {
  const folder = join(dataDir, 'uploads');
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(folder, name);
      if ((await stat(path)).mtime < later(now, -DAY)) await rm(path, { recursive: true });
    }),
  );
}

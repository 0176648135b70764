import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Config } from '../config/config';

export abstract class BlobStore {
  abstract put(key: string, body: Buffer): Promise<void>;
  abstract get(key: string): Promise<Buffer>;
}

@Injectable()
export class DiskBlobStore implements BlobStore {
  constructor(private readonly config: Config) {}

  async put(key: string, body: Buffer): Promise<void> {
    const path = this.pathOf(key);
    const draft = `${path}.${randomUUID()}.tmp`;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    try {
      // Renaming a flushed file is atomic, so a crash never leaves half of one under its key.
      await writeFile(draft, body, { flush: true });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  }

  get(key: string): Promise<Buffer> {
    return readFile(this.pathOf(key));
  }

  private pathOf(key: string): string {
    return join(this.config.dataDir, 'files', key.slice(0, 2), key);
  }
}

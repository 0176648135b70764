import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type { ObjectType } from 'typeorm';
import type { Row } from '../database/columns';
import { Database } from '../database/database';
import { BlobStore } from './blob-store';
import type { Download } from './download';
import { StoredFile } from './stored-file.entity';

/** Files have no address of their own: each is served by the record that owns it, after that record's access check. */
@Injectable()
export class Files {
  constructor(
    private readonly db: Database,
    private readonly blobs: BlobStore,
  ) {}

  async save({ name, type, body }: Download): Promise<StoredFile> {
    const sha256 = createHash('sha256').update(body).digest('hex');
    await this.blobs.put(sha256, body);
    return this.db.insert(StoredFile, { name, type, size: body.length, sha256 });
  }

  async read(id: number): Promise<Download> {
    const { name, type, sha256 } = await this.db.repo(StoredFile).findOneByOrFail({ id });
    return { name, type, body: await this.blobs.get(sha256) };
  }

  /** A record's file, made once by whoever asks first: its job, or a user who was quicker than the job. */
  async madeOnce<Owner extends Row & { file_id: number | null }>(
    owner: Owner,
    make: () => Promise<Download>,
  ): Promise<Download> {
    const fileId =
      owner.file_id ??
      (await this.db.transaction(async () => {
        const locked = await this.db.lock(owner.constructor as ObjectType<Owner>, owner.id);
        if (locked.file_id) return locked.file_id;
        const { id } = await this.save(await make());
        await this.db.update(locked, { file_id: id } as Partial<Owner>);
        return id;
      }));
    return this.read(fileId);
  }
}

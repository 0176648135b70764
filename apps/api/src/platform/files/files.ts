import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ObjectType } from 'typeorm';
import { MINUTE } from '../clock/clock';
import type { Row } from '../database/columns';
import { Database } from '../database/database';
import { Every, Handles, JobKind } from '../jobs/job-kinds';
import { Jobs } from '../jobs/jobs';
import { ERASURE_LOCK, ListsBlobs } from './blob-references';
import { BlobStore } from './blob-store';
import type { Download, StreamedDownload } from './download';
import { PostponedErasure } from './postponed-erasure.entity';
import { StoredFile } from './stored-file.entity';

/** A file that waits on disk, such as a large upload. */
export interface LocalFile {
  name: string;
  path: string;
  size: number;
}

const ERASE_CONTENT = new JobKind<{ sha256: string }>('erase-file-content');

/** Files have no address of their own: each is served by the record that owns it, after that record's access check. */
@Injectable()
export class Files {
  constructor(
    private readonly db: Database,
    private readonly blobs: BlobStore,
    private readonly jobs: Jobs,
  ) {}

  save({ name, type, body }: Download): Promise<StoredFile> {
    const sha256 = createHash('sha256').update(body).digest('hex');
    return this.store({ name, type, size: body.length, sha256 }, () => body);
  }

  async saveLocal({ name, path, size }: LocalFile, type: string): Promise<StoredFile> {
    const hash = createHash('sha256');
    await pipeline(createReadStream(path), hash);
    return this.store({ name, type, size, sha256: hash.digest('hex') }, () => createReadStream(path));
  }

  /** Another record's own file with the same content, which is stored once. */
  async copy(id: number): Promise<StoredFile> {
    const { name, type, size, sha256 } = await this.db.repo(StoredFile).findOneByOrFail({ id });
    return this.db.insert(StoredFile, { name, type, size, sha256 });
  }

  async read(id: number): Promise<Download> {
    const { name, type, sha256 } = await this.db.repo(StoredFile).findOneByOrFail({ id });
    return { name, type, body: await this.blobs.get(sha256) };
  }

  async stream(id: number): Promise<StreamedDownload> {
    const { name, type, size, sha256 } = await this.db.repo(StoredFile).findOneByOrFail({ id });
    return { name, type, size, version: sha256, open: (range) => this.blobs.open(sha256, range) };
  }

  /** For a file that nothing refers to any more. Its content goes after the commit, unless another file shares it. */
  async remove(id: number): Promise<void> {
    const { sha256 } = await this.db.repo(StoredFile).findOneByOrFail({ id });
    await this.db.repo(StoredFile).delete(id);
    await this.jobs.start(null, ERASE_CONTENT, { sha256 });
  }

  @Handles(ERASE_CONTENT)
  eraseUnshared({ sha256 }: typeof ERASE_CONTENT.payload): Promise<void> {
    return this.erase(sha256);
  }

  /** Removes a key of the blob store, unless a file has that content. While a backup runs, it is only noted for later. */
  async erase(key: string): Promise<void> {
    if (!(await this.tryErase(key))) await this.db.insert(PostponedErasure, { key });
  }

  @Every(MINUTE, 'erase-postponed')
  async erasePostponed(): Promise<void> {
    for (const { id, key } of await this.db.repo(PostponedErasure).find()) {
      if (!(await this.tryErase(key))) return;
      await this.db.repo(PostponedErasure).delete(id);
    }
  }

  @ListsBlobs()
  storedContents(): string {
    return 'SELECT sha256 FROM files';
  }

  /** A record's file, stored once by whoever makes it first: its job, or a user who was quicker than the job. */
  async madeOnce<Owner extends Row & { file_id: number | null }>(
    owner: Owner,
    make: () => Promise<Download>,
  ): Promise<Download> {
    if (owner.file_id) return this.read(owner.file_id);
    // Before the lock, so that no connection is held while the paper waits for a thread.
    const made = await make();
    const fileId = await this.db.transaction(async () => {
      const locked = await this.db.lock(owner.constructor as ObjectType<Owner>, owner.id);
      if (locked.file_id) return locked.file_id;
      const { id } = await this.save(made);
      await this.db.update(locked, { file_id: id } as Partial<Owner>);
      return id;
    });
    return this.read(fileId);
  }

  private tryErase(key: string): Promise<boolean> {
    return this.db.transaction(async () => {
      const free = await this.db.sql('SELECT WHERE pg_try_advisory_xact_lock_shared(hashtextextended($1, 0))', [
        ERASURE_LOCK,
      ]);
      if (free.length === 0) return false;
      await this.db.lockName(lockOf(key));
      if (!(await this.db.repo(StoredFile).existsBy({ sha256: key }))) await this.blobs.remove(key);
      return true;
    });
  }

  private store(file: Omit<StoredFile, keyof Row>, content: () => Buffer | Readable): Promise<StoredFile> {
    return this.db.transaction(async () => {
      await this.db.shareName(lockOf(file.sha256));
      await this.blobs.put(file.sha256, content());
      return this.db.insert(StoredFile, file);
    });
  }
}

/** Keeps erasure away from content that is being saved. Contents share 256 locks, so bulk saves stay within PostgreSQL's table of them. */
const lockOf = (sha256: string) => `file-content:${sha256.slice(0, 2)}`;

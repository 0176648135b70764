import {
  AppError,
  Audit,
  BlobStore,
  chunksOf,
  Clock,
  Config,
  Database,
  Files,
  found,
  Handles,
  JobKind,
  Jobs,
  ListsBlobs,
  scratchPath,
  type Actor,
  type Download,
  type JobOutcome,
  type JobRun,
  type LocalFile,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ScormFile, ScormPackage } from './scorm-package.entity';
import { ERASE_FOLDER, NO_PACKAGE, ScormService } from './scorm.service';
import { folderKey, unpack } from './unpack';

interface Upload {
  actor: Actor;
  folder: string;
  file_name: string;

  replaces?: number;
}

const UNPACK = new JobKind<Upload>('unpack-scorm');
const FILES_PER_INSERT = 2000;

const zipKey = (folder: string) => `scorm-uploads/${folder}`;

@Injectable()
export class ScormUploads {
  constructor(
    private readonly db: Database,
    private readonly packages: ScormService,
    private readonly blobs: BlobStore,
    private readonly files: Files,
    private readonly jobs: Jobs,
    private readonly audit: Audit,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async start(actor: Actor, file: LocalFile, replaces?: number): Promise<{ job_id: number }> {
    if (replaces) await this.packages.get(replaces);
    this.packages.requireHost();
    const folder = randomUUID();
    await this.blobs.put(zipKey(folder), createReadStream(file.path));
    return this.jobs
      .start(actor, UNPACK, { actor, folder, file_name: file.name, replaces })
      .catch(async (error: unknown) => {
        await this.blobs.remove(zipKey(folder));
        throw error;
      });
  }

  /** With no job, for a small package that the product brings itself. */
  async addAtOnce(actor: Actor, { name, body }: Download): Promise<ScormPackage> {
    const folder = randomUUID();
    await this.blobs.put(zipKey(folder), body);
    const upload = { actor, folder, file_name: name };
    return this.install(upload, { progress: () => Promise.resolve() }).finally(() => this.blobs.remove(zipKey(folder)));
  }

  @Handles(UNPACK)
  async unpack(upload: Upload, run: JobRun): Promise<JobOutcome> {
    const { folder } = upload;
    const stored = () => this.db.repo(ScormPackage).findOneBy({ folder });
    try {
      const { id, name } = (await stored()) ?? (await this.install(upload, run));
      await this.files.erase(zipKey(folder));
      return { message: `Пакет «${name}» загружен.`, result: { scorm_id: id } };
    } catch (error) {
      if (error instanceof AppError || run.isLastTry) {
        if (!(await stored())) await this.blobs.remove(folderKey(folder));
        await this.files.erase(zipKey(folder));
      }
      throw error;
    }
  }

  /** An upload that a restored installation still has to unpack. */
  @ListsBlobs()
  waitingZips(): string {
    return `SELECT '${zipKey('')}' || (payload->>'folder') FROM jobs
      WHERE kind = '${UNPACK.name}' AND status IN ('queued', 'running')
        AND NOT EXISTS (SELECT FROM scorm_packages WHERE folder = payload->>'folder')`;
  }

  private async install(
    { actor, folder, file_name, replaces }: Upload,
    run: Pick<JobRun, 'progress'>,
  ): Promise<ScormPackage> {
    const { title, files, ...manifest } = await this.withLocalZip(folder, (path) =>
      unpack(path, folder, this.blobs, run),
    );
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const fields = { ...manifest, folder, file_name, size, files_count: files.length };
    return this.db.transaction(async () => {
      const scorm = replaces
        ? await this.replace(actor, replaces, fields)
        : await this.audit.insert(actor, ScormPackage, { ...fields, name: title ?? file_name.replace(/\.zip$/i, '') });
      const rows = files.map((file) => ({ ...file, scorm_id: scorm.id }));
      for (const chunk of chunksOf(rows, FILES_PER_INSERT)) await this.db.repo(ScormFile).insert(chunk);
      return scorm;
    });
  }

  private async replace(actor: Actor, id: number, fields: Partial<ScormPackage>): Promise<ScormPackage> {
    const scorm = found(await this.packages.lock(id), NO_PACKAGE);
    await this.jobs.start(null, ERASE_FOLDER, { folder: scorm.folder });
    await this.db.repo(ScormFile).delete({ scorm_id: id });
    return this.audit.update(actor, scorm, { ...fields, replaced_at: this.clock.now() });
  }

  /** A zip is read from its end, and the store gives only streams. */
  private async withLocalZip<Result>(folder: string, work: (path: string) => Promise<Result>): Promise<Result> {
    const path = scratchPath(this.config);
    await mkdir(dirname(path), { recursive: true });
    try {
      await writeFile(path, await this.blobs.open(zipKey(folder)));
      return await work(path);
    } finally {
      await rm(path, { force: true });
    }
  }
}

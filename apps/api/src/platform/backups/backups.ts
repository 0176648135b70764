import { Injectable } from '@nestjs/common';
import { existsSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Client } from 'pg';
import { DataSource, IsNull, Not } from 'typeorm';
import { Clock } from '../clock/clock';
import { Config, SetupError } from '../config/config';
import { Database } from '../database/database';
import { MethodFinder } from '../events/method-finder';
import { BLOB_REFERENCES } from '../files/blob-references';
import { BlobStore } from '../files/blob-store';
import { randomCode } from '../secrets/vault';
import { describeLoss, FORMAT, keyCheckOf, readBackup, type BackupContents } from './backup-contents';
import { writeItems } from './backup-file';
import { BackupRun } from './backup-run.entity';
import { hasUnknownMigration, NO_TIME_LIMITS, valuesOf } from './catalog';
import { explainFailure } from './file-errors';
import { pruneBackups } from './prune';
import { appliedMigrations, snapshotItems } from './snapshot';

interface Request {
  /** A file or an existing folder. Without it the backup is a routine one, in `BACKUP_DIR`. */
  to?: string;
  signal?: AbortSignal;
}

type Place = Pick<BackupRun, 'folder' | 'name' | 'is_routine'>;

const INTERRUPTED = 'Копирование прервано: процесс был остановлен или потерял связь с базой.';

export const pathOfBackup = ({ folder, name }: Place) => join(folder, name);
const draftOf = (place: Place) => `${pathOfBackup(place)}.partial`;

/** A rename outlasts a power cut only once its folder is flushed. Some file systems cannot do that. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

@Injectable()
export class Backups {
  constructor(
    private readonly db: Database,
    private readonly dataSource: DataSource,
    private readonly blobs: BlobStore,
    private readonly finder: MethodFinder,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  get folder(): string {
    return resolve(this.config.env.BACKUP_DIR ?? join(this.config.dataDir, 'backups'));
  }

  /** The last run, which may have failed or still be going. */
  latest(): Promise<BackupRun | null> {
    return this.db.repo(BackupRun).findOne({ where: {}, order: { id: 'DESC' } });
  }

  latestGood(): Promise<BackupRun | null> {
    return this.db.repo(BackupRun).findOne({ where: { size: Not(IsNull()), error: IsNull() }, order: { id: 'DESC' } });
  }

  /** A failure does not throw: it is the `error` of the run. */
  async make(request: Request = {}): Promise<BackupRun> {
    const run = await this.makeIf(() => Promise.resolve(true), request);
    if (!run) throw new SetupError('Резервное копирование уже идёт. Дождитесь его конца.');
    return run;
  }

  /** One backup runs at a time among all processes, and `isWanted` is asked in its turn. Null if none was made. */
  async makeIf(isWanted: () => Promise<boolean>, request: Request): Promise<BackupRun | null> {
    const client = new Client({ connectionString: this.config.env.DATABASE_URL, keepAlive: true });
    // A lost connection fails the statement that needs it.
    await client.on('error', () => undefined).connect();
    try {
      await client.query(NO_TIME_LIMITS);
      const [isFree] = await valuesOf<boolean>(client, `SELECT pg_try_advisory_lock(hashtextextended('backup', 0))`);
      if (!isFree) return null;
      await this.closeInterrupted();
      return (await isWanted()) ? await this.run(client, request) : null;
    } finally {
      await client.end();
    }
  }

  private async closeInterrupted(): Promise<void> {
    for (const run of await this.db.repo(BackupRun).findBy({ finished_at: IsNull() }))
      await this.fail(run, INTERRUPTED);
  }

  private async fail(run: BackupRun, error: string): Promise<void> {
    await rm(draftOf(run)).catch(() => undefined);
    await this.db.update(run, { finished_at: this.clock.now(), error });
  }

  private async run(client: Client, { to, signal }: Request): Promise<BackupRun> {
    const run = await this.db.insert(BackupRun, { ...this.placeFor(to), finished_at: null, size: null, error: null });
    try {
      const contents = await this.write(client, run, signal);
      const { size } = await stat(pathOfBackup(run));
      await this.db.update(run, { finished_at: new Date(contents.finished_at), size, error: describeLoss(contents) });
    } catch (error) {
      await this.fail(run, explainFailure(error).message);
    }
    // After a failure too, which a full disk may have caused.
    if (run.is_routine) await this.prune(run);
    return run;
  }

  private async prune(last: BackupRun): Promise<void> {
    const runs = await this.db.repo(BackupRun).findBy({ folder: last.folder, is_routine: true });
    await pruneBackups(last.folder, runs, this.clock.now(), this.config.env.BACKUP_KEEP_DAYS).catch((error: unknown) =>
      this.db.update(last, {
        error: last.error ?? `Копия сделана, но старые не удалены. ${explainFailure(error).message}`,
      }),
    );
  }

  private placeFor(to?: string): Place {
    const stamp = this.clock
      .now()
      .toISOString()
      .replace(/[-:]|\.\d+/g, '');
    const name = `dopusk-${stamp}-${randomCode(4)}.tar.gz`;
    if (!to) return { folder: this.folder, name, is_routine: true };
    const path = resolve(to);
    const isFolder = to.endsWith('/') || (existsSync(path) && statSync(path).isDirectory());
    return {
      ...(isFolder ? { folder: path, name } : { folder: dirname(path), name: basename(path) }),
      is_routine: false,
    };
  }

  /** The file gets its name only when it has been flushed and read back. */
  private async write(client: Client, run: BackupRun, signal?: AbortSignal): Promise<BackupContents> {
    const { blobs, clock, config } = this;
    const path = pathOfBackup(run);
    if (existsSync(path)) throw new SetupError(`Файл ${path} уже есть. Укажите другое имя.`);
    if (hasUnknownMigration(this.dataSource, await appliedMigrations(client)))
      throw new SetupError('База данных новее этой версии Допуска. Сделайте копию той версией, что с ней работает.');
    const blobQueries = (await Promise.all(this.finder.marked(BLOB_REFERENCES).map(({ call }) => call()))) as string[];
    const items = snapshotItems(
      { client, blobs, blobQueries, clock },
      {
        format: FORMAT,
        version: config.build.version,
        created_at: run.created_at.toISOString(),
        run_id: run.id,
        public_url: config.publicUrl,
        key_check: keyCheckOf(config.env.ENCRYPTION_KEY),
      },
    );
    await mkdir(run.folder, { recursive: true, mode: 0o700 });
    await writeItems(draftOf(run), items, signal);
    const contents = await readBackup(draftOf(run), { signal });
    await rename(draftOf(run), path);
    await flushFolder(run.folder);
    return contents;
  }
}

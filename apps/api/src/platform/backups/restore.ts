import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { ClientBase } from 'pg';
import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { SetupError, type Config } from '../config/config';
import { nullIfMissing, type BlobStore } from '../files/blob-store';
import { describeLoss, madeByNewer, readBackup, requireSameKey, type BackupContents } from './backup-contents';
import { hasUnknownMigration, NO_TIME_LIMITS, storedColumns } from './catalog';
import { dropUnusedSchema, requireEmptyDatabase } from './empty-database';
import { explainFailure } from './file-errors';
import { copyRows, refillTables, setSequences } from './load-tables';

/** Lies in the store while a restore writes to it, so that one which was killed can be run again over its leftovers. */
const MARK = 'restore/unfinished';

export interface Installation {
  config: Config;
  dataSource: DataSource;
  blobs: BlobStore;
}

export interface Restored extends BackupContents {
  /** Migrations that the backup was too old to have. */
  migrated: string[];
  /** Tables that someone had added beside the application's. They stay in the backup. */
  skipped: string[];
}

const markOf = ({ key_check, created_at }: BackupContents) => `${key_check} ${created_at}`;

function requireCompatible(backup: BackupContents, { config, dataSource }: Installation): void {
  const releaseOf = (version: string) => version.replace(/[-+].*/, '');
  const isNewer = releaseOf(backup.version).localeCompare(releaseOf(config.build.version), 'en', { numeric: true }) > 0;
  if (isNewer || hasUnknownMigration(dataSource, backup.migrations)) throw madeByNewer(backup.version);
  requireSameKey(backup, config.env.ENCRYPTION_KEY);
}

/** Two installations on one store would erase each other's files. */
async function requireEmptyStore(blobs: BlobStore, backup: BackupContents): Promise<void> {
  const mark = await blobs.get(MARK).catch(nullIfMissing);
  if (mark?.toString() === markOf(backup)) return;
  for await (const key of blobs.keys())
    throw new SetupError(
      `Хранилище файлов не пусто: в нём есть ${key}. Укажите новую папку DATA_DIR или пустой S3_BUCKET.`,
    );
}

class Restore {
  private readonly written: string[] = [];

  constructor(
    private readonly path: string,
    private readonly target: Installation,
    private readonly runner: QueryRunner,
    private readonly client: ClientBase,
    private readonly signal?: AbortSignal,
  ) {}

  async run(): Promise<Restored> {
    const { client, runner, target, signal } = this;
    await client.query(NO_TIME_LIMITS);
    await requireEmptyDatabase(client, target.dataSource);
    const backup = await readBackup(this.path, { signal });
    requireCompatible(backup, target);

    await runner.startTransaction();
    let restored: Restored;
    try {
      await client.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
      await dropUnusedSchema(client, target.dataSource);
      await requireEmptyStore(target.blobs, backup);
      restored = await this.fill(backup);
      signal?.throwIfAborted();
      await target.blobs.remove(MARK);
    } catch (error) {
      // The first error is the one to report. What these leave behind does not stop another try.
      await this.removeWritten().catch(() => undefined);
      await runner.rollbackTransaction().catch(() => undefined);
      throw error;
    }
    // Outside the `try`: a commit whose answer was lost may have happened, and then needs its files.
    await runner.commitTransaction();
    return restored;
  }

  /** Builds the schema that the backup had, fills it, and migrates on from there. */
  private async fill(backup: BackupContents): Promise<Restored> {
    const { client, signal } = this;
    const executor = new MigrationExecutor(this.target.dataSource, this.runner);
    const pending = await executor.getPendingMigrations();
    for (const migration of backup.migrations.flatMap((name) => pending.filter((known) => known.name === name)))
      await executor.executeMigration(migration);

    const tables = Object.keys(await storedColumns(client));
    await this.put(MARK, Buffer.from(markOf(backup)));
    const loaded = await refillTables(client, tables, () =>
      readBackup(this.path, {
        signal,
        table: (name, rows) =>
          tables.includes(name) ? copyRows(client, name, backup.columns[name] ?? [], rows) : Promise.resolve(),
        file: (key, content) => this.put(key, Readable.from(content, { objectMode: false })),
      }),
    );
    if (markOf(loaded) !== markOf(backup)) throw new SetupError('Файл копии заменили во время восстановления.');
    await setSequences(client, backup.sequences);
    await this.finishOwnRun(backup);

    const migrated = (await executor.executePendingMigrations()).map(({ name }) => name);
    return { ...backup, migrated, skipped: Object.keys(backup.columns).filter((name) => !tables.includes(name)) };
  }

  private async finishOwnRun(backup: BackupContents): Promise<void> {
    const { size } = await stat(this.path);
    await this.client.query('UPDATE backup_runs SET finished_at = $2, size = $3, error = $4 WHERE id = $1', [
      backup.run_id,
      backup.finished_at,
      size,
      describeLoss(backup),
    ]);
  }

  private put(key: string, body: Buffer | Readable): Promise<void> {
    this.written.push(key);
    return this.target.blobs.put(key, body);
  }

  /** The mark was written first, and goes last. */
  private async removeWritten(): Promise<void> {
    for (const key of this.written.reverse()) await this.target.blobs.remove(key);
  }
}

/** All or nothing. The whole backup is checked before anything is written. */
export async function restoreBackup(path: string, target: Installation, signal?: AbortSignal): Promise<Restored> {
  const runner = target.dataSource.createQueryRunner();
  try {
    return await new Restore(path, target, runner, (await runner.connect()) as ClientBase, signal).run();
  } catch (error) {
    throw explainFailure(error);
  } finally {
    await runner.release();
  }
}

import {
  Backups,
  blobStoreFor,
  connect,
  describeLoss,
  explainFailure,
  pathOfBackup,
  readBackup,
  requireSameKey,
  restoreBackup,
  SetupError,
  type BackupContents,
  type Config,
} from '#platform';
import { createContext, dataSourceFor } from '../app';

function optionalPath([path, ...rest]: string[], usage: string): string | undefined {
  if (rest.length > 0 || path === '' || path?.startsWith('-')) throw new SetupError(`Использование: dopusk ${usage}`);
  return path;
}

function requiredPath(args: string[], command: string): string {
  const path = optionalPath(args, `${command} <файл>`);
  if (!path) throw new SetupError(`Укажите файл копии: dopusk ${command} <файл>`);
  return path;
}

/** Lets the work clean up after itself. A second Ctrl-C ends the process at once. */
function abortOnSignal(): AbortSignal {
  const controller = new AbortController();
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(event, () => controller.abort());
  return controller.signal;
}

function describe(backup: BackupContents): string {
  const rows = Object.values(backup.rows).reduce((sum, count) => sum + count, 0);
  const made = `Сделана ${backup.created_at} версией ${backup.version} на ${backup.public_url}.`;
  return `${made} Строк: ${rows}, файлов: ${backup.files}.`;
}

/** It does not ask for a current schema, so that a backup can still be made between installing a version and migrating. */
export async function runBackup(config: Config, args: string[]): Promise<void> {
  const to = optionalPath(args, 'backup [файл или папка]');
  const dataSource = await connect(dataSourceFor(config.env.DATABASE_URL));
  if ((await dataSource.query<unknown[]>(`SELECT WHERE to_regclass('backup_runs') IS NULL`)).length > 0) {
    await dataSource.destroy();
    throw new SetupError('В этой базе нет данных Допуска. Проверьте DATABASE_URL или выполните dopusk migrate.');
  }
  const app = await createContext(config, dataSource);
  const run = await app
    .get(Backups)
    .make({ to, signal: abortOnSignal() })
    .finally(() => app.close());
  if (run.size !== null) console.log(`Копия записана и проверена: ${pathOfBackup(run)}`);
  if (run.error) throw new SetupError(run.size === null ? `Копия не сделана. ${run.error}` : run.error);
  console.log('Чтобы её восстановить, понадобится ENCRYPTION_KEY: храните его отдельно от копии.');
}

/** Needs no settings, so it runs wherever the copies are kept. */
export async function runVerifyBackup(args: string[]): Promise<void> {
  const backup = await readBackup(requiredPath(args, 'verify-backup')).catch((error: unknown) => {
    throw explainFailure(error);
  });
  console.log(`Копия цела. ${describe(backup)}`);
  const key = process.env.ENCRYPTION_KEY;
  if (key) requireSameKey(backup, key);
  console.log(key ? 'ENCRYPTION_KEY к ней подходит.' : 'ENCRYPTION_KEY не задан и не проверен.');
  const loss = describeLoss(backup);
  if (loss) throw new SetupError(loss);
}

export async function runRestore(config: Config, args: string[]): Promise<void> {
  const path = requiredPath(args, 'restore');
  const dataSource = await connect(dataSourceFor(config.env.DATABASE_URL));
  console.log('Проверяем и восстанавливаем копию…');
  const target = { config, dataSource, blobs: blobStoreFor(config) };
  const backup = await restoreBackup(path, target, abortOnSignal()).finally(() => dataSource.destroy());
  const notes = [
    `Копия восстановлена. ${describe(backup)}`,
    backup.migrated.length > 0 && `Выполнены миграции: ${backup.migrated.join(', ')}`,
    backup.skipped.length > 0 && `Посторонние таблицы остались только в копии: ${backup.skipped.join(', ')}`,
    describeLoss(backup),
    backup.public_url !== config.publicUrl &&
      `PUBLIC_URL другой, а QR-коды выданных документов ведут на прежний адрес.`,
    'Если прежняя установка работала и после этой копии, прочтите «After a restore» в docs/backups.md.',
  ];
  console.log(notes.filter(Boolean).join('\n'));
}

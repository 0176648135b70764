import { createHash } from 'node:crypto';
import { types } from 'pg';
import { DataSource, DefaultNamingStrategy, MigrationExecutor, type DataSourceOptions, type Table } from 'typeorm';
import { SetupError } from '../config/config';
import { GuardedClient } from './guarded-client';

export const OLDEST_POSTGRES = 15;

// A legal date must not pass through Date, where the server's time zone would move it.
types.setTypeParser(types.builtins.DATE, (text) => text);
types.setTypeParser(types.builtins.INT8, Number);

/** Constraint names that a person can read in an error. */
class ReadableNames extends DefaultNamingStrategy {
  override primaryKeyName(table: Table | string) {
    return `${this.getTableName(table)}_pk`;
  }

  override foreignKeyName(table: Table | string, columns: string[]) {
    return [this.getTableName(table), ...columns, 'fk'].join('_');
  }

  override indexName(table: Table | string, columns: string[]) {
    return [this.getTableName(table), ...columns, 'idx'].join('_');
  }

  /** TypeORM compares checks by name alone; the hash makes a changed expression show as a change. */
  override checkConstraintName(table: Table | string, expression: string) {
    const hash = createHash('sha256').update(expression).digest('hex').slice(0, 6);
    return [this.getTableName(table), /\w+/.exec(expression)?.[0], hash].join('_');
  }
}

export const createDataSource = (url: string, schema: Pick<DataSourceOptions, 'entities' | 'migrations'>) =>
  new DataSource({
    type: 'postgres',
    url,
    ...schema,
    namingStrategy: new ReadableNames(),
    installExtensions: false,
    connectTimeoutMS: 30_000,
    extra: {
      Client: GuardedClient,
      // A new connection has to prepare its statements again.
      idleTimeoutMillis: 600_000,
      // Compiling a list's many subqueries takes far longer than running them.
      options: '-c jit=off',
    },
  });

export async function connect(dataSource: DataSource): Promise<DataSource> {
  await dataSource.initialize().catch((error: Error & { code?: string }) => {
    throw new SetupError(`Не удалось подключиться к PostgreSQL по DATABASE_URL: ${error.message || error.code}`);
  });
  const [server] = await dataSource.query<{ major: number; folds_cyrillic: boolean }[]>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, lower('ЁЖ') = 'ёж' AS folds_cyrillic`,
  );
  if (server && server.major >= OLDEST_POSTGRES && server.folds_cyrillic) return dataSource;
  await dataSource.destroy();
  throw new SetupError(
    server?.folds_cyrillic
      ? `Нужен PostgreSQL ${OLDEST_POSTGRES} или новее, а подключён ${server.major}.`
      : 'База данных не различает регистр русских букв. Создайте её в UTF8 с локалью ICU ru-RU или ru_RU.UTF-8.',
  );
}

/** Returns the names of the migrations that it ran. Two processes may call it at once. */
export function migrate(dataSource: DataSource): Promise<string[]> {
  return dataSource.transaction(async (manager) => {
    await manager.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    const applied = await new MigrationExecutor(dataSource, manager.queryRunner).executePendingMigrations();
    return applied.map((migration) => migration.name);
  });
}

export async function requireMigrated(dataSource: DataSource): Promise<void> {
  if ((await new MigrationExecutor(dataSource).getPendingMigrations()).length > 0) {
    await dataSource.destroy();
    throw new SetupError('Схема базы данных устарела. Выполните dopusk migrate.');
  }
}

/** The statements that would bring the database in line with the entities; none when migrations are current. */
export async function schemaDrift(dataSource: DataSource): Promise<string[]> {
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  return upQueries.map(({ query }) => query);
}

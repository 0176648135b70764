import { escapeIdentifier, type ClientBase } from 'pg';
import type { DataSource } from 'typeorm';
import { SetupError } from '../config/config';
import { BOOKKEEPING, identifiers, OWN_SCHEMA, storedColumns, valuesOf } from './catalog';

/** With no user, nothing else can have been entered but a visitor's enquiry. */
const SIGNS_OF_USE = ['users', 'enquiries'];

const notEmpty = (cause: string) =>
  new SetupError(`База данных не пуста: ${cause}. Создайте новую и укажите её в DATABASE_URL.`);

/** An empty database has no tables, or only what `dopusk migrate` and an idle start have put there. */
export async function requireEmptyDatabase(client: ClientBase, dataSource: DataSource): Promise<void> {
  const tables = Object.keys(await storedColumns(client));
  for (const table of SIGNS_OF_USE.filter((name) => tables.includes(name))) {
    const [isUsed] = await valuesOf<boolean>(client, `SELECT EXISTS (SELECT FROM ${escapeIdentifier(table)})`);
    if (isUsed) throw notEmpty(`в таблице ${table} есть записи`);
  }
  const foreign = tables.find((table) => !dataSource.entityMetadatas.some(({ tableName }) => tableName === table));
  if (foreign) throw notEmpty(`в ней есть посторонняя таблица ${foreign}`);
}

/** Takes an unused schema away, in the caller's transaction, since a backup may need an older one. */
export async function dropUnusedSchema(client: ClientBase, dataSource: DataSource): Promise<void> {
  const tables = Object.keys(await storedColumns(client));
  if (tables.length === 0) return;
  // A server that was left running must not add a user between the check and the drop.
  await client.query(`LOCK ${identifiers(tables)}`);
  await requireEmptyDatabase(client, dataSource);
  await client.query(`DROP TABLE IF EXISTS ${identifiers([...tables, ...BOOKKEEPING])} CASCADE`);
  const functions = await valuesOf(
    client,
    `SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = ${OWN_SCHEMA}
       AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = pg_proc.oid AND deptype = 'e')`,
  );
  if (functions.length > 0) await client.query(`DROP FUNCTION ${functions.join(', ')}`);
}

// What PostgreSQL says of the application's schema. The queue has a schema of its own, which is never copied.
import { escapeIdentifier, type ClientBase } from 'pg';
import type { DataSource } from 'typeorm';

/** Running the migrations fills these again. */
export const BOOKKEEPING = ['migrations', 'typeorm_metadata'];
export const OWN_SCHEMA = 'current_schema()::regnamespace';

/** The first column of each row. */
export const valuesOf = async <Value = string>(client: ClientBase, text: string, values: unknown[] = []) =>
  (await client.query<[Value]>({ text, values, rowMode: 'array' })).rows.map(([value]) => value);

export const identifiers = (names: string[]) => names.map(escapeIdentifier).join(', ');

/** Each table with the columns that are stored by a write; generated ones are not. */
export async function storedColumns(client: ClientBase): Promise<Record<string, string[]>> {
  const { rows } = await client.query<{ name: string; columns: string[] }>(
    `SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'r' AND relname <> ALL($1)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [BOOKKEEPING],
  );
  return Object.fromEntries(rows.map(({ name, columns }) => [name, columns]));
}

export const hasUnknownMigration = (dataSource: DataSource, names: string[]) =>
  names.some((name) => !dataSource.migrations.some((known) => known.constructor.name === name));

/** A server's own limits suit requests, and would cut a long copy short. */
export const NO_TIME_LIMITS = `SELECT set_config(name, '0', false) FROM pg_settings WHERE name IN
  ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_session_timeout', 'idle_in_transaction_session_timeout')`;

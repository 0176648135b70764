import { pipeline } from 'node:stream/promises';
import { escapeIdentifier, type ClientBase } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { Item } from './backup-file';
import { identifiers, OWN_SCHEMA } from './catalog';

const OWN_TABLES = `(SELECT oid FROM pg_class WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'r')`;

/** Each gives a statement that takes an object away and one that puts it back. Keys may rest on unique indexes. */
const OBSTACLES = [
  `SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname) AS remove,
     format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass,
       CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END, tgname) AS put_back
   FROM pg_trigger WHERE tgrelid IN ${OWN_TABLES} AND NOT tgisinternal AND tgenabled <> 'D'`,
  `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
     format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS put_back
   FROM pg_constraint WHERE conrelid IN ${OWN_TABLES} AND (contype = 'f' OR NOT convalidated)`,
  `SELECT format('DROP INDEX %s', indexrelid::regclass) AS remove, pg_get_indexdef(indexrelid) AS put_back
   FROM pg_index WHERE indrelid IN ${OWN_TABLES} AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)`,
];

/**
 * Empties the tables and lets `load` fill them in any order, with no trigger adding or refusing rows. Indexes are built
 * and foreign keys checked afterwards, all at once. The tables' owner may do this; it takes no superuser.
 */
export async function refillTables<Result>(
  client: ClientBase,
  tables: string[],
  load: () => Promise<Result>,
): Promise<Result> {
  const undo: string[] = [];
  for (const query of OBSTACLES) {
    const { rows } = await client.query<{ remove: string; put_back: string }>(query);
    await client.query(rows.map(({ remove }) => remove).join(';'));
    undo.unshift(rows.map(({ put_back }) => put_back).join(';'));
  }
  // Migrations put in a few rows of their own, such as the centre's.
  await client.query(tables.map((table) => `DELETE FROM ${escapeIdentifier(table)}`).join(';'));
  const result = await load();
  for (const statements of undo) await client.query(statements);
  await client.query(`ANALYZE ${identifiers(tables)}`);
  return result;
}

export const copyRows = (client: ClientBase, table: string, columns: string[], rows: Item['content']) =>
  pipeline(rows, client.query(copyFrom(`COPY ${escapeIdentifier(table)} (${identifiers(columns)}) FROM STDIN`)));

export async function setSequences(client: ClientBase, values: Record<string, string>): Promise<void> {
  await client.query(
    `SELECT setval(oid, value::bigint) FROM pg_class JOIN jsonb_each_text($1) ON key = relname
     WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'S'`,
    [values],
  );
}

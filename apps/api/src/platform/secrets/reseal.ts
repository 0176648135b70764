import type { DataSource, EntityManager } from 'typeorm';
import { SetupError } from '../config/config';
import type { Vault } from './vault';

type Sealed = string | Buffer;

export interface Resealing {
  resealed: number;
  /** Those that open under neither key are left as they are. */
  unreadable: number;
}

/** Binary values are parts of files, each of half a megabyte. */
const BATCH = { text: 2000, bytea: 20 };

/** A column that holds what `Vault` has sealed says so in its name. */
const sealedColumns = ({ entityMetadatas }: DataSource) =>
  entityMetadatas.flatMap(({ tableName, columns }) =>
    columns
      .filter(({ databaseName }) => databaseName.startsWith('sealed'))
      .map(({ databaseName, type }) => ({ table: tableName, name: databaseName, type: type as keyof typeof BATCH })),
  );

function opened(vault: Vault, sealed: Sealed): Sealed | null {
  try {
    return typeof sealed === 'string' ? vault.open(sealed) : vault.openBytes(sealed);
  } catch {
    return null;
  }
}

async function* rowsOf(manager: EntityManager, { table, name, type }: ReturnType<typeof sealedColumns>[number]) {
  // With writers kept out, a row stays at its `ctid` until it is rewritten here.
  await manager.query(`LOCK TABLE ${table} IN EXCLUSIVE MODE`);
  await manager.query(
    `DECLARE sealed CURSOR FOR SELECT ctid, ${name} AS value FROM ${table} WHERE ${name} IS NOT NULL`,
  );
  const next = () => manager.query<{ ctid: string; value: Sealed }[]>(`FETCH ${BATCH[type]} FROM sealed`);
  for (let rows = await next(); rows.length > 0; rows = await next()) yield rows;
  await manager.query('CLOSE sealed');
}

/** Moves every stored secret from one key to another in one transaction. What is under the new key already is passed over. */
export function reseal(dataSource: DataSource, from: Vault, to: Vault): Promise<Resealing> {
  return dataSource.transaction(async (manager) => {
    const counts = { resealed: 0, unreadable: 0 };
    for (const column of sealedColumns(dataSource)) {
      for await (const rows of rowsOf(manager, column)) {
        const moved = new Map<string, Sealed>();
        for (const { ctid, value } of rows) {
          const secret = opened(from, value);
          if (secret !== null) moved.set(ctid, typeof secret === 'string' ? to.seal(secret) : to.sealBytes(secret));
          else if (opened(to, value) === null) counts.unreadable += 1;
        }
        await manager.query(
          `UPDATE ${column.table} SET ${column.name} = moved.value FROM unnest($1::tid[], $2::${column.type}[]) AS moved (at, value)
           WHERE ctid = ANY($1) AND ctid = moved.at`,
          [[...moved.keys()], [...moved.values()]],
        );
        counts.resealed += moved.size;
      }
    }
    if (counts.resealed === 0 && counts.unreadable > 0)
      throw new SetupError('OLD_ENCRYPTION_KEY не подходит к данным этой базы. Ничего не изменено.');
    return counts;
  });
}

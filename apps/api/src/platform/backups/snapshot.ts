import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { escapeIdentifier, type ClientBase } from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import type { Clock } from '../clock/clock';
import { ERASURE_LOCK } from '../files/blob-references';
import { nullIfMissing, type BlobStore } from '../files/blob-store';
import { FILES, jsonItem, SUMMARY, TABLES, type Manifest, type Summary } from './backup-contents';
import { MANIFEST, type Item } from './backup-file';
import { identifiers, storedColumns, valuesOf } from './catalog';

const KEYS_PER_FETCH = 1000;
const CONTENT_HASH = /^[0-9a-f]{64}$/;

export interface Source {
  /** A connection of its own: its locks last until it is closed. */
  client: ClientBase;
  blobs: BlobStore;
  blobQueries: string[];
  clock: Clock;
}

export const appliedMigrations = (client: ClientBase) => valuesOf(client, 'SELECT name FROM migrations ORDER BY id');

async function readSchema(client: ClientBase): Promise<Pick<Manifest, 'migrations' | 'columns' | 'sequences'>> {
  const sequences = await valuesOf<[string, string]>(
    client,
    `SELECT ARRAY[sequencename::text, last_value::text] FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename <> 'migrations_id_seq'`,
  );
  return {
    migrations: await appliedMigrations(client),
    columns: await storedColumns(client),
    sequences: Object.fromEntries(sequences),
  };
}

async function* fileItems({ client, blobs }: Source, summary: Pick<Summary, 'files' | 'lost'>): AsyncGenerator<Item> {
  async function* checked(key: string, content: Readable): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    for await (const chunk of content as AsyncIterable<Buffer>) {
      hash.update(chunk);
      yield chunk;
    }
    if (CONTENT_HASH.test(key) && hash.digest('hex') !== key) summary.lost.push(key);
  }
  // The last, empty fetch also proves that the connection, and so the hold on erasure, has lasted.
  for (let keys; (keys = await valuesOf(client, `FETCH ${KEYS_PER_FETCH} FROM blob_keys`)).length > 0;) {
    for (const key of keys) {
      const content = await blobs.open(key).catch(nullIfMissing);
      if (content) {
        summary.files++;
        yield { name: FILES + key, content: checked(key, content) };
      } else summary.lost.push(key);
    }
  }
}

/**
 * The rows of one instant, and the files to which they refer. Content is stored before its row is committed and never
 * changes, so only erasure could take a file away; that is held from before the instant.
 */
export async function* snapshotItems(
  source: Source,
  about: Omit<Manifest, 'migrations' | 'columns' | 'sequences'>,
): AsyncGenerator<Item> {
  const { client, blobQueries, clock } = source;
  await client.query(`SET datestyle = ISO; SET intervalstyle = postgres; SET extra_float_digits = 3`);
  await client.query(
    `SELECT pg_advisory_lock(hashtextextended($1, 0)), pg_advisory_lock_shared(hashtextextended('migrations', 0))`,
    [ERASURE_LOCK],
  );
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const schema = await readSchema(client);
  yield jsonItem(MANIFEST, { ...about, ...schema });

  const rows: Summary['rows'] = {};
  for (const [table, columns] of Object.entries(schema.columns)) {
    const copy = client.query(copyTo(`COPY ${escapeIdentifier(table)} (${identifiers(columns)}) TO STDOUT`));
    // Closing the connection after a failure elsewhere is an error of this stream too, when nobody reads it any more.
    yield { name: TABLES + table, content: copy.on('error', () => undefined) };
    rows[table] = copy.rowCount;
  }
  // The cursor outlives the transaction, so copying the files does not hold vacuum back.
  await client.query(
    `DECLARE blob_keys CURSOR WITH HOLD FOR SELECT DISTINCT key FROM (${blobQueries.join(' UNION ALL ')}) own (key)`,
  );
  await client.query(`COMMIT; SELECT pg_advisory_unlock_shared(hashtextextended('migrations', 0))`);

  const files = { files: 0, lost: [] };
  yield* fileItems(source, files);
  yield jsonItem(SUMMARY, { finished_at: clock.now().toISOString(), rows, ...files });
}

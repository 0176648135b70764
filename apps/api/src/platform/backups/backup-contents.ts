// What the items of a backup are: a manifest, tables, files and a summary, in this order.
import { hkdfSync } from 'node:crypto';
import { z } from 'zod';
import { SetupError } from '../config/config';
import { damaged, MANIFEST, readItems, type Item } from './backup-file';

export const FORMAT = 1;
export const TABLES = 'tables/';
export const FILES = 'files/';
export const SUMMARY = 'summary.json';

const Manifest = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  created_at: z.iso.datetime(),
  /** Its row in `backup_runs`, which the snapshot shows as still running. */
  run_id: z.int(),
  public_url: z.string(),
  key_check: z.string(),
  /** In the order in which they ran. */
  migrations: z.array(z.string()),
  columns: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string()),
});

const Summary = z.object({
  finished_at: z.iso.datetime(),
  rows: z.record(z.string(), z.int()),
  files: z.int(),
  /** Keys to which rows refer, but whose content the store had lost or spoiled. */
  lost: z.array(z.string()),
});

export type Manifest = z.infer<typeof Manifest>;
export type Summary = z.infer<typeof Summary>;
export type BackupContents = Manifest & Summary;

/** Tells whether a key is the right one, and nothing about the key. */
export const keyCheckOf = (key: string) =>
  Buffer.from(hkdfSync('sha256', key, '', 'dopusk backup key check', 16)).toString('hex');

export const jsonItem = (name: string, value: Manifest | Summary): Item => ({
  name,
  content: [Buffer.from(JSON.stringify(value))],
});

export function describeLoss({ lost }: Summary): string | null {
  if (lost.length === 0) return null;
  const keys = [...lost.slice(0, 3), ...(lost.length > 3 ? ['…'] : [])].join(', ');
  return `Копия неполная: в хранилище пропали или испорчены файлы, всего ${lost.length} (${keys}). Остальное в ней есть.`;
}

export const madeByNewer = (version: string) =>
  new SetupError(`Копия сделана более новой версией Допуска (${version}). Установите её или следующую.`);

async function readJson<Schema extends z.ZodType>({ name, content }: Item, schema: Schema): Promise<z.infer<Schema>> {
  const chunks: Buffer[] = [];
  for await (const chunk of content) chunks.push(chunk);
  let value: { format?: number; version?: string } | null = null;
  try {
    value = JSON.parse(Buffer.concat(chunks).toString()) as typeof value;
    return schema.parse(value);
  } catch {
    const { format = FORMAT, version = '?' } = value ?? {};
    throw format > FORMAT ? madeByNewer(version) : damaged(`не читается ${name}`);
  }
}

interface Reader {
  table?: (name: string, rows: Item['content']) => Promise<void>;
  file?: (key: string, content: Item['content']) => Promise<void>;
  signal?: AbortSignal;
}

/** Reads a backup to its end and throws if any of it is wrong. With no reader, that is all it does. */
export async function readBackup(path: string, reader: Reader = {}): Promise<BackupContents> {
  let manifest: Manifest | undefined;
  let summary: Summary | undefined;
  for await (const item of readItems(path)) {
    reader.signal?.throwIfAborted();
    const { name, content } = item;
    if (name === MANIFEST) manifest = await readJson(item, Manifest);
    else if (name.startsWith(TABLES)) await reader.table?.(name.slice(TABLES.length), content);
    else if (name.startsWith(FILES)) await reader.file?.(name.slice(FILES.length), content);
    else if (name === SUMMARY) summary = await readJson(item, Summary);
    else throw damaged(`в ней посторонняя запись «${name}»`);
  }
  if (!manifest || !summary) throw damaged(`в ней нет ${SUMMARY}`);
  return { ...manifest, ...summary };
}

export function requireSameKey({ key_check }: Manifest, key: string): void {
  if (key_check === keyCheckOf(key)) return;
  throw new SetupError('ENCRYPTION_KEY не тот, с которым сделана копия. Задайте ключ прежней установки.');
}

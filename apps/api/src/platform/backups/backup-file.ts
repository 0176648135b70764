// The container: a gzipped tar of named items, closed by a checksum of them all. See docs/backups.md.
import { createHash, type Hash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack, type Header } from 'tar-stream';
import { SetupError } from '../config/config';

export interface Item {
  name: string;
  content: Iterable<Buffer> | AsyncIterable<Buffer>;
}

interface Part {
  name: string;
  bytes: Buffer;
}

export const MANIFEST = 'manifest.json';
const CHECKSUM = 'checksum';
/** A tar entry states its size first, so content of unknown length goes in parts. */
const PART_BYTES = 4 * 2 ** 20;
const PART_SUFFIX = /\.part\d+$/;
/** No step is `..` and none is empty, so no name can leave its folder. */
const SAFE_NAME = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

export const damaged = (cause: string) => new SetupError(`Резервная копия повреждена: ${cause}.`);
const notABackup = () => new SetupError('Это не резервная копия Допуска, или её начало повреждено.');

const addTo = (hash: Hash, { name, bytes }: Part) => hash.update(`${name}\0${bytes.length}\0`).update(bytes);

async function* partsOf({ name, content }: Item): AsyncGenerator<Part> {
  let chunks: Buffer[] = [];
  let size = 0;
  let count = 0;
  const nextName = () => (count++ === 0 ? name : `${name}.part${String(count).padStart(6, '0')}`);
  for await (const chunk of content) {
    chunks.push(chunk);
    for (size += chunk.length; size > PART_BYTES; size -= PART_BYTES) {
      const bytes = Buffer.concat(chunks);
      chunks = [bytes.subarray(PART_BYTES)];
      yield { name: nextName(), bytes: bytes.subarray(0, PART_BYTES) };
    }
  }
  yield { name: nextName(), bytes: Buffer.concat(chunks) };
}

/** Makes a new file that only its owner can read. Each item is read to its end before the next is asked for. */
export async function writeItems(path: string, items: AsyncIterable<Item>, signal?: AbortSignal): Promise<void> {
  const tar = pack();
  const add = ({ name, bytes }: Part) =>
    new Promise<void>((resolve, reject) => {
      tar.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve())).on('error', reject);
    });
  async function fill(): Promise<void> {
    const hash = createHash('sha256');
    for await (const item of items) {
      for await (const part of partsOf(item)) {
        addTo(hash, part);
        await add(part);
      }
    }
    await add({ name: CHECKSUM, bytes: Buffer.from(hash.digest('hex')) });
    tar.finalize();
  }
  const file = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
  // eslint-disable-next-line suppressions/reasons -- tar-stream's streams work with Node's, but are typed apart
  const writing = pipeline(tar as unknown as Readable, createGzip(), file, { signal });
  const filling = fill().catch((error: Error) => tar.destroy(error));
  await writing.finally(() => filling);
}

async function openTar(path: string) {
  const file = await open(path);
  const start = Buffer.alloc(GZIP_MAGIC.length);
  await file.read(start, 0, start.length, 0).catch(async (error: unknown) => {
    await file.close();
    throw error;
  });
  const tar = extract();
  // Some browsers and file managers take the gzip off. A failure here reaches the reader through `tar`.
  const unzip = start.equals(GZIP_MAGIC) ? createGunzip() : new PassThrough();
  // eslint-disable-next-line suppressions/reasons -- tar-stream's streams work with Node's, but are typed apart
  const reading = pipeline(file.createReadStream(), unzip, tar as unknown as Writable).catch(() => undefined);
  return { tar, reading };
}

function checkHeader({ name, type, size }: Header): void {
  if (!SAFE_NAME.test(name)) throw damaged(`путь ${JSON.stringify(name)} недопустим или ведёт за её пределы`);
  if (type !== 'file' || size > PART_BYTES) throw damaged(`в ней посторонняя запись «${name}»`);
}

async function* readParts(path: string): AsyncGenerator<Part, void> {
  const { tar, reading } = await openTar(path);
  const hash = createHash('sha256');
  let stage = 'start' as 'start' | 'items' | 'end';
  try {
    for await (const entry of tar) {
      const { name } = entry.header;
      if (stage === 'start' && name !== MANIFEST) throw notABackup();
      checkHeader(entry.header);
      if (stage === 'end') throw damaged(`в ней посторонняя запись «${name}»`);
      const bytes = await buffer(entry);
      stage = name === CHECKSUM ? 'end' : 'items';
      if (stage === 'items') {
        addTo(hash, { name, bytes });
        yield { name: name.replace(PART_SUFFIX, ''), bytes };
      } else if (bytes.toString() !== hash.digest('hex'))
        throw damaged('не сходится контрольная сумма, часть данных изменена или пропала');
    }
  } catch (error) {
    if (error instanceof SetupError || (error as NodeJS.ErrnoException).syscall) throw error;
    throw stage === 'start' ? notABackup() : damaged('файл обрезан или изменён');
  } finally {
    await reading;
  }
  if (stage !== 'end') throw stage === 'start' ? notABackup() : damaged('файл обрезан или изменён');
}

/** The checksum comes last, so nothing that was read may be trusted until the loop has ended without an error. */
export async function* readItems(path: string): AsyncGenerator<Item> {
  const parts = readParts(path);
  let next = await parts.next();
  async function* contentOf(name: string): AsyncGenerator<Buffer> {
    for (; !next.done && next.value.name === name; next = await parts.next()) yield next.value.bytes;
  }
  try {
    while (!next.done) {
      const { name } = next.value;
      yield { name, content: contentOf(name) };
      while (!next.done && next.value.name === name) next = await parts.next();
    }
  } finally {
    await parts.return();
  }
}

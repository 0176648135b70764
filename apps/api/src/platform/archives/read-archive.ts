import { crc32 } from 'node:zlib';
import { fromBufferPromise, openPromise, type Entry, type Options, type ZipFile } from 'yauzl';
import { AppError, invalid } from '../errors/app-error';
import { entriesOf } from './entries-of';
import { entryName, isJunk, pathInside } from './entry-names';

export interface ArchiveLimits {
  maxFiles: number;
  maxUnpackedMb: number;
}

export interface ArchivedFile {
  /** With forward slashes, and without the one folder that wraps the whole archive. */
  path: string;
  size: number;
  /** Fails with the user's error if the content is damaged or longer than the archive claims. */
  read(): AsyncGenerator<Buffer>;
}

const OPTIONS: Options = { autoClose: false, decodeStrings: false };
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;

const refuse = (code: string, message: string) => invalid('file', code, message);

const openZip = (source: Buffer | string) =>
  (typeof source === 'string' ? openPromise(source, OPTIONS) : fromBufferPromise(source, OPTIONS)).catch(() => {
    throw refuse('not_a_zip', 'Это не ZIP-архив, или он загрузился не полностью.');
  });

const listEntries = (zip: ZipFile) =>
  entriesOf(zip).catch(() => {
    throw refuse('broken_zip', 'Архив повреждён: не читается список его файлов.');
  });

async function* contentOf(zip: ZipFile, entry: Entry, path: string): AsyncGenerator<Buffer> {
  const damaged = () => refuse('broken_zip', `Архив повреждён: не читается файл «${path}».`);
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk as Buffer, checksum);
      yield chunk as Buffer;
    }
  } catch (error) {
    throw error instanceof AppError ? error : damaged();
  }
  if (checksum !== entry.crc32) throw damaged();
}

function fileOf(zip: ZipFile, entry: Entry): ArchivedFile[] {
  const name = entryName(entry);
  const path = pathInside(name);
  if (path === null) throw refuse('path_outside', `Путь «${name}» ведёт за пределы архива.`);
  if (((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_LINK)
    throw refuse('link_in_zip', `«${name}» — ссылка, а не файл. Ссылки в архиве не принимаются.`);
  if (name.endsWith('/') || path === '' || isJunk(path)) return [];
  if (entry.isEncrypted()) throw refuse('file_encrypted', 'Архив защищён паролем. Упакуйте файлы без пароля.');
  if (![0, 8].includes(entry.compressionMethod))
    throw refuse('zip_method', `Файл «${name}» сжат редким способом. Упакуйте архив обычным способом (Deflate).`);
  return [{ path, size: entry.uncompressedSize, read: () => contentOf(zip, entry, path) }];
}

function withoutWrappingFolder(files: ArchivedFile[]): ArchivedFile[] {
  const folder = /^[^/]+\//.exec(files[0]?.path ?? '')?.[0];
  if (!folder || !files.every(({ path }) => path.startsWith(folder))) return files;
  return withoutWrappingFolder(files.map((file) => ({ ...file, path: file.path.slice(folder.length) })));
}

/** Opens a user's zip, from memory or from a path, for the time of `work`. All names and sizes are checked first. */
export async function readArchive<Result>(
  source: Buffer | string,
  { maxFiles, maxUnpackedMb }: ArchiveLimits,
  work: (files: ArchivedFile[]) => Promise<Result>,
): Promise<Result> {
  const zip = await openZip(source);
  try {
    const tooMany = refuse('too_many_files', `В архиве больше ${maxFiles} файлов.`);
    // Folders and macOS's copies are entries too.
    if (zip.entryCount > 4 * maxFiles) throw tooMany;
    const files = (await listEntries(zip)).flatMap((entry) => fileOf(zip, entry));
    if (files.length > maxFiles) throw tooMany;
    if (files.reduce((sum, file) => sum + file.size, 0) > maxUnpackedMb * 2 ** 20)
      throw refuse('unpacked_too_big', `В распакованном виде архив больше ${maxUnpackedMb} МБ.`);
    return await work(withoutWrappingFolder(files));
  } finally {
    zip.close();
  }
}

import { fromBufferPromise } from 'yauzl';
import { entriesOf } from '../archives/entries-of';
import { AppError } from '../errors/app-error';
import { brokenFile, notASpreadsheet, unreadable } from './sheet';

const MAX_UNPACKED_MB = 200;
const MAX_ENTRIES = 5000;
const WORKBOOK_PART = /(^|\/)(workbook\.(xml|bin)|content\.xml)$/i;

export const encryptedFile = () =>
  unreadable('file_encrypted', 'Файл защищён паролем. Снимите пароль и загрузите файл снова.');

const tooBigUnpacked = () =>
  unreadable(
    'unpacked_too_big',
    `В распакованном виде файл больше ${MAX_UNPACKED_MB} МБ. Скопируйте нужную таблицу в новую книгу.`,
  );

async function inspect(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ENTRIES) throw notASpreadsheet('архив, а не таблица');
  const entries = await entriesOf(zip);
  if (entries.some((entry) => entry.isEncrypted())) throw encryptedFile();
  if (entries.some(({ fileName }) => fileName.startsWith('word/')))
    throw notASpreadsheet('документ Word, а не таблица');
  if (!entries.some(({ fileName }) => WORKBOOK_PART.test(fileName))) throw notASpreadsheet('архив, а не таблица');
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_MB * 2 ** 20) {
    throw tooBigUnpacked();
  }
  // The sizes above are only claims; yauzl fails a stream as soon as it outgrows its own.
  for (const entry of entries) {
    const isManifest = entry.fileName === 'META-INF/manifest.xml';
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      if (isManifest && (chunk as Buffer).includes('encryption-data')) throw encryptedFile();
    }
  }
}

/** Refuses an XLSX or ODS file that is not safe to unpack into memory. */
export const checkZip = (bytes: Buffer): Promise<void> =>
  inspect(bytes).catch((error: unknown) => {
    throw error instanceof AppError ? error : brokenFile();
  });

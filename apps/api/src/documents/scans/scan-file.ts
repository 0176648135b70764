import { invalid, PDF, type FormFields, type LocalFile, AcceptsLargeFile } from '#platform';
import { MAX_SCAN_BYTES } from '@dopusk/roles';
import { open } from 'node:fs/promises';

const HEAD_BYTES = 1024;
/** Scanners pad a PDF after its last line. */
const TAIL_BYTES = 64 * 1024;

const FORMATS = [
  { type: 'image/jpeg', extensions: ['jpg', 'jpeg'], starts: /^\xff\xd8\xff/ },
  { type: 'image/png', extensions: ['png'], starts: /^\x89PNG/ },
  { type: 'image/tiff', extensions: ['tif', 'tiff'], starts: /^(II\*\0|MM\0\*)/ },
  { type: 'image/heic', extensions: ['heic', 'heif'], starts: /^.{4}ftyp(hei[cx]|mif1)/s },
  { type: PDF, extensions: ['pdf'], starts: /^(\xef\xbb\xbf)?\s*%PDF-/ },
];

export const AcceptsScan = (others?: FormFields) => AcceptsLargeFile(MAX_SCAN_BYTES, 'file', others);

async function endsOf({ path, size }: LocalFile): Promise<[head: string, tail: string]> {
  const file = await open(path);
  const read = async (position: number, length: number) => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
    return buffer.toString('latin1', 0, bytesRead);
  };
  try {
    return [await read(0, HEAD_BYTES), await read(Math.max(0, size - TAIL_BYTES), TAIL_BYTES)];
  } finally {
    await file.close();
  }
}

async function isWhole({ path }: LocalFile, type: string, tail: string): Promise<boolean> {
  if (type === PDF) return tail.includes('%%EOF');
  // The bundled libvips has no HEVC decoder.
  if (type === 'image/heic') return true;
  const { default: sharp } = await import('sharp');
  return sharp(path)
    .metadata()
    .then(Boolean, () => false);
}

/** Tells a scan's type by its content, and gives it a name that opens as that type. */
export async function checkScan(file: LocalFile): Promise<[file: LocalFile, type: string]> {
  const [head, tail] = await endsOf(file);
  const format = FORMATS.find(({ starts }) => starts.test(head));
  if (!format) throw invalid('file', 'not_a_scan', 'Это не скан. Подойдут PDF, JPEG, PNG, TIFF и HEIC.');
  if (!(await isWhole(file, format.type, tail)))
    throw invalid('file', 'file_broken', 'Файл повреждён или сохранён не целиком. Отсканируйте документ заново.');
  const isNamedRight = format.extensions.some((extension) => file.name.toLowerCase().endsWith(`.${extension}`));
  return [isNamedRight ? file : { ...file, name: `${file.name}.${format.extensions[0]}` }, format.type];
}

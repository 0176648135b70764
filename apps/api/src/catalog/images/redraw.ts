import { invalid, type Download } from '#platform';

const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'tiff'];
const MAX_PIXELS = 110_000_000;
const MAX_WIDTH = 1600;
const MAX_HEIGHT = 4000;
const MAX_PNG_BYTES = 300 * 1024;

/** Stores nothing but pixels, upright and small enough for a phone on a poor signal. Drawings stay lossless while they are light. */
export async function redraw(upload: Buffer): Promise<Download> {
  const refusal = invalid(
    'file',
    'not_an_image',
    'Не удалось прочитать картинку. Нужен целый файл PNG, JPEG, GIF или WebP до 110 мегапикселей.',
  );
  const { default: sharp } = await import('sharp');
  try {
    const source = sharp(upload, { limitInputPixels: MAX_PIXELS, failOn: 'error' });
    const { format } = await source.metadata();
    if (!FORMATS.includes(format)) throw refusal;
    const picture = source.rotate().resize(MAX_WIDTH, MAX_HEIGHT, { fit: 'inside', withoutEnlargement: true });
    const png = format === 'jpeg' ? undefined : await picture.clone().png().toBuffer();
    if (png && png.length <= MAX_PNG_BYTES) return { name: 'picture.png', type: 'image/png', body: png };
    const body = await picture.flatten({ background: 'white' }).jpeg({ quality: 85 }).toBuffer();
    return { name: 'picture.jpg', type: 'image/jpeg', body };
  } catch {
    throw refusal;
  }
}

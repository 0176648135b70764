import sharp from 'sharp';
import { invalid } from '../errors/app-error';
import type { Download } from '../files/download';

const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'tiff'];
const MAX_PIXELS = 50_000_000;

/** Redraws a picture as a small PNG, so that nothing but its pixels is stored or served. */
export async function toLogo(upload: Buffer): Promise<Download> {
  const refusal = invalid(
    'file',
    'not_an_image',
    'Не удалось прочитать картинку. Нужен целый файл PNG, JPEG или WebP до 50 мегапикселей.',
  );
  try {
    const picture = sharp(upload, { limitInputPixels: MAX_PIXELS });
    if (!FORMATS.includes((await picture.metadata()).format)) throw refusal;
    const body = await picture.rotate().resize(600, 300, { fit: 'inside', withoutEnlargement: true }).png().toBuffer();
    return { name: 'logo.png', type: 'image/png', body };
  } catch {
    throw refusal;
  }
}

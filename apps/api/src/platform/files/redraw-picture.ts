import type { Sharp } from 'sharp';
import { invalid } from '../errors/app-error';

const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'tiff'];
const MAX_PIXELS = 50_000_000;

/** Draws an uploaded picture anew and upright, so that nothing but its pixels is stored or served. */
export async function redrawPicture(upload: Buffer, draw: (picture: Sharp) => Sharp): Promise<Buffer> {
  const refusal = invalid(
    'file',
    'not_an_image',
    'Не удалось прочитать картинку. Нужен целый файл PNG, JPEG или WebP до 50 мегапикселей.',
  );
  const { default: sharp } = await import('sharp');
  try {
    const picture = sharp(upload, { limitInputPixels: MAX_PIXELS });
    if (!FORMATS.includes((await picture.metadata()).format)) throw refusal;
    return await draw(picture.rotate()).toBuffer();
  } catch {
    throw refusal;
  }
}

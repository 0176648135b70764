import { Database, Files, found, type Download } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { Any } from 'typeorm';
import { imageCodeOf, IMAGES_PATH } from './image-url';
import { Image } from './image.entity';
import { redraw } from './redraw';

@Injectable()
export class ImagesService {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
  ) {}

  /** Returns the picture's address. */
  async add(upload: Buffer): Promise<string> {
    const picture = await redraw(upload);
    return this.db.transaction(async () => {
      const file = await this.files.save(picture);
      const { code } = await this.db.insert(Image, { code: randomBytes(16).toString('base64url'), file_id: file.id });
      return IMAGES_PATH + code;
    });
  }

  async read(code: string): Promise<Download> {
    const { file_id } = found(await this.db.repo(Image).findOneBy({ code }), 'Картинка не найдена.');
    return { ...(await this.files.read(file_id)), inline: true };
  }

  /** Those of the addresses at which a picture is stored, each with its file's name. */
  async existing(urls: string[]): Promise<Map<string, string>> {
    const where = { code: Any(urls.flatMap((url) => imageCodeOf(url) ?? [])) };
    const images = await this.db.repo(Image).find({ where, relations: { file: true } });
    return new Map(images.map(({ code, file }) => [IMAGES_PATH + code, file.name]));
  }
}

import {
  AppError,
  Database,
  escapeHtml,
  heavyWork,
  invalid,
  readArchive,
  streamArchive,
  type ArchivedFile,
  type FlowingDownload,
} from '#platform';
import { MAX_IMAGE_BYTES } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { imageCodeOf } from '../images/image-url';
import { ImagesService } from '../images/images.service';
import * as htmlWork from './rich-text.thread';
import { isBlankHtml, MAX_HTML_LENGTH } from './sanitize';
import { decodePage, fileAt, pagesOf } from './saved-pages';

const ZIP_LIMITS = { maxFiles: 1000, maxUnpackedMb: 200 };
const MAX_PAGE_BYTES = 30 * 2 ** 20;
const MAX_PICTURES = 500;

const LIGHT_HTML_LENGTH = 30_000;

const thread = heavyWork.module<typeof htmlWork>('rich-text');

/** A text of the usual size takes a few milliseconds, which is less than the trip to a thread. */
const workOn = (html: string) => (html.length > LIGHT_HTML_LENGTH ? thread : htmlWork);

const embeddedBytes = (src: string) =>
  /^data:[^,]*;base64,/i.test(src) ? Buffer.from(src.slice(src.indexOf(',') + 1), 'base64') : undefined;

const tooLong = () =>
  invalid('file', 'text_too_long', 'В архиве слишком много текста. Разделите его на несколько материалов.');

@Injectable()
export class RichText {
  constructor(
    private readonly db: Database,
    private readonly images: ImagesService,
  ) {}

  /** HTML fit to be stored. Pictures embedded in it are stored apart. */
  async clean(html: string): Promise<string> {
    return (await this.adopt(html, () => undefined)).html;
  }

  /** All of an archive's pages as one text, with a warning for each picture that had to be left out. */
  fromZip(zipPath: string) {
    return readArchive(zipPath, ZIP_LIMITS, (files) =>
      this.db.transaction(async () => {
        const pages = pagesOf(files);
        if (pages.reduce((sum, { size }) => sum + size, 0) > MAX_PAGE_BYTES) throw tooLong();
        const material = { title: '', html: '', warnings: [] as string[] };
        for (const page of pages) {
          const saved = decodePage(await buffer(page.read()), page.path);
          const { title, html } = await workOn(saved).simplifyPage(saved);
          const adopted = await this.adopt(html, (src) => fileAt(src, page, files));
          material.title ||= (title || posix.parse(page.path).name).slice(0, 300);
          material.html += adopted.html;
          material.warnings.push(...adopted.warnings);
        }
        if (material.html.length > MAX_HTML_LENGTH) throw tooLong();
        if (isBlankHtml(material.html)) throw invalid('file', 'page_empty', 'На странице нет ни текста, ни картинок.');
        return material;
      }),
    );
  }

  async toZip(name: string, html: string, withPictures: boolean): Promise<FlowingDownload> {
    const urls = (await workOn(html).pictureSources(html)).filter(imageCodeOf);
    const stored = withPictures ? [...(await this.images.existing(urls))] : [];
    const paths = stored.map(([url, file], index) => [url, `images/${index + 1}${posix.extname(file)}`] as const);
    const addresses = new Map([...urls.map((url) => [url, url] as const), ...paths]);
    const page = `<!doctype html>
<html lang="ru">
<head><meta charset="utf-8"><title>${escapeHtml(name)}</title></head>
<body>
${await workOn(html).sanitizeWith(html, addresses)}
</body>
</html>
`;
    return streamArchive(name, async (add) => {
      await add('index.html', Buffer.from(page));
      for (const [url, path] of paths) await add(path, (await this.images.read(imageCodeOf(url) ?? '')).body);
    });
  }

  /** Pictures on other sites are never fetched. */
  private async adopt(html: string, locate: (src: string) => ArchivedFile | undefined) {
    const sources = await workOn(html).pictureSources(html);
    if (sources.length > MAX_PICTURES)
      throw invalid('html', 'too_many_pictures', `В одном материале может быть не больше ${MAX_PICTURES} картинок.`);
    const stored = await this.images.existing(sources);
    const urls = new Map([...stored.keys()].map((url) => [url, url]));
    const warnings: string[] = [];
    for (const src of sources.filter((source) => !stored.has(source))) {
      const embedded = embeddedBytes(src);
      const file = embedded ? undefined : locate(src);
      const name = embedded ? 'Встроенная картинка' : `Картинка «${(file?.path ?? src).slice(0, 100)}»`;
      const bytes = embedded ?? (file && file.size <= MAX_IMAGE_BYTES ? await buffer(file.read()) : undefined);
      const url = bytes && (await this.images.add(bytes).catch(ignoreRefusal));
      if (url) urls.set(src, url);
      else if (embedded || file) warnings.push(`${name} пропущена: нужен файл PNG, JPEG, GIF или WebP до 20 МБ.`);
      else warnings.push(`${name} пропущена: её нет в архиве.`);
    }
    return { html: await workOn(html).sanitizeWith(html, urls), warnings };
  }
}

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof AppError) return undefined;
  throw error;
}

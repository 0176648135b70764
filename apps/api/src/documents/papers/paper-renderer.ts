import { heavyWork, pdfFile, PdfRenderer, SettingsService, type Download } from '#platform';
import { Injectable } from '@nestjs/common';
import type * as PapersThread from './papers.thread';
import { pictureIdsOf, type Pictures, type Sheet } from './sheet';

const thread = heavyWork.module<typeof PapersThread>('papers');

@Injectable()
export class PaperRenderer {
  constructor(
    private readonly pdf: PdfRenderer,
    private readonly settings: SettingsService,
  ) {}

  async picturesOf(sheets: Sheet[]): Promise<Pictures> {
    const pictures: Pictures = {};
    for (const id of pictureIdsOf(sheets)) pictures[id] = (await this.settings.logoDataUrl(id)) ?? '';
    return pictures;
  }

  /** Sheets to draw and PDFs that are drawn already, as one file. */
  async render(title: string, parts: (Sheet | Buffer)[]): Promise<Download> {
    const pictures = await this.picturesOf(parts.filter((part): part is Sheet => !Buffer.isBuffer(part)));
    return pdfFile(title, await thread.assemble({ title, fontsDir: this.pdf.fontsDir }, parts, pictures));
  }
}

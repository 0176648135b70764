import { PDF, PdfJoiner, PdfRenderer, SettingsService, type Download } from '#platform';
import { Injectable } from '@nestjs/common';
import { pictureIdsOf, type Pictures, type Sheet } from './sheet';
import { sheetPdf } from './sheet-pdf';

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

  async render(title: string, sheets: Sheet[]): Promise<Download> {
    const pictures = await this.picturesOf(sheets);
    const [only, ...others] = sheets;
    if (only && others.length === 0) return this.pdf.render(title, sheetPdf(only, pictures));
    const joiner = await PdfJoiner.start();
    for (const sheet of sheets) await joiner.add((await this.pdf.render(title, sheetPdf(sheet, pictures))).body);
    return { name: `${title}.pdf`, type: PDF, body: await joiner.finish(title) };
  }
}

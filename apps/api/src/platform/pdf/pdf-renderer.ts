import { Injectable } from '@nestjs/common';
import { join } from 'node:path';
import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { Config } from '../config/config';
import { PDF, type Download } from '../files/download';

@Injectable()
export class PdfRenderer {
  constructor(config: Config) {
    const face = (name: string) => join(config.build.dir, 'server/fonts', `PTSerif_${name}.ttf`);
    const serif = {
      normal: face('400Regular'),
      italics: face('400Regular_Italic'),
      bold: face('700Bold'),
      bolditalics: face('700Bold_Italic'),
    };
    pdfmake.setFonts({ serif });
    pdfmake.setUrlAccessPolicy(() => false);
    pdfmake.setLocalAccessPolicy((path) => Object.values(serif).includes(path));
  }

  async render(title: string, definition: TDocumentDefinitions): Promise<Download> {
    const document = pdfmake.createPdf({
      pageSize: 'A4',
      pageMargins: [50, 40, 40, 50],
      language: 'ru-RU',
      info: { title, creator: 'Dopusk' },
      ...definition,
      defaultStyle: { font: 'serif', fontSize: 10, ...definition.defaultStyle },
    });
    return { name: `${title}.pdf`, type: PDF, body: await document.getBuffer() };
  }
}

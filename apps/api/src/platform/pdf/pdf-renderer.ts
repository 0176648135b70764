import { Injectable } from '@nestjs/common';
import { join } from 'node:path';
import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { Config } from '../config/config';
import { PDF, type Download } from '../files/download';

/** The page tree of a one-page file, which PDFKit leaves uncompressed. */
const ONE_PAGE = '/Type /Pages\n/Count 1\n';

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

  /** Given a list of ever tighter layouts, it takes the first that fits on one page, or else the last. */
  async render(title: string, layouts: TDocumentDefinitions | TDocumentDefinitions[]): Promise<Download> {
    let body: Buffer = Buffer.alloc(0);
    for (const layout of [layouts].flat()) {
      body = await this.draw(title, layout);
      if (body.includes(ONE_PAGE)) break;
    }
    return { name: `${title}.pdf`, type: PDF, body };
  }

  private draw(title: string, definition: TDocumentDefinitions): Promise<Buffer> {
    const document = pdfmake.createPdf({
      pageSize: 'A4',
      pageMargins: [50, 40, 40, 50],
      language: 'ru-RU',
      info: { title, creator: 'Dopusk' },
      ...definition,
      defaultStyle: { font: 'serif', fontSize: 10, ...definition.defaultStyle },
    });
    return document.getBuffer();
  }
}

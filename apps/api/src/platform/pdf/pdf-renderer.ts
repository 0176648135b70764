import { Injectable } from '@nestjs/common';
import { join } from 'node:path';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { Config } from '../config/config';
import { PDF, type Download } from '../files/download';
import { heavyWork } from '../threads/thread-pool';
import type * as PdfThread from './pdf.thread';

const thread = heavyWork.module<typeof PdfThread>('pdf');

export const pdfFile = (title: string, body: Buffer): Download => ({ name: `${title}.pdf`, type: PDF, body });

@Injectable()
export class PdfRenderer {
  readonly fontsDir: string;

  constructor(config: Config) {
    this.fontsDir = join(config.build.dir, 'server/fonts');
  }

  /**
   * Given a list of ever tighter layouts, it takes the first that fits on one page, or else the last.
   * A layout goes to a thread, so it holds no functions. Its `footer` is a text, shown with page numbers if there are several pages.
   */
  async render(title: string, layouts: TDocumentDefinitions | TDocumentDefinitions[]): Promise<Download> {
    return pdfFile(title, await thread.draw({ title, fontsDir: this.fontsDir }, [layouts].flat()));
  }

  async join(title: string, files: Buffer[]): Promise<Download> {
    return pdfFile(title, await thread.joinPdfs(title, files));
  }
}

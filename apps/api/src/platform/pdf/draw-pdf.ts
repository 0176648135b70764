import { join } from 'node:path';
import pdfmake from 'pdfmake';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { MUTED } from './pdf-parts';
import { TABLE_LAYOUTS } from './table-layouts';

export interface PdfFile {
  title: string;
  fontsDir: string;
}

/** Ever tighter layouts of one paper. Each call must give a fresh definition, since pdfmake writes into it. */
export type Layouts = (() => TDocumentDefinitions)[];

function setUp(fontsDir: string): void {
  const face = (name: string) => join(fontsDir, `PTSerif_${name}.ttf`);
  const serif = {
    normal: face('400Regular'),
    italics: face('400Regular_Italic'),
    bold: face('700Bold'),
    bolditalics: face('700Bold_Italic'),
  };
  pdfmake.setFonts({ serif });
  pdfmake.setTableLayouts(TABLE_LAYOUTS);
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(serif).includes(path));
}

/** A paper as a section of the file, with its own page size and page numbers. */
class Section {
  private tried = 0;
  private pages: number[] = [];

  constructor(private readonly layouts: Layouts) {}

  get overflows(): boolean {
    return this.pages.length > 1 && this.tried < this.layouts.length - 1;
  }

  tighten(): void {
    this.tried += 1;
  }

  define(images: object): Content {
    const definition = this.layouts[this.tried]?.() ?? { content: [] };
    const { content, defaultStyle, background, footer, header, watermark } = definition;
    const { pageSize = 'A4', pageOrientation, pageMargins = [50, 40, 40, 50] } = definition;
    Object.assign(images, definition.images);
    this.pages = [];
    return {
      section: { ...defaultStyle, stack: [content].flat() },
      pageSize,
      pageOrientation,
      pageMargins,
      header,
      watermark,
      // The only call that pdfmake makes as each page is begun.
      background: (page: number) => {
        if (!this.pages.includes(page)) this.pages.push(page);
        return structuredClone(background);
      },
      footer: (page: number) => (typeof footer === 'string' ? this.footer(footer, page) : ''),
    } as Content;
  }

  private footer(title: string, page: number): Content {
    if (this.pages.length === 1) return '';
    const text = `${title}. Лист ${this.pages.indexOf(page) + 1} из ${this.pages.length}`;
    return { text, alignment: 'right', fontSize: 8, color: MUTED, margin: [40, 16] };
  }
}

/** Lays the sections out, and paints them if `isFinal` says so by then. */
async function layOut(title: string, sections: Section[], isFinal: () => boolean) {
  const images = {};
  const document = pdfmake.createPdf({
    language: 'ru-RU',
    info: { title, creator: 'Dopusk' },
    defaultStyle: { font: 'serif', fontSize: 10 },
    content: sections.map((section) => section.define(images)),
    images,
    // pdfmake reads this between laying out and painting.
    get maxPagesNumber() {
      return isFinal() ? undefined : 1;
    },
  } as TDocumentDefinitions);
  await document.getStream();
  return document;
}

/**
 * Draws papers one after another, each in the first of its layouts that fits on one page, or else the last.
 * Fonts and pictures are prepared once for the file, and that is most of the cost of a paper drawn alone.
 */
export async function drawPapers({ title, fontsDir }: PdfFile, papers: Layouts[]): Promise<Buffer> {
  setUp(fontsDir);
  const sections = papers.map((layouts) => new Section(layouts));
  const overflowing = () => sections.filter(({ overflows }) => overflows);
  let unsettled = sections;
  for (;;) {
    const isWhole = unsettled.length === sections.length;
    const isFinal = () => isWhole && overflowing().length === 0;
    const document = await layOut(title, unsettled, isFinal);
    if (isFinal()) return document.getBuffer();
    const tooLong = overflowing();
    for (const section of tooLong) section.tighten();
    unsettled = tooLong.length > 0 ? tooLong : sections;
  }
}

import { factList, GRID, headingCells, MUTED, qrCode } from '#platform/pdf/pdf-parts';
import type { Layouts } from '#platform/pdf/draw-pdf';
import { printedVerifyCode } from '@dopusk/ru';
import type { Column, Content, Style, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Block, Pictures, Sheet } from './sheet';

const ACCENT = '#14594a';
const GAP = 14;
const SIDE_WIDTH = 84;
const STAMP_SIZE = 96;
const SIGNATURE_WIDTH = 96;
/** A cell's padding and its share of the lines. */
const CELL_EXTRA = 8.5;
const LONGEST_UNBROKEN_CELL = 400;

/** In points. `width` is that of the text between the margins. */
const FORMATS = {
  card: { page: 'A5', isWide: true, margins: [38, 30, 38, 26], width: 519, font: 9, title: 17, label: 100 },
  award: { page: 'A4', isWide: true, margins: [60, 44, 60, 40], width: 721, font: 12, title: 30, label: 170 },
  portrait: { page: 'A4', isWide: false, margins: [64, 44, 40, 50], width: 491, font: 11, title: 15, label: 120 },
  landscape: { page: 'A4', isWide: true, margins: [40, 36, 40, 44], width: 761, font: 10, title: 15, label: 180 },
} as const;

/** A framed sheet is one page, so long texts get smaller type. */
const TYPE_SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

const isFramed = ({ format }: Sheet) => format === 'card' || format === 'award';

const WIDE_PAGES = { A4: { width: 841.89, height: 595.28 }, A5: { width: 595.28, height: 419.53 } };

const frame = ({ width, height }: { width: number; height: number }): Content => ({
  canvas: [
    { type: 'rect', x: 14, y: 14, w: width - 28, h: height - 28, lineWidth: 1.5, lineColor: ACCENT },
    { type: 'rect', x: 18, y: 18, w: width - 36, h: height - 36, lineWidth: 0.4, lineColor: ACCENT },
  ],
});

class Layout {
  private readonly format: (typeof FORMATS)[Sheet['format']];
  private readonly font: number;

  constructor(
    private readonly sheet: Sheet,
    private readonly pictures: Pictures,
    private readonly scale: number,
  ) {
    this.format = FORMATS[sheet.format];
    this.font = this.format.font * scale;
  }

  definition(): TDocumentDefinitions {
    const { sheet, format } = this;
    const watermark = sheet.watermark && {
      text: sheet.watermark,
      opacity: 0.08,
      bold: true,
      fontSize: format.width / 8,
    };
    return {
      pageSize: format.page,
      pageOrientation: format.isWide ? 'landscape' : 'portrait',
      pageMargins: [...format.margins],
      defaultStyle: { fontSize: this.font },
      background: isFramed(sheet) ? frame(WIDE_PAGES[format.page]) : undefined,
      watermark: watermark || undefined,
      footer: sheet.footer,
      content: [this.heading(), ...this.body()],
    };
  }

  private picture(id: number | null, width: number, height: number, style: Style = {}): Content[] {
    const image = id && this.pictures[id];
    return image ? [{ ...style, image, fit: [width, height] }] : [];
  }

  private heading(): Content {
    const { sheet, font, format, scale } = this;
    const { issuer, dateline } = sheet;
    const stack: Content[] = [
      ...this.picture(sheet.logo, 140, 32 * scale, { marginBottom: 4 }),
      { text: issuer.name, bold: true },
      issuer.branch ?? [],
      ...issuer.credentials.map((text) => ({ text, fontSize: font * 0.75, color: MUTED })),
      {
        text: sheet.title,
        fontSize: format.title * Math.max(scale, 0.7),
        bold: true,
        color: isFramed(sheet) ? ACCENT : undefined,
        marginTop: font,
      },
      sheet.subtitle ? { text: sheet.subtitle, fontSize: font * 1.1 } : [],
      sheet.remark ? { text: sheet.remark, bold: true, italics: true, marginTop: 2 } : [],
    ];
    const placeAndDate: Content = dateline
      ? { columns: [dateline.place, { text: dateline.date, alignment: 'right' }], margin: [0, 2, 0, font * 0.6] }
      : [];
    return [{ alignment: 'center', stack }, placeAndDate];
  }

  /** The photo and the QR code stand beside the text, and a table takes the whole width below them. */
  private body(): Content[] {
    const { sheet, format } = this;
    const table = sheet.blocks.find((each) => each.type === 'table');
    const side = this.side();
    // An award's text is centred, so the photo goes on its left to balance the QR code.
    const left = sheet.format === 'award' ? [this.sideColumn(this.photo())] : [];
    const width = format.width - (left.length + (side.length > 0 ? 1 : 0)) * (SIDE_WIDTH + GAP);
    const text = sheet.blocks.flatMap((each) => (each.type === 'table' ? [] : [this.block(each, width)]));
    const main = { width, stack: sheet.format === 'card' ? [...text, this.signatures(width)] : text };
    const columns = { columnGap: GAP, columns: [...left, main, ...(side.length > 0 ? [this.sideColumn(side)] : [])] };
    if (sheet.format === 'card') return [columns];
    return [columns, table ? this.signedTable(table) : this.signatures(format.width)];
  }

  private photo(): Content[] {
    return this.picture(this.sheet.photo, 72, 96, { marginBottom: 6 });
  }

  private side(): Content[] {
    const { verify_url, format } = this.sheet;
    const caption = { text: 'Проверка подлинности', fontSize: 7, color: MUTED, marginTop: 3 };
    const check = verify_url
      ? [qrCode(verify_url, 70), caption, { text: printedVerifyCode(verify_url), fontSize: 8 }]
      : [];
    return format === 'award' ? [...check, ''] : [...this.photo(), ...check];
  }

  private sideColumn(stack: Content[]): Column {
    return { width: SIDE_WIDTH, alignment: 'center', stack, marginTop: isFramed(this.sheet) ? 10 : 0 };
  }

  private block(block: Exclude<Block, { type: 'table' }>, width: number): Content {
    const { font } = this;
    if (block.type === 'facts') {
      const label = this.format.label * this.scale;
      const facts = block.facts.map(({ label: name, value }): [string, string] => [name, value]);
      const style = this.sheet.format === 'award' ? { fontSize: font * 0.85, marginTop: font } : {};
      return { ...style, stack: [factList(facts, [label, width - label - CELL_EXTRA])] };
    }
    const looks: Record<typeof block.look, Style> = {
      plain: { marginTop: font * 0.5, lineHeight: 1.1 },
      centred: { alignment: 'center', marginTop: font * 0.25 },
      strong: { alignment: 'center', bold: true, fontSize: font * 1.2, marginTop: font * 0.25 },
      name: { alignment: 'center', bold: true, fontSize: font * 1.65, margin: [0, font * 0.6, 0, font * 0.6] },
      note: { fontSize: font * 0.8, color: MUTED, marginTop: 3 },
    };
    return { text: block.text, ...looks[block.look] };
  }

  private signatureLine({ role, name, signature }: Sheet['signers'][number], width: number): Content {
    const line: Content = { canvas: [{ type: 'line', x1: 0, y1: 11, x2: SIGNATURE_WIDTH, y2: 11, lineWidth: 0.5 }] };
    const picture = this.picture(signature, SIGNATURE_WIDTH, 34 * this.scale).map((image) => ({
      stack: [image],
      relativePosition: { x: 0, y: 14 - 32 * this.scale },
    }));
    const half = (width - SIGNATURE_WIDTH - 16) / 2;
    return {
      marginTop: 16 * this.scale,
      columnGap: 8,
      columns: [
        { text: role, width: half * 1.15 },
        { width: SIGNATURE_WIDTH, stack: [...picture, line] },
        { text: name, width: half * 0.85 },
      ],
    };
  }

  /** A protocol's signers stand in two columns, so that the largest commission still fits on one page. */
  private signatures(fullWidth: number): Content {
    const { signers, stamp, format } = this.sheet;
    if (signers.length === 0) return [];
    const stampSize = format === 'card' ? 64 * this.scale : STAMP_SIZE * this.scale;
    const [seal = { text: 'М. П.', color: MUTED, marginTop: 16 * this.scale }] = this.picture(
      stamp,
      stampSize,
      stampSize,
    );
    const sealWidth = stamp ? stampSize : 36;
    const half = Math.ceil(signers.length / 2);
    const parts =
      format === 'landscape' && signers.length > 1 ? [signers.slice(0, half), signers.slice(half)] : [signers];
    const width = Math.min((fullWidth - sealWidth) / parts.length, 520);
    const lines = parts.map((part) => ({ width, stack: part.map((each) => this.signatureLine(each, width)) }));
    return {
      unbreakable: !isFramed(this.sheet) && !this.sheet.blocks.some(({ type }) => type === 'table'),
      margin: [format === 'award' ? SIDE_WIDTH + GAP : 0, format === 'card' ? 0 : 8, 0, 0],
      fontSize: format === 'award' ? this.font * 0.85 : undefined,
      columns: [...lines, { width: sealWidth, stack: [seal] }],
    };
  }

  /** The last row and the signatures are one unbreakable row, so nobody signs a page that has no rows on it. */
  private signedTable({ columns, rows }: Extract<Block, { type: 'table' }>): Content {
    const total = columns.reduce((sum, { share }) => sum + share, 0);
    // Fixed, so that a very long word wraps instead of pushing the table off the page.
    const widths = () => columns.map(({ share }) => (this.format.width * share) / total - CELL_EXTRA);
    const cells = rows.map((row) =>
      row.map((text, index): TableCell => (index ? text : { text, alignment: 'center' })),
    );
    const ending: TableCell = {
      colSpan: columns.length,
      border: [false, false, false, false],
      // Undoes the cell's padding, to line the inner row up with the outer ones.
      margin: [-4.5, -3.5, -4.5, 0],
      stack: [{ layout: GRID, table: { widths: widths(), body: cells.slice(-1) } }, this.signatures(this.format.width)],
    };
    const headings = headingCells(columns.map(({ title }) => title));
    return {
      layout: GRID,
      fontSize: this.font * 0.9,
      marginTop: 8,
      table: {
        headerRows: 1,
        keepWithHeaderRows: 1,
        // pdfmake drops an unbreakable row that is taller than a page.
        dontBreakRows: rows.flat().every((text) => text.length <= LONGEST_UNBROKEN_CELL),
        widths: widths(),
        body: [headings, ...cells.slice(0, -1), [ending, ...columns.slice(1).map(() => ({}))]],
      },
    };
  }
}

/** Ever tighter layouts, of which the renderer takes the first that fits. */
export const sheetLayouts = (sheet: Sheet, pictures: Pictures): Layouts =>
  (isFramed(sheet) ? TYPE_SCALES : [1]).map((scale) => () => new Layout(sheet, pictures, scale).definition());

import {
  BorderStyle,
  Document,
  Footer,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import type { DocxBlock, Halves, ListColumn, Look } from './docx-parts';

/** Lengths are in twentieths of a point, and font sizes in halves. */
const A4 = { width: 11_906, height: 16_838 };
const MARGIN = { top: 1000, right: 850, bottom: 1000, left: 1420 };
const TEXT_WIDTH = A4.width - MARGIN.left - MARGIN.right;
const SMALL = 18;

function paragraph(text: string, { align = 'both', bold, size, before = 0, after = 80, keepNext, newPage }: Look = {}) {
  return new Paragraph({
    alignment: align,
    spacing: { before, after },
    keepNext,
    pageBreakBefore: newPage,
    children: [new TextRun({ text, bold, size })],
  });
}

const widthOf = (percent: number) => Math.floor((TEXT_WIDTH * percent) / 100);

const cell = (percent: number, children: Paragraph[]) =>
  new TableCell({ width: { size: widthOf(percent), type: WidthType.DXA }, children });

const NO_LINE = { style: BorderStyle.NONE, size: 0 };
const SIDES = ['top', 'bottom', 'left', 'right', 'insideHorizontal', 'insideVertical'];

/** A fixed layout wraps a long word inside its cell; an automatic one would push the table off the page. */
const table = (percents: number[], rows: TableRow[], hasLines: boolean) =>
  new Table({
    layout: TableLayoutType.FIXED,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: percents.map(widthOf),
    margins: { top: 40, bottom: 40, left: hasLines ? 70 : 0, right: hasLines ? 70 : 140 },
    borders: hasLines ? undefined : Object.fromEntries(SIDES.map((side) => [side, NO_LINE])),
    rows,
  });

function list(name: string, columns: ListColumn[]): Table {
  const headings = columns.map(([title, , percent]) =>
    cell(percent, [paragraph(title, { align: 'center', bold: true, size: SMALL, after: 0, keepNext: true })]),
  );
  const cells = columns.map(([, text, percent, align = 'left'], index) => {
    const tagged = (index === 0 ? `{#${name}}` : '') + text + (index === columns.length - 1 ? `{/${name}}` : '');
    return cell(percent, [paragraph(tagged, { align, size: SMALL, after: 0 })]);
  });
  const rows = [
    new TableRow({ tableHeader: true, children: headings }),
    new TableRow({ cantSplit: true, children: cells }),
  ];
  return table(
    columns.map(([, , percent]) => percent),
    rows,
    true,
  );
}

const halves = (rows: Halves) =>
  table(
    [50, 50],
    rows.map((sides) => {
      const cells = sides.map((side) =>
        cell(
          50,
          side.map((each) => paragraph(each.text, each)),
        ),
      );
      return new TableRow({ cantSplit: true, children: cells });
    }),
    false,
  );

function build(block: DocxBlock): Paragraph | Table {
  if ('text' in block) return paragraph(block.text, block);
  return 'halves' in block ? halves(block.halves) : list(block.list, block.columns);
}

export function packDocx(blocks: DocxBlock[], footer: string): Promise<Buffer> {
  const pageLine = new TextRun({ size: 16, color: '555555', children: [`${footer}. Лист `, PageNumber.CURRENT] });
  return Packer.toBuffer(
    new Document({
      creator: 'Dopusk',
      lastModifiedBy: 'Dopusk',
      styles: { default: { document: { run: { font: 'Times New Roman', size: 22, language: { value: 'ru-RU' } } } } },
      sections: [
        {
          properties: { page: { size: A4, margin: MARGIN } },
          footers: { default: new Footer({ children: [new Paragraph({ alignment: 'right', children: [pageLine] })] }) },
          children: blocks.map(build),
        },
      ],
    }),
  );
}

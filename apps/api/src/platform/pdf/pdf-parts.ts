import { shortName } from '@dopusk/ru';
import type { Content } from 'pdfmake/interfaces';

export { qrCode } from './qr-code';

export const MUTED = '#555555';

/** Names of table layouts. */
export const GRID = 'grid';
export const CUT_LINES = 'cutLines';
export const SLIP_LINES = 'slipLines';

export const headingCells = (titles: string[]) =>
  titles.map((text) => ({ text, bold: true, alignment: 'center' as const }));

/**
 * Labels on the left and their values on the right, with no lines.
 * A column that holds users' text needs a fixed width: `*` grows to its longest word, off the page if need be.
 */
export const factList = (facts: [label: string, value: string][], widths: [label: number, value: number]): Content => ({
  layout: 'noBorders',
  table: { widths, body: facts.map(([label, value]) => [{ text: label, color: MUTED }, value]) },
});

/** A role, a line to sign on, and the signer's short name. */
export const signatureLine = (role: string, name: string | null, lineWidth = 110): Content => ({
  margin: [0, 14, 0, 0],
  columnGap: 8,
  columns: [
    { text: role, width: '*' },
    { width: lineWidth, canvas: [{ type: 'line', x1: 0, y1: 11, x2: lineWidth, y2: 11, lineWidth: 0.5 }] },
    { text: name ? shortName(name) : '', width: '*' },
  ],
});

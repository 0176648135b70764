import { shortName } from '@dopusk/ru';
import type { Content, CustomTableLayout, DynamicContent } from 'pdfmake/interfaces';
import { create as createQr } from 'qrcode';

export const MUTED = '#555555';

export const GRID: CustomTableLayout = {
  hLineWidth: () => 0.5,
  vLineWidth: () => 0.5,
  paddingTop: () => 3,
  paddingBottom: () => 3,
};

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

export const pageFooter =
  (title: string): DynamicContent =>
  (page, pages) =>
    pages > 1
      ? { text: `${title}. Лист ${page} из ${pages}`, alignment: 'right', fontSize: 8, color: MUTED, margin: [40, 16] }
      : '';

/** Drawn as one path: separate squares leave hairlines between them, which scanners dislike. */
export function qrCode(text: string, size: number): Content {
  const { modules } = createQr([{ data: Buffer.from(text), mode: 'byte' }], { errorCorrectionLevel: 'M' });
  const cells = Array.from(modules.data, (isDark, index) =>
    isDark ? `M${index % modules.size} ${Math.floor(index / modules.size)}h1v1h-1z` : '',
  );
  return { svg: `<svg viewBox="0 0 ${modules.size} ${modules.size}"><path d="${cells.join('')}"/></svg>`, width: size };
}

import writeXlsxFile, { type Cell } from 'write-excel-file/node';

export { template } from './write-template';

export type Value = string | number | null | undefined;

export interface ColumnLook {
  title: string;
  /** In characters. */
  width?: number;
  /** The value is an `IsoDate`, written as a date cell. */
  isDate?: boolean;
  /** The value is in kopecks, written as rubles with two decimals. */
  isMoney?: boolean;
}

export interface ValueSheet {
  name: string;
  columns: ColumnLook[];
  rows: Value[][];
}

/** Text is written as a string cell in the Text format, so `=1+1` stays text even after the user edits the cell. */
function toCell(column: ColumnLook, value: Value): Cell {
  if (value === null || value === undefined || value === '') return null;
  if (typeof value === 'number' && column.isMoney) return { type: Number, value: value / 100, format: '#,##0.00' };
  if (typeof value === 'number') return { type: Number, value };
  if (column.isDate) return { type: Date, value: new Date(`${value}T00:00:00Z`), format: 'dd.mm.yyyy' };
  return { type: String, value, format: '@' };
}

function toSheet({ name, columns, rows }: ValueSheet) {
  const header = columns.map(({ title }): Cell => ({ type: String, value: title, fontWeight: 'bold' }));
  const cells = rows.map((row) => columns.map((column, index) => toCell(column, row[index])));
  const widths = columns.map(({ title, width }) => ({ width: width ?? Math.max(title.length + 2, 14) }));
  return { sheet: name, data: [header, ...cells], columns: widths, stickyRowsCount: 1 };
}

export const workbook = (sheets: ValueSheet[]): Promise<Buffer> => writeXlsxFile(sheets.map(toSheet)).toBuffer();

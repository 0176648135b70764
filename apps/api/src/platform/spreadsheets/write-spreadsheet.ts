import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { Download } from '../files/download';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface ExportColumn<Item> {
  title: string;
  /** In characters. */
  width?: number;
  /** The value is an `IsoDate`, written as a date cell. */
  isDate?: boolean;
  /** The value is in kopecks, written as rubles with two decimals. */
  isMoney?: boolean;
  value(item: Item): string | number | null | undefined;
}

/** Text is written as a string cell in the Text format, so `=1+1` stays text even after the user edits the cell. */
function toCell<Item>(column: ExportColumn<Item>, item: Item): Cell {
  const value = column.value(item);
  if (value === null || value === undefined || value === '') return null;
  if (typeof value === 'number' && column.isMoney) return { type: Number, value: value / 100, format: '#,##0.00' };
  if (typeof value === 'number') return { type: Number, value };
  if (column.isDate) return { type: Date, value: new Date(`${value}T00:00:00Z`), format: 'dd.mm.yyyy' };
  return { type: String, value, format: '@' };
}

/** A sheet with a frozen header. */
export function sheetOf<Item>(sheet: string, columns: ExportColumn<Item>[], items: Item[]) {
  const header = columns.map(({ title }): Cell => ({ type: String, value: title, fontWeight: 'bold' }));
  const rows = items.map((item) => columns.map((column) => toCell(column, item)));
  const widths = columns.map(({ title, width }) => ({ width: width ?? Math.max(title.length + 2, 14) }));
  return { sheet, data: [header, ...rows], columns: widths, stickyRowsCount: 1 };
}

export async function writeWorkbook(name: string, sheets: ReturnType<typeof sheetOf>[]): Promise<Download> {
  return { name: `${name}.xlsx`, type: XLSX, body: await writeXlsxFile(sheets).toBuffer() };
}

/** An XLSX file of one sheet. */
export const writeSpreadsheet = <Item>(name: string, columns: ExportColumn<Item>[], items: Item[], sheet = 'Лист1') =>
  writeWorkbook(name, [sheetOf(sheet, columns, items)]);

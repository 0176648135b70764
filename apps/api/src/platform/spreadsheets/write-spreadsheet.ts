import type { Download } from '../files/download';
import { heavyWork } from '../threads/thread-pool';
import type { TemplateColumn } from './write-template';
import type * as Writer from './write-xlsx.thread';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const writer = heavyWork.module<typeof Writer>('write-xlsx');

export interface ExportColumn<Item> extends Writer.ColumnLook {
  value(item: Item): Writer.Value;
}

/** A sheet with a frozen header. */
export const sheetOf = <Item>(name: string, columns: ExportColumn<Item>[], items: Item[]): Writer.ValueSheet => ({
  name,
  columns: columns.map(({ title, width, isDate, isMoney }) => ({ title, width, isDate, isMoney })),
  rows: items.map((item) => columns.map((column) => column.value(item))),
});

const xlsxFile = (name: string, body: Buffer): Download => ({ name: `${name}.xlsx`, type: XLSX, body });

export const writeWorkbook = async (name: string, sheets: Writer.ValueSheet[]) =>
  xlsxFile(name, await writer.workbook(sheets));

/** An XLSX file of one sheet. */
export const writeSpreadsheet = <Item>(name: string, columns: ExportColumn<Item>[], items: Item[], sheet = 'Лист1') =>
  writeWorkbook(name, [sheetOf(sheet, columns, items)]);

/** An XLSX file to fill in. `rows` are those that come already begun. */
export const writeTemplate = async (name: string, columns: TemplateColumn[], rows: (string | undefined)[][] = []) =>
  xlsxFile(name, await writer.template(columns, rows));

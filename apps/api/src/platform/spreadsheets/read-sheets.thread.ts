import { formatDate } from '@dopusk/ru';
import { utils, write, type CellObject, type WorkBook } from '@e965/xlsx';
import { dateOfSerial } from './cell-values';
import { readDelimitedText } from './delimited-text';
import { readHtmlTables } from './html-tables';
import {
  brokenFile,
  FORMULA_ERROR,
  MAX_COLUMNS,
  MAX_SHEET_ROWS,
  notASpreadsheet,
  tidyCell,
  tooManyRows,
  type Sheet,
} from './sheet';
import { decodeText } from './text-encoding';
import { parseWorkbook } from './workbook-parser';
import { checkZip, encryptedFile } from './zip-guard';

const DAYS_FROM_1900_TO_1904 = 1462;

/** The first record of Excel 2 to 5 when it is saved with no container around it. */
const BARE_BIFF = /^09(0004|0206|0406|0808|0810)00$/;

const isDateFormat = (format: string) => /[dyдг]/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));

function cellText(cell: CellObject | undefined, is1904: boolean): string {
  if (cell?.t === 'e') return FORMULA_ERROR;
  if (cell?.v === undefined || cell.v === null) return '';
  if (typeof cell.v !== 'number') return tidyCell(String(cell.v));
  const format = String(cell.z ?? '');
  const date = isDateFormat(format) && dateOfSerial(cell.v + (is1904 ? DAYS_FROM_1900_TO_1904 : 0));
  if (date) return formatDate(date);
  // Excel shows 15 digits, which hides the noise of binary fractions.
  const digits = String(Number(cell.v.toPrecision(15)));
  return /^0+$/.test(format) ? digits.padStart(format.length, '0') : digits;
}

function visibleSheets({ SheetNames, Sheets, Workbook }: WorkBook): Sheet[] {
  const is1904 = Boolean(Workbook?.WBProps?.date1904);
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((name) => {
    const sheet = Sheets[name];
    if (!sheet) throw brokenFile();
    const cells: ((CellObject | undefined)[] | undefined)[] = sheet['!data'] ?? [];
    // Empty rows and cells are holes, which `map` would keep.
    const rows = Array.from(cells, (row = []) =>
      Array.from(row.slice(0, MAX_COLUMNS), (cell) => cellText(cell, is1904)),
    );
    if (rows[MAX_SHEET_ROWS - 1]?.some(Boolean)) throw tooManyRows();
    const merges = (sheet['!merges'] ?? []).map(({ s, e }) => ({ top: s.r, left: s.c, bottom: e.r, right: e.c }));
    return { name, rows, merges };
  });
}

export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const signature = bytes.toString('latin1', 0, 5);
  if (signature === '%PDF-') throw notASpreadsheet('PDF, а не таблица');
  const isZip = signature.startsWith('PK\x03\x04');
  if (isZip) await checkZip(bytes);
  const isContainer = signature.startsWith('\xd0\xcf\x11\xe0');
  if (isContainer && bytes.includes('EncryptedPackage', 0, 'utf16le')) throw encryptedFile();
  const isBareBiff = BARE_BIFF.test(bytes.toString('hex', 0, 4));
  if (isZip || isBareBiff || isContainer) return visibleSheets(parseWorkbook(bytes));

  const text = decodeText(bytes);
  if (!/^\s*<[?!a-z]/i.test(text)) return [readDelimitedText(text)];
  if (/<(\w+:)?Workbook\b|<office:document\b/.test(text)) {
    return visibleSheets(parseWorkbook(text.trimStart().replace(/^<\?xml[^>]*>/, '<?xml version="1.0"?>')));
  }
  if (/<table\b/i.test(text)) return [readHtmlTables(text)];
  throw notASpreadsheet();
}

/** Reads a small workbook, so that the first real one finds the code compiled. */
export async function warmUp(): Promise<void> {
  await readSheets(write(utils.book_new(utils.aoa_to_sheet([['ФИО', 1]])), { type: 'buffer' }) as Buffer);
}

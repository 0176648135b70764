import { formatDate } from '@dopusk/ru';
import type { CellObject, WorkBook } from '@e965/xlsx';
import { dateOfSerial } from './cell-values';
import { readDelimitedText } from './delimited-text';
import { readHtmlTables } from './html-tables';
import { brokenFile, MAX_COLUMNS, MAX_SHEET_ROWS, notASpreadsheet, tidyCell, tooManyRows, type Sheet } from './sheet';
import { decodeText } from './text-encoding';
import { parseWorkbook } from './workbook-parser';
import { checkZip, encryptedFile } from './zip-guard';

const DAYS_FROM_1900_TO_1904 = 1462;

/** The first record of Excel 2 to 5 when it is saved with no container around it. */
const BARE_BIFF = /^09(0004|0206|0406|0808|0810)00$/;

/** What a cell with a failed formula reads as. */
export const FORMULA_ERROR = '#ОШИБКА!';

const isDateFormat = (format: string) => /[dyдг]/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));

function cellText(cell: CellObject | null, is1904: boolean): string {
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
    const cells: ((CellObject | null)[] | null)[] = sheet['!data'] ?? [];
    const rows = cells.map((row) => (row ?? []).slice(0, MAX_COLUMNS).map((cell) => cellText(cell, is1904)));
    if (rows[MAX_SHEET_ROWS - 1]?.some(Boolean)) throw tooManyRows();
    const merges = (sheet['!merges'] ?? []).map(({ s, e }) => ({ top: s.r, left: s.c, bottom: e.r, right: e.c }));
    return { name, rows, merges };
  });
}

/** The visible sheets of a file, whose format is told by its content. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const signature = bytes.toString('latin1', 0, 5);
  if (signature === '%PDF-') throw notASpreadsheet('PDF, а не таблица');
  const isZip = signature.startsWith('PK\x03\x04');
  if (isZip) await checkZip(bytes);
  const isContainer = signature.startsWith('\xd0\xcf\x11\xe0');
  if (isContainer && bytes.includes('EncryptedPackage', 0, 'utf16le')) throw encryptedFile();
  const isBareBiff = BARE_BIFF.test(bytes.toString('hex', 0, 4));
  if (isZip || isBareBiff || isContainer) return visibleSheets(await parseWorkbook(bytes));

  const text = decodeText(bytes);
  if (!/^\s*<[?!a-z]/i.test(text)) return [readDelimitedText(text)];
  if (/<(\w+:)?Workbook\b|<office:document\b/.test(text)) {
    return visibleSheets(await parseWorkbook(text.trimStart().replace(/^<\?xml[^>]*>/, '<?xml version="1.0"?>')));
  }
  if (/<table\b/i.test(text)) return [readHtmlTables(text)];
  throw notASpreadsheet();
}

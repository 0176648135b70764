import { utils, write, type CellObject } from '@e965/xlsx';
import { cellText } from './cell-text';
import { readDelimitedText } from './delimited-text';
import { readHtmlTables } from './html-tables';
import { readOpenDocument, readZippedOpenDocument, type OpenDocument } from './open-document';
import { brokenFile, MAX_COLUMNS, MAX_SHEET_ROWS, notASpreadsheet, tooManyRows, type Sheet } from './sheet';
import { decodeText } from './text-encoding';
import { parseWorkbook } from './workbook-parser';
import { checkZip, encryptedFile } from './zip-guard';

/** The first record of Excel 2 to 5 when it is saved with no container around it. */
const BARE_BIFF = /^09(0004|0206|0406|0808|0810)00$/;

function visibleSheets(source: Buffer | string, openDocument?: OpenDocument): Sheet[] {
  const { SheetNames, Sheets, Workbook } = parseWorkbook(source, Boolean(openDocument));
  const is1904 = Boolean(Workbook?.WBProps?.date1904);
  const isVisible = (name: string, index: number) =>
    !Workbook?.Sheets?.[index]?.Hidden && !openDocument?.hiddenSheets.has(name);
  return SheetNames.filter(isVisible).map((name) => {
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
  if (signature.startsWith('PK\x03\x04')) {
    await checkZip(bytes);
    return visibleSheets(bytes, await readZippedOpenDocument(bytes));
  }
  const isContainer = signature.startsWith('\xd0\xcf\x11\xe0');
  if (isContainer && bytes.includes('EncryptedPackage', 0, 'utf16le')) throw encryptedFile();
  const isBareBiff = BARE_BIFF.test(bytes.toString('hex', 0, 4));
  if (isBareBiff || isContainer) return visibleSheets(bytes);

  const text = decodeText(bytes);
  if (!/^\s*<[?!a-z]/i.test(text)) return [readDelimitedText(text)];
  const isOpenDocument = /<office:document\b/.test(text);
  if (isOpenDocument || /<(\w+:)?Workbook\b/.test(text)) {
    const xml = text.trimStart().replace(/^<\?xml[^>]*>/, '<?xml version="1.0"?>');
    return visibleSheets(xml, isOpenDocument ? await readOpenDocument([xml]) : undefined);
  }
  if (/<table\b/i.test(text)) return [readHtmlTables(text)];
  throw notASpreadsheet();
}

/** Reads a small workbook, so that the first real one finds the code compiled. */
export async function warmUp(): Promise<void> {
  await readSheets(write(utils.book_new(utils.aoa_to_sheet([['ФИО', 1]])), { type: 'buffer' }) as Buffer);
}

import { Parser } from 'htmlparser2';
import { MAX_COLUMNS, MAX_SHEET_ROWS, tidyCell, tooManyRows, type Merge, type Sheet } from './sheet';

const span = (value: string | undefined, most: number) => Math.min(Math.max(Number(value) || 1, 1), most);

/** A web page as Excel opens it: one sheet with its tables one under another. */
export function readHtmlTables(html: string): Sheet {
  const rows: string[][] = [];
  const merges: Merge[] = [];
  /** For each column, the last row that an earlier cell covers. */
  let coveredTo: number[] = [];
  let cell: string[] | undefined;
  let column = 0;
  let isCode = false;

  const parser = new Parser({
    onopentag(tag, { colspan, rowspan }) {
      isCode = tag === 'style' || tag === 'script';
      if (tag === 'table') coveredTo = [];
      if (tag === 'br' || tag === 'p' || tag === 'div') cell?.push('\n');
      if (tag === 'tr' && rows.push([]) > MAX_SHEET_ROWS) throw tooManyRows();
      if (tag === 'tr') column = 0;
      if (tag !== 'td' && tag !== 'th') return;
      const top = rows.length - 1;
      while ((coveredTo[column] ?? -1) >= top && column < MAX_COLUMNS) column += 1;
      const bottom = top + span(rowspan, MAX_SHEET_ROWS) - 1;
      const right = Math.min(column + span(colspan, MAX_COLUMNS), MAX_COLUMNS) - 1;
      if (bottom > top || right > column) merges.push({ top, left: column, bottom, right });
      for (let covered = column; covered <= right; covered += 1) coveredTo[covered] = bottom;
      cell = [];
    },
    ontext(text) {
      if (!isCode) cell?.push(text.replace(/\s+/g, ' '));
    },
    onclosetag(tag) {
      isCode = false;
      const row = rows.at(-1);
      if ((tag !== 'td' && tag !== 'th') || !cell || !row) return;
      if (column < MAX_COLUMNS) row[column] = tidyCell(cell.join(''));
      cell = undefined;
    },
  });
  parser.end(html);
  return { name: 'Лист1', rows: rows.map((row) => Array.from(row, (text?: string) => text ?? '')), merges };
}

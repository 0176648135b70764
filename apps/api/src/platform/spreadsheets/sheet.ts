import { MAX_SPREADSHEET_ROWS } from '@dopusk/roles';
import { AppError } from '../errors/app-error';

/** Zero-based and inclusive. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A sheet of any format as text. `rows[0]` is the user's row 1; a date cell reads `25.12.2026`. */
export interface Sheet {
  name: string;
  rows: string[][];
  merges: Merge[];
  /** What may have been read wrongly, for the preview. */
  warning?: string;
}

/** Leaves room for the titles, group rows and empty rows around the records. */
export const MAX_SHEET_ROWS = 2 * MAX_SPREADSHEET_ROWS + 1000;
export const MAX_COLUMNS = 256;

/** What a cell with a failed formula reads as. */
export const FORMULA_ERROR = '#ОШИБКА!';

export const unreadable = (code: string, message: string) => new AppError(422, code, message);

export const brokenFile = () =>
  unreadable('file_broken', 'Файл повреждён или загружен не целиком. Откройте его в Excel и сохраните заново.');

export const notASpreadsheet = (what = 'не таблица') =>
  unreadable('not_a_spreadsheet', `Это ${what}. Подойдут файлы XLSX, XLS, ODS и CSV.`);

export const tooManyRows = () =>
  unreadable(
    'too_many_rows',
    `В файле больше ${MAX_SPREADSHEET_ROWS.toLocaleString('ru-RU')} строк. Разделите его на части.`,
  );

/** `A`, `B` … `AA`, as a spreadsheet names its columns. */
export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** Drops what the eye does not see, and the marks by which a program keeps digits as text: `'012`, `="012"`. */
export function tidyCell(raw: string): string {
  const text = raw
    .replace(/(?!\u200d)\p{Cf}|\0/gu, '')
    .replace(/\r\n?/g, '\n')
    .trim()
    .normalize()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?=[\d=+@-])/, '');
  return /^\p{Pd}+$/u.test(text) ? '' : text;
}

export const isEmptyRow = (row: string[]) => row.every((cell) => !cell);

import { read, type ParsingOptions, type WorkBook } from '@e965/xlsx';
import { brokenFile, MAX_SHEET_ROWS } from './sheet';
import { encryptedFile } from './zip-guard';

const OPTIONS: ParsingOptions = {
  dense: true,
  cellNF: true,
  cellHTML: false,
  cellFormula: false,
  sheetRows: MAX_SHEET_ROWS,
  // Excel 5 files, as 1С 7.7 writes them, name no code page.
  codepage: 1251,
};

/** SheetJS prints a line for each oddity of a file, some with the file's own text, and has no option against it. */
function quietly<Result>(work: () => Result): Result {
  const { log, error } = console;
  console.log = console.error = () => undefined;
  try {
    return work();
  } finally {
    Object.assign(console, { log, error });
  }
}

/** `cellText` keeps the text that an ODS file stores for a number. For other formats it would be made up, in English. */
export function parseWorkbook(source: Buffer | string, cellText = false): WorkBook {
  try {
    return quietly(() =>
      read(source, { ...OPTIONS, cellText, type: typeof source === 'string' ? 'string' : 'buffer' }),
    );
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? encryptedFile() : brokenFile();
  }
}

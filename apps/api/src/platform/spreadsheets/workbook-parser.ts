import type { ParsingOptions, WorkBook } from '@e965/xlsx';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { brokenFile, MAX_SHEET_ROWS, unreadable } from './sheet';
import { encryptedFile } from './zip-guard';

const MAX_MEMORY_MB = 1536;
const MAX_SECONDS = 90;

const OPTIONS: ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
  sheetRows: MAX_SHEET_ROWS,
  // Excel 5 files, as 1С 7.7 writes them, name no code page.
  codepage: 1251,
};

/** JSON crosses between threads several times faster than a million cloned objects. */
const THREAD = `
  const { parentPort, workerData: { library, source, options } } = require('node:worker_threads');
  const isText = typeof source === 'string';
  const { SheetNames, Sheets, Workbook } =
    require(library).read(isText ? source : Buffer.from(source), { ...options, type: isText ? 'string' : 'buffer' });
  parentPort.postMessage(JSON.stringify({ SheetNames, Sheets, Workbook }));
`;

const tooHeavy = () =>
  unreadable('file_too_heavy', 'Книга слишком велика для разбора. Скопируйте нужную таблицу в новую книгу.');

/** SheetJS is synchronous and believes the sizes that a file claims, so it gets a thread with limits of its own. */
export async function parseWorkbook(source: Buffer | string): Promise<WorkBook> {
  const thread = new Worker(THREAD, {
    eval: true,
    workerData: { library: require.resolve('@e965/xlsx'), source, options: OPTIONS },
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
  });
  try {
    const [json] = (await once(thread, 'message', { signal: AbortSignal.timeout(MAX_SECONDS * 1000) })) as [string];
    return JSON.parse(json) as WorkBook;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY') throw tooHeavy();
    if (code === 'MODULE_NOT_FOUND') throw error;
    throw /password|encrypt/i.test(message) ? encryptedFile() : brokenFile();
  } finally {
    await thread.terminate();
  }
}

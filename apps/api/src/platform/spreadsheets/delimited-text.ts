import Papa from 'papaparse';
import { MAX_COLUMNS, MAX_SHEET_ROWS, tidyCell, tooManyRows, unreadable, type Sheet } from './sheet';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_CHARS = 64 * 1024;

/** The right delimiter cuts the most lines into one same number of cells; titles and commas in text do not. */
function guessDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const lines = new Map<number, number>();
    for (const { length } of Papa.parse<string[]>(text.slice(0, SAMPLE_CHARS), { delimiter, newline: '\n' }).data) {
      if (length > 1) lines.set(length, (lines.get(length) ?? 0) + 1);
    }
    return Math.max(0, ...[...lines].map(([width, count]) => count * Math.sqrt(width - 1)));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ';';
}

/**
 * Programs that never quote write `"Север" склад` as it is, and people put spaces around quoted cells.
 * Both are rewritten to the standard form, or a parser would take the next lines for part of the cell.
 */
function mendQuotes(text: string, delimiter: string): string {
  const mark = delimiter === '|' ? '\\|' : delimiter;
  const cell = new RegExp(
    `(?<=^|[${mark}\\n]) *(?:("(?:[^"]|""){0,32767}") *(?=[${mark}\\n]|$)|("[^${mark}\\n]*))`,
    'g',
  );
  return text.replace(cell, (_, quoted?: string, bare = '') => quoted ?? `"${String(bare).replaceAll('"', '""')}"`);
}

export function readDelimitedText(source: string): Sheet {
  const [hint = '', declared] = /^"?sep=([\t;,|])"?[\t;,]*\r?\n/i.exec(source) ?? [];
  const text = source
    .slice(hint.length)
    .replace(/\r+\n?/g, (ending) => (ending.endsWith('\n') ? '\n' : '\n'.repeat(ending.length)))
    .trimEnd();
  const delimiter = declared ?? guessDelimiter(text);
  const { data, errors } = Papa.parse<string[]>(mendQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    preview: MAX_SHEET_ROWS + 1,
  });
  if (errors[0]) throw unreadable('unclosed_quote', `В строке ${(errors[0].row ?? 0) + 1} не закрыта кавычка.`);
  const rows = data.map((row) => row.slice(0, MAX_COLUMNS).map(tidyCell));
  if (rows[MAX_SHEET_ROWS]?.some(Boolean)) throw tooManyRows();
  return { name: 'Лист1', rows, merges: [] };
}

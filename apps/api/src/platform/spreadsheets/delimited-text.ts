import Papa from 'papaparse';
import { MAX_COLUMNS, MAX_SHEET_ROWS, tidyCell, tooManyRows, unreadable, type Sheet } from './sheet';
import { mendQuotes, type MendedText } from './stray-quotes';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_CHARS = 64 * 1024;
const MOST_DOUBTS_SHOWN = 10;

/** The lines that a delimiter cuts into its likeliest number of cells. */
function cutWith(sample: string, delimiter: string) {
  const { text } = mendQuotes(sample, delimiter);
  const widths = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map(({ length }) => length);
  const byWidth = new Map<number, Set<number>>();
  for (const [line, width] of widths.entries()) {
    if (width > 1) byWidth.set(width, (byWidth.get(width) ?? new Set<number>()).add(line));
  }
  const [best = { lines: new Set<number>(), score: 0 }] = [...byWidth]
    .map(([width, lines]) => ({ lines, score: lines.size * Math.sqrt(width - 1) }))
    .sort((a, b) => b.score - a.score);
  return { ...best, delimiter, widths };
}

type Cut = ReturnType<typeof cutWith>;

/** A list such as `1,2,4` in every row cuts evenly too, but leaves the header whole. */
const isInsideCells = (inner: Cut, outer: Cut) =>
  [...inner.lines].every((line) => outer.lines.has(line)) && [...outer.lines].some((line) => inner.widths[line] === 1);

/** The right delimiter cuts the most lines into one same number of cells; titles and commas in text do not. */
function guessDelimiter(text: string): string {
  const end = text.indexOf('\n', SAMPLE_CHARS);
  const sample = text.slice(0, Math.min(end < 0 ? text.length : end, 2 * SAMPLE_CHARS));
  const cuts = DELIMITERS.map((delimiter) => cutWith(sample, delimiter));
  const outermost = cuts.filter((cut) => !cuts.some((other) => isInsideCells(cut, other)));
  return outermost.sort((a, b) => b.score - a.score)[0]?.delimiter ?? ';';
}

function swallowedRowsWarning(doubts: MendedText['doubts'], linesAbove: number): string {
  const shown = doubts.slice(0, MOST_DOUBTS_SHOWN).map((lines) => lines.map((line) => line + linesAbove).join('–'));
  const more = doubts.length > shown.length ? ' и другие' : '';
  return `Строки файла ${shown.join(', ')}${more} соединены: текст между кавычками прочитан как одна ячейка. Если это разные записи, уберите кавычки и загрузите файл снова.`;
}

export function readDelimitedText(source: string): Sheet {
  const [hint = '', declared] = /^"?sep=([\t;,|])"?[\t;,]*\r?\n/i.exec(source) ?? [];
  const text = source
    .slice(hint.length)
    .replace(/\r+\n?/g, (ending) => (ending.endsWith('\n') ? '\n' : '\n'.repeat(ending.length)))
    .trimEnd();
  const delimiter = declared ?? guessDelimiter(text);
  const { text: mended, doubts } = mendQuotes(text, delimiter);
  const { data, errors } = Papa.parse<string[]>(mended, {
    delimiter,
    newline: '\n',
    preview: MAX_SHEET_ROWS + 1,
  });
  if (errors[0]) throw unreadable('unclosed_quote', `В строке ${(errors[0].row ?? 0) + 1} не закрыта кавычка.`);
  const rows = data.map((row) => row.slice(0, MAX_COLUMNS).map(tidyCell));
  if (rows[MAX_SHEET_ROWS]?.some(Boolean)) throw tooManyRows();
  const warning = doubts.length > 0 ? swallowedRowsWarning(doubts, hint ? 1 : 0) : undefined;
  return { name: 'Лист1', rows, merges: [], warning };
}

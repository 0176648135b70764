import type { HeadingMatch, Headings } from './headings';
import { isEmptyRow, type Sheet } from './sheet';
import { hasRequired, keysOf, type TableDescription } from './table-description';

export interface Header<Key> {
  sheet: Sheet;
  /** Index of the header's first row, and of the first row under it. They are equal when there is no header. */
  top: number;
  end: number;
  titles: string[];
  keys: (Key | null)[];
  /** Columns that were left out because an earlier one fits their key as well. */
  rivals: { index: number; key: Key }[];
}

const SEARCHED_ROWS = 300;
const MAX_DEPTH = 3;
const SAMPLED_ROWS = 20;

const filledCount = (row: string[] = []) => row.filter(Boolean).length;
const widthOf = (rows: string[][]) => rows.reduce((width, row) => Math.max(width, row.findLastIndex(Boolean) + 1), 0);

/** The rows with each merged title repeated over the columns that it covers. The last row keeps its own cells. */
function headerRows({ rows, merges }: Sheet, top: number, end: number): string[][] {
  const spread = rows.slice(top, end).map((row) => [...row]);
  for (const merge of merges) {
    const row = merge.top >= top && merge.bottom < end - 1 ? spread[merge.top - top] : undefined;
    const right = Math.min(merge.right, (spread.at(-1)?.length ?? 0) - 1);
    for (let column = merge.left + 1; row && column <= right; column += 1) row[column] = row[merge.left] ?? '';
  }
  return spread;
}

export function headerAt<Key extends string>(
  sheet: Sheet,
  top: number,
  end: number,
  headings: Headings<Key>,
): Header<Key> {
  const rows = headerRows(sheet, top, end);
  const stacks = Array.from({ length: widthOf(rows) }, (_, column) =>
    rows.map((row) => row[column] ?? '').filter(Boolean),
  );
  const matches = stacks.map((stack) => headings.match(stack));
  const best = new Map<Key, HeadingMatch<Key>>();
  for (const match of matches) {
    if (match && match.doubt < (best.get(match.key)?.doubt ?? Infinity)) best.set(match.key, match);
  }
  return {
    sheet,
    top,
    end,
    titles: stacks.map((stack) => stack.join(' ').replace(/\s+/g, ' ')),
    keys: matches.map((match) => (match && best.get(match.key) === match ? match.key : null)),
    rivals: matches.flatMap((match, index) =>
      match && best.get(match.key) !== match ? [{ index, key: match.key }] : [],
    ),
  };
}

/** Larger for a likelier header: first one that has the required columns and rows under it, then the fullest. */
export function scoreOf<Key extends string>(
  { sheet, end, keys }: Header<Key>,
  description: TableDescription<Key>,
): number {
  const matched = keys.filter(Boolean).length;
  if (!hasRequired(description, keys)) return matched;
  const hasRows = sheet.rows.findLastIndex((row) => keys.some((key, column) => key && row[column])) >= end;
  return matched + (hasRows ? 2000 : 1000);
}

/** The likeliest header of a sheet, if any heading is known at all. */
export function findHeader<Key extends string>(
  sheet: Sheet,
  description: TableDescription<Key>,
  headings: Headings<Key>,
): Header<Key> | undefined {
  const tops = sheet.rows.flatMap((row, index) => (isEmptyRow(row) ? [] : [index])).slice(0, SEARCHED_ROWS);
  const searched = { ...sheet, merges: sheet.merges.filter(({ top }) => top <= (tops.at(-1) ?? 0)) };
  let best: Header<Key> | undefined;
  let bestScore = 0;
  for (let depth = 1; depth <= MAX_DEPTH; depth += 1) {
    // A lone cell above a header is a title, not a part of it.
    for (const top of tops.filter((index) => depth === 1 || filledCount(sheet.rows[index]) > 1)) {
      const header = headerAt(searched, top, top + depth, headings);
      const score = scoreOf(header, description);
      if (score > bestScore) [best, bestScore] = [{ ...header, sheet }, score];
    }
  }
  return best;
}

/** For a table whose headings are unknown or absent: columns told by their cells, for the user to confirm. */
export function guessHeader<Key extends string>(
  sheet: Sheet,
  description: TableDescription<Key>,
  headings: Headings<Key>,
): Header<Key> {
  const width = Math.max(...sheet.rows.slice(0, SEARCHED_ROWS).map(filledCount));
  const top = Math.max(
    0,
    sheet.rows.findIndex((row) => filledCount(row) > width / 2),
  );
  const sample = sheet.rows.slice(top, top + SAMPLED_ROWS);
  const keys = Array.from({ length: widthOf(sample) }, (): Key | null => null);
  let startsWithRecord = false;
  for (const key of keysOf(description)) {
    const fits = (cell = '') => description.columns[key].looksLike?.test(cell) ?? false;
    const column = keys.findIndex((taken, index) => {
      const cells = sample.map((row) => row[index]).filter(Boolean);
      return !taken && cells.length > 0 && cells.filter(fits).length >= cells.length / 2;
    });
    if (column >= 0) keys[column] = key;
    startsWithRecord ||= fits(sample[0]?.[column]);
  }
  return { ...headerAt(sheet, top, startsWithRecord ? top : top + 1, headings), keys, rivals: [] };
}

import { MAX_SPREADSHEET_ROWS } from '@dopusk/roles';
import { AppError } from '../errors/app-error';
import { isAmount } from './cell-values';
import { findHeader, guessHeader, headerAt, scoreOf, type Header } from './find-header';
import { Headings } from './headings';
import type { Mapping, RowError, TableLayout } from './import.schemas';
import { readSheets } from './read-sheets';
import { columnLetter, isEmptyRow, tooManyRows, unreadable, type Sheet } from './sheet';
import { TableBody, type SkippedRow, type TableRecord } from './table-body';
import { hasRequired, keysOf, type TableDescription } from './table-description';

export interface Table<Key extends string> {
  layout: TableLayout;
  records: TableRecord<Key>[];
  /** An error that names the column as the user's file does. Of several keys, the first that the file has is taken. */
  errorAt(row: number, keys: Key | Key[], message: string): RowError;
}

/** A refusal that a mapping by the user can lift. */
export class UnmappedTable extends AppError {
  constructor(
    code: string,
    message: string,
    readonly layout: TableLayout,
  ) {
    super(422, code, message);
  }
}

const SAMPLES = 3;
const MOST_SKIPPED_SHOWN = 100;

function contentsOf(cells: string[]): TableLayout['columns'][number]['contents'] {
  if (cells.length === 0) return 'empty';
  if (cells.every((cell) => /^\d{1,4}([./-])\d{1,2}\1\d{2,4}(?![\d-])( \d+:.*)?$/.test(cell))) return 'dates';
  return cells.some((cell) => /\p{L}/u.test(cell) && !isAmount(cell)) ? 'text' : 'numbers';
}

function describe<Key extends string>(
  header: Header<Key>,
  sheets: Sheet[],
  description: TableDescription<Key>,
  rows: string[][],
  skipped: SkippedRow[] = [],
  warnings: string[] = [],
): TableLayout {
  const width = Math.max(header.keys.length, ...rows.map((row) => row.findLastIndex(Boolean) + 1));
  return {
    sheets: sheets.map(({ name }) => name),
    sheet: header.sheet.name,
    header_row: header.end > header.top ? header.end : 0,
    columns: Array.from({ length: width }, (_, index) => {
      const heading = header.titles[index]?.slice(0, 200) ?? '';
      const cells = rows.map((row) => row[index]?.slice(0, 60) ?? '').filter(Boolean);
      const key = header.keys[index] ?? null;
      return {
        letter: columnLetter(index),
        heading,
        key,
        contents: contentsOf(cells),
        samples: key ? cells.slice(0, SAMPLES) : [],
      };
    }),
    fields: keysOf(description).map((key) => ({ key, title: description.columns[key].title })),
    skipped: skipped.slice(0, MOST_SKIPPED_SHOWN),
    warnings,
  };
}

function chosenKeys<Key extends string>(
  columns: (string | null)[],
  description: TableDescription<Key>,
): (Key | null)[] {
  return columns.map((name, index) => {
    if (name === null) return null;
    const key = keysOf(description).find((known) => known === name);
    if (!key) throw unreadable('unknown_field', `Для столбца ${columnLetter(index)} выбрано неизвестное поле.`);
    if (columns.indexOf(key) === index) return key;
    throw unreadable('field_repeated', `Поле «${description.columns[key].title}» выбрано для двух столбцов.`);
  });
}

function missingColumns<Key extends string>(
  { required, columns }: TableDescription<Key>,
  keys: (Key | null)[],
): string {
  const lacking = required.map((set) =>
    set.filter((key) => !keys.includes(key)).map((key) => `«${columns[key].title}»`),
  );
  // A set that only adds columns to another is no shorter way to a table.
  const sets = lacking.filter(
    (set) => !lacking.some((other) => other.length < set.length && other.every((title) => set.includes(title))),
  );
  return `Не найден столбец ${[...new Set(sets.map((titles) => titles.join(' и ')))].join(' или ')}. Проверьте заголовки или укажите столбцы вручную.`;
}

/** Finds the described table in a file of any usual format. No cell of a column that it does not describe goes any further. */
export async function readTable<Key extends string>(
  bytes: Buffer,
  description: TableDescription<Key>,
  mapping?: Mapping,
): Promise<Table<Key>> {
  return tableIn(await readSheets(bytes), description, mapping);
}

export function tableIn<Key extends string>(
  book: Sheet[],
  description: TableDescription<Key>,
  mapping: Mapping = {},
): Table<Key> {
  const sheets = book.filter(({ rows }) => !rows.every(isEmptyRow));
  if (sheets.length === 0) throw unreadable('file_empty', 'В файле нет ни одной заполненной строки.');
  const searched = sheets.filter(({ name }) => name === (mapping.sheet ?? name));
  if (!searched[0]) throw unreadable('sheet_missing', `В файле нет листа «${mapping.sheet}».`);

  const headings = new Headings(description);
  const [best, ...others] = searched
    .flatMap((sheet) => findHeader(sheet, description, headings) ?? [])
    .sort((a, b) => scoreOf(b, description) - scoreOf(a, description));
  let header = best;
  if (mapping.header_row !== undefined && mapping.header_row !== best?.end) {
    header = headerAt(best?.sheet ?? searched[0], Math.max(mapping.header_row - 1, 0), mapping.header_row, headings);
  }
  const isGuessed = !header && !mapping.columns;
  header ??= guessHeader(searched[0], description, headings);
  if (mapping.columns) header = { ...header, keys: chosenKeys(mapping.columns, description), rivals: [] };

  const { sheet, end, keys, titles, rivals } = header;
  if (isGuessed || !hasRequired(description, keys)) {
    const layout = describe(header, sheets, description, sheet.rows.slice(end, end + 20));
    throw new UnmappedTable('columns_missing', missingColumns(description, isGuessed ? [] : keys), layout);
  }
  const { records, skipped } = new TableBody(header, description, headings).read();
  if (records.length > MAX_SPREADSHEET_ROWS) throw tooManyRows();
  if (records.length === 0) {
    const layout = describe(header, sheets, description, [], skipped);
    throw new UnmappedTable('table_empty', 'Под заголовками таблицы нет ни одной строки с данными.', layout);
  }

  const warnings = [
    ...(sheet.warning ? [sheet.warning] : []),
    ...others
      .filter((other) => hasRequired(description, other.keys))
      .map((other) => `Похожая таблица есть и на листе «${other.sheet.name}». Её нужно загрузить отдельно.`),
    ...rivals.map(
      ({ index, key }) =>
        `Под поле «${description.columns[key].title}» подходят столбцы ${columnLetter(keys.indexOf(key))} и ${columnLetter(index)}. Взят ${columnLetter(keys.indexOf(key))}.`,
    ),
  ];
  const sampled = records.slice(0, 20).map(({ row }) => sheet.rows[row - 1] ?? []);
  return {
    layout: describe(header, sheets, description, sampled, skipped, warnings),
    records,
    errorAt(row, wanted, message) {
      const candidates = Array.isArray(wanted) ? wanted : [wanted];
      const key = candidates.find((candidate) => keys.includes(candidate)) ?? candidates[0];
      const index = key ? keys.indexOf(key) : -1;
      const column = titles[index] || (key ? description.columns[key].title : '');
      return { row, column, column_letter: index < 0 ? null : columnLetter(index), message };
    },
  };
}

import { conflict, sheetOf, writeWorkbook, type Actor, type Download, type ExportColumn } from '#platform';
import { formatPeriod, MEASURES, type DateRange, type Measure } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { DIMENSIONS } from './dimensions';
import { FactRows } from './fact-rows';
import { TABLES, TRENDS, type Table } from './reports';
import { Selections } from './selections';
import type { ExportQuery, FactRow, RowsFilters, TableRow, Trend } from './stats.schemas';
import { Tables } from './tables';
import { Trends } from './trends';

export const MAX_EXPORT_ROWS = 50_000;

export function requireExportable(count: number): void {
  if (count > MAX_EXPORT_ROWS)
    throw conflict(
      'too_many_rows',
      `Строк больше, чем входит в один файл (${MAX_EXPORT_ROWS}). Выберите период короче.`,
    );
}

const SUFFIXES = { money: ', ₽', percent: ', %', count: '', days: '' };

export const headingOf = (measure: Measure) => MEASURES[measure].title + SUFFIXES[MEASURES[measure].unit];

const periodText = ({ from, to }: DateRange) => formatPeriod(from, to);

const measureColumn = <Item>(
  measure: Measure,
  value: ExportColumn<Item>['value'],
  remark = '',
): ExportColumn<Item> => ({
  title: headingOf(measure) + remark,
  isMoney: MEASURES[measure].unit === 'money',
  value,
});

/** A row for each step, then the whole period and the one compared. */
function trendSheet(title: string, { period, previous_period, figures }: Trend) {
  type Line = DateRange & { label?: string; values: (number | null | undefined)[] };
  const lines: Line[] = (figures[0]?.current.points ?? []).map(({ from, to }, index) => ({
    from,
    to,
    values: figures.map(({ current }) => current.points[index]?.value),
  }));
  lines.push({ ...period, label: 'За период', values: figures.map(({ current }) => current.value) });
  if (previous_period)
    lines.push({ ...previous_period, label: 'Для сравнения', values: figures.map(({ previous }) => previous?.value) });
  const columns: ExportColumn<Line>[] = [
    { title: 'С', isDate: true, value: ({ from }) => from },
    { title: 'По', isDate: true, value: ({ to }) => to },
    ...figures.map(({ measure }, index) => measureColumn<Line>(measure, ({ values }) => values[index])),
    { title: 'Итог', width: 16, value: ({ label }) => label },
  ];
  return sheetOf(title, columns, lines);
}

function tableSheet({ title, by, measures }: Table, rows: TableRow[], compared: DateRange | null) {
  const columns: ExportColumn<TableRow>[] = [
    { title: DIMENSIONS[by].title, width: 50, value: ({ name }) => name },
    { title: 'Пояснение', width: 30, value: ({ note }) => note },
    ...measures.map((measure) => measureColumn<TableRow>(measure, ({ values }) => values[measure])),
    ...(compared ? [measureColumn<TableRow>(measures[0], (row) => row.previous, `, ${periodText(compared)}`)] : []),
  ];
  return sheetOf(title, columns, rows);
}

const definitionsSheet = (measures: Measure[]) =>
  sheetOf<Measure>(
    'Определения',
    [
      { title: 'Показатель', width: 24, value: (measure) => MEASURES[measure].title },
      { title: 'Как считается', width: 100, value: (measure) => MEASURES[measure].definition },
    ],
    [...new Set(measures)],
  );

export function rowsSheet(title: string, measure: Measure, rows: FactRow[]) {
  const value = ({ value }: FactRow) => value;
  const columns: ExportColumn<FactRow>[] = [
    { title: 'Дата', isDate: true, value: ({ day }) => day },
    { title: 'Запись', width: 36, value: (row) => row.title },
    { title: 'Пояснение', width: 50, value: ({ note }) => note },
    { title: 'Компания', width: 36, value: ({ company_name }) => company_name },
    MEASURES[measure].unit === 'percent'
      ? { title: `${MEASURES[measure].title}: 1 — да, 0 — нет`, value }
      : measureColumn(measure, value),
  ];
  return sheetOf(title, columns, rows);
}

const PAGES = {
  dashboard: {
    title: 'Продажи',
    tables: [TABLES.managers, TABLES.mentors, TABLES.courses, TABLES.companies, TABLES.tags],
  },
  analytics: { title: 'Обучение', tables: [TABLES.passRates, TABLES.questions] },
};

@Injectable()
export class StatsExport {
  constructor(
    private readonly selections: Selections,
    private readonly trends: Trends,
    private readonly tables: Tables,
    private readonly factRows: FactRows,
  ) {}

  /** All that one of the two screens shows. */
  async report(actor: Actor, { report, ...wish }: ExportQuery): Promise<Download> {
    const selection = await this.selections.of(actor, wish);
    const isSales = report === 'dashboard';
    const main = await this.trends.of(actor, isSales ? TRENDS.dashboard : TRENDS.training, wish);
    const other = await (isSales ? this.trends.renewals(actor, wish) : this.trends.dispatch(actor, wish));
    const tables: Table[] = PAGES[report].tables;
    const sheets = [trendSheet('Динамика', main)];
    for (const table of tables)
      sheets.push(tableSheet(table, await this.tables.rows(table, selection), selection.previous_period));
    const charted = [...main.figures, ...other.figures].map(({ measure }) => measure);
    sheets.push(
      trendSheet(isSales ? 'Продления' : 'Отправка документов', other),
      definitionsSheet([...charted, ...tables.flatMap(({ measures }) => measures)]),
    );
    return writeWorkbook(`${PAGES[report].title} за ${periodText(selection.period)}`, sheets);
  }

  async rows(actor: Actor, filters: RowsFilters): Promise<Download> {
    const { items, total, period } = await this.factRows.page(actor, filters, { page: 1, per_page: MAX_EXPORT_ROWS });
    requireExportable(total);
    const { title } = MEASURES[filters.measure];
    const sheets = [rowsSheet(title, filters.measure, items), definitionsSheet([filters.measure])];
    return writeWorkbook(`${title} за ${periodText(period)}`, sheets);
  }
}

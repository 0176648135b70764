import { Company, Scope } from '#people';
import { Database, sheetOf, writeWorkbook, type Actor, type Download } from '#platform';
import { addDays, addMonths, formatPeriod, MEASURES, type DateRange, type Measure } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { FactRows } from '../stats/fact-rows';
import { headingOf, MAX_EXPORT_ROWS, requireExportable, rowsSheet } from '../stats/stats-export';
import type { Trend } from '../stats/stats.schemas';
import { Trends } from '../stats/trends';
import { BRIEFED, BRIEFED_COLUMNS, STUDIED, STUDIED_COLUMNS, type Briefed, type Studied } from './people-sheets';

const SUMMARY = ['trained', 'checked', 'pass_rate', 'bids', 'sales', 'invoiced', 'paid', 'owed'] as const;
const MONEY_SHEETS = [
  ['Заявки', 'sales'],
  ['Счета', 'invoiced'],
  ['Платежи', 'paid'],
] as const;
const MONTHS_AHEAD = 3;

type SummaryLine = [label: string, value: string | number | null, definition?: string];

function summarySheet({ name, inn }: Company, { period, figures }: Trend) {
  const lines: SummaryLine[] = [
    ['Компания', name],
    ['ИНН', inn],
    ['Период', formatPeriod(period.from, period.to)],
    ...figures.map(({ measure, current: { value } }): SummaryLine => {
      const { unit, definition } = MEASURES[measure];
      return [headingOf(measure), unit === 'money' && value ? value / 100 : value, definition];
    }),
  ];
  return sheetOf<SummaryLine>(
    'Сводка',
    [
      { title: 'Показатель', width: 22, value: ([label]) => label },
      { title: 'Значение', width: 34, value: ([, value]) => value },
      { title: 'Как считается', width: 90, value: ([, , definition]) => definition },
    ],
    lines,
  );
}

/** What one company ordered, paid and learnt in a period. It is made to be sent to the client, so it has no tags. */
@Injectable()
export class PeriodReport {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly trends: Trends,
    private readonly factRows: FactRows,
  ) {}

  async summary(actor: Actor, companyId: number, period: Partial<DateRange>): Promise<Trend> {
    const company = await this.scope.get(actor, Company, companyId);
    return this.trends.of(actor, SUMMARY, { ...period, company_id: company.id, compare: 'previous' });
  }

  async file(actor: Actor, company_id: number, period: DateRange): Promise<Download> {
    const company = await this.scope.get(actor, Company, company_id);
    const summary = await this.trends.of(actor, SUMMARY, { ...period, company_id });
    const behind = async (title: string, measure: Measure, range: DateRange) => {
      const paging = { page: 1, per_page: MAX_EXPORT_ROWS };
      const { items, total } = await this.factRows.page(actor, { measure, company_id, ...range }, paging);
      requireExportable(total);
      return rowsSheet(title, measure, items);
    };
    const sheets = [
      summarySheet(company, summary),
      sheetOf('Обучение', STUDIED_COLUMNS, await this.people<Studied>(STUDIED, company_id, period)),
      sheetOf('Инструктажи', BRIEFED_COLUMNS, await this.people<Briefed>(BRIEFED, company_id, period)),
    ];
    for (const [title, measure] of MONEY_SHEETS) sheets.push(await behind(title, measure, period));
    const from = addDays(period.to, 1);
    const ahead = { from, to: addDays(addMonths(from, MONTHS_AHEAD), -1) };
    sheets.push(await behind('Истекает за 3 месяца', 'renewals', ahead));
    return writeWorkbook(`Отчёт за ${formatPeriod(period.from, period.to)}, ${company.name}`, sheets);
  }

  private async people<Item>(sql: string, company_id: number, period: DateRange): Promise<Item[]> {
    const rows = await this.db.namedSql<Item>(`${sql} LIMIT ${MAX_EXPORT_ROWS + 1}`, { company_id, ...period });
    requireExportable(rows.length);
    return rows;
  }
}

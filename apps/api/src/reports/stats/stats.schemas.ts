import { field, filter, orderByField, pageOf, PageQuery, view } from '#platform';
import { MEASURES, PERIOD_STEPS, type Measure } from '@dopusk/ru';
import { z } from 'zod';
import { DIMENSION_NAMES } from './dimensions';

const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];
const MeasureName = z.enum(MEASURE_NAMES).meta({ id: 'StatMeasure' });

export const CompanyFilters = z.object({
  company_id: filter.id(),
  manager_id: filter.id(),
  mentor_id: filter.id().describe('Companies of this mentor and their team'),
});
export type CompanyFilters = z.output<typeof CompanyFilters>;

const PeriodFilters = CompanyFilters.extend({
  from: field.date('Начало периода').optional().describe('By default, the 1st of the month 11 months before `to`'),
  to: field.date('Конец периода').optional().describe("By default, today. Days are those of the centre's time zone"),
});

const ComparedFilters = PeriodFilters.extend({
  compare: field
    .choice('Сравнение', ['previous', 'year', 'none'])
    .default('previous')
    .describe('With the period before, or the same days a year earlier'),
});

export const TrendQuery = ComparedFilters.extend({
  step: field.choice('Шаг', PERIOD_STEPS).optional().describe("By default, chosen by the period's length"),
});
export type TrendQuery = z.output<typeof TrendQuery>;

export const WeeklyQuery = ComparedFilters;
export type WeeklyQuery = z.output<typeof WeeklyQuery>;

export const TableQuery = ComparedFilters.extend({
  ...PageQuery.shape,
  search: filter.text(),
  order_by: orderByField([...MEASURE_NAMES, 'name']),
});
export type TableQuery = z.output<typeof TableQuery>;

export const RowsFilters = PeriodFilters.extend({
  measure: field.choice('Показатель', MEASURE_NAMES),
  by: field.choice('Разрез', DIMENSION_NAMES).optional().describe('The table that the number stands in'),
  key: field.text('Строка таблицы').optional().describe('Its `key`; left out for the row whose key is null'),
});
export type RowsFilters = z.output<typeof RowsFilters>;

export const RowsQuery = RowsFilters.extend(PageQuery.shape);
export type RowsQuery = z.output<typeof RowsQuery>;

export const ExportQuery = TrendQuery.extend({ report: field.choice('Отчёт', ['dashboard', 'analytics']) });
export type ExportQuery = z.output<typeof ExportQuery>;

const Range = z.object({ from: view.date, to: view.date });
const Value = z
  .number()
  .nullable()
  .describe('Kopecks, a count, percent or days; null for a share or median of nothing');
const Series = z.object({ value: Value, points: z.array(Range.extend({ value: Value })) }).meta({ id: 'StatSeries' });
export type Series = z.output<typeof Series>;

export const Trend = z
  .object({
    period: Range,
    previous_period: Range.nullable(),
    step: z.enum(PERIOD_STEPS),
    figures: z.array(
      z.object({ measure: MeasureName, current: Series, previous: Series.nullable() }).meta({ id: 'StatFigure' }),
    ),
  })
  .meta({ id: 'StatTrend' });
export type Trend = z.output<typeof Trend>;

export const TableRow = z
  .object({
    key: view.maybeText.describe('An id or a tag; null for the row of those that have none'),
    name: z.string(),
    note: view.maybeText,
    values: z.record(z.string(), Value).describe('By measure'),
    previous: Value.describe('The first measure in the period that is compared'),
  })
  .meta({ id: 'StatTableRow' });
export type TableRow = z.output<typeof TableRow>;

export const TablePage = pageOf(TableRow)
  .extend({
    period: Range,
    previous_period: Range.nullable(),
    by: z.enum(DIMENSION_NAMES),
    measures: z.array(MeasureName),
    highest: z.number().describe('Of the first measure, on any page'),
  })
  .meta({ id: 'StatTable' });

export const FactRow = z
  .object({
    id: z.int(),
    day: view.date,
    title: z.string(),
    note: view.maybeText,
    company_id: z.int(),
    company_name: z.string(),
    bid_id: view.maybeInt,
    learner_id: view.maybeInt,
    value: z.number().describe('What the row adds to a sum; 1 or 0 towards a share; days towards a median'),
  })
  .meta({ id: 'StatRow' });
export type FactRow = z.output<typeof FactRow>;

export const RowsPage = pageOf(FactRow)
  .extend({
    value: Value,
    sum: z.number().describe("Of all the rows' values"),
    subject: view.maybeText.describe('The name of the row that `by` and `key` choose'),
  })
  .meta({ id: 'StatRows' });

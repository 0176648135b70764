import { Database, invalid, SettingsService, type Actor } from '#platform';
import {
  addDays,
  addMonths,
  lengthInDays,
  monthStart,
  splitPeriod,
  type DateRange,
  type Measure,
  type PeriodStep,
} from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { emptyValue, statementsOf } from './formulas';
import { TRENDS } from './reports';
import { Selections, type Selection } from './selections';
import type { CompanyFilters, Series, Trend, TrendQuery } from './stats.schemas';

const MAX_POINTS = 550;
const MONTHS_AHEAD = 12;

/** `part` counts from 1, and is null for the whole period. */
type Sums = { part: number | null } & Partial<Record<Measure, number | null>>;

function stepFor(period: DateRange): PeriodStep {
  const days = lengthInDays(period);
  return days <= 31 ? 'day' : days <= 123 ? 'week' : 'month';
}

/** Figures over time. */
@Injectable()
export class Trends {
  constructor(
    private readonly db: Database,
    private readonly selections: Selections,
    private readonly settings: SettingsService,
  ) {}

  async of(actor: Actor, measures: readonly Measure[], wish: Partial<TrendQuery>): Promise<Trend> {
    const { within, period, previous_period } = await this.selections.of(actor, wish);
    const step = wish.step ?? stepFor(period);
    if (splitPeriod(period, step).length > MAX_POINTS)
      throw invalid(
        'step',
        'too_many_points',
        `На графике не больше ${MAX_POINTS} точек. Укрупните шаг или сократите период.`,
      );
    const [current, previous] = await Promise.all([
      this.read(measures, within, period, step),
      previous_period && this.read(measures, within, previous_period, step),
    ]);
    const figures = measures.map((measure) => ({
      measure,
      current: current(measure),
      previous: previous?.(measure) ?? null,
    }));
    return { period, previous_period, step, figures };
  }

  async renewals(actor: Actor, filters: CompanyFilters): Promise<Trend> {
    const from = await this.settings.today();
    const to = addDays(addMonths(monthStart(from), MONTHS_AHEAD), -1);
    return this.of(actor, TRENDS.renewals, { ...filters, from, to, step: 'month', compare: 'none' });
  }

  dispatch(actor: Actor, wish: Partial<TrendQuery>): Promise<Trend> {
    return this.of(actor, TRENDS.dispatch, { ...wish, step: 'week' });
  }

  private async read(measures: readonly Measure[], within: Selection['within'], period: DateRange, step: PeriodStep) {
    const parts = splitPeriod(period, step);
    const parameters = { ...within, ...period, starts: parts.map(({ from }) => from) };
    const answers = await Promise.all(
      statementsOf(measures).map(({ source, columns }) =>
        this.db.namedSql<Sums>(
          `SELECT width_bucket(fact.day, CAST(:starts AS date[])) AS part, ${columns} FROM ${source} GROUP BY ROLLUP (part)`,
          parameters,
        ),
      ),
    );
    const byPart = new Map<number | null, Sums>();
    for (const sums of answers.flat()) byPart.set(sums.part, { ...byPart.get(sums.part), ...sums });
    return (measure: Measure): Series => {
      const valueOf = (part: number | null) => byPart.get(part)?.[measure] ?? emptyValue(measure);
      return { value: valueOf(null), points: parts.map((part, index) => ({ ...part, value: valueOf(index + 1) })) };
    };
  }
}

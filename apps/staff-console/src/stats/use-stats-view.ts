import type { GetStatRowsArgs } from '@dopusk/api-client/stats';
import { isIsoDate, lastMonths, lengthInDays, PERIOD_STEPS, type DateRange, type PeriodStep } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { useListParams, type ListParams } from '@dopusk/ui';

export const COMPARISONS = { previous: 'С прошлым периодом', year: 'С прошлым годом', none: 'Без сравнения' };

const COMPARISON_NAMES = Object.keys(COMPARISONS) as (keyof typeof COMPARISONS)[];

/** More bars than a year has days cannot be read. */
export const stepsFor = (period: DateRange): readonly PeriodStep[] =>
  PERIOD_STEPS.filter((step) => step !== 'day' || lengthInDays(period) <= 366);

/** Says which number's rows to show. */
export type RowsChoice = Pick<GetStatRowsArgs, 'measure' | 'by' | 'key'> & DateRange;

/** A statistics screen's period and filters, kept in the URL. */
export function useStatsView() {
  const params = useListParams([]);
  const today = useCentreDate()();
  const [from = '', to = ''] = [params.text('from'), params.text('to')];
  const period = isIsoDate(from) && isIsoDate(to) && from <= to ? { from, to } : lastMonths(today, 12);
  const companies = { managerId: params.id('manager_id') };
  return {
    today,
    period,
    companies,
    filters: { ...period, ...companies, compare: params.oneOf('compare', COMPARISON_NAMES) ?? 'previous' },
    step: params.oneOf('step', stepsFor(period)),
    set: (changes: Parameters<ListParams['set']>[0]) => params.set(changes),
  };
}

export type StatsView = ReturnType<typeof useStatsView>;

/** The open list of rows is in the URL too, so that Back from a bid returns to it. */
export function useRowsParams() {
  const list = useListParams([], 'rows_');
  const nothing = { measure: null, from: null, to: null, by: null, key: null };
  return { list, show: (choice: RowsChoice) => list.set({ ...nothing, ...choice }), close: () => list.set(nothing) };
}

/** Takes the arguments of a query hook, whose names the address spells in snake case. */
export function withQuery(path: string, args: Record<string, string | number | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(args))
    if (value !== undefined) query.set(name.replace(/Id$/, '_id'), String(value));
  return `${path}?${query}`;
}

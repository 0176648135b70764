import { formatMoney, formatPeriod, MEASURES, type DateRange, type Measure, type PeriodStep } from '@dopusk/ru';

const DECIMAL = new Intl.NumberFormat('ru-RU', { maximumFractionDigits: 1 });
const COMPACT = new Intl.NumberFormat('ru-RU', { notation: 'compact', maximumFractionDigits: 1 });

export function formatFigure(measure: Measure, value: number | null | undefined): string {
  if (value === null || value === undefined) return '—';
  const { unit } = MEASURES[measure];
  if (unit === 'money') return formatMoney(value);
  return DECIMAL.format(value) + (unit === 'percent' ? '%' : '');
}

export const formatTick = (measure: Measure, value: number) =>
  MEASURES[measure].unit === 'money' ? COMPACT.format(value / 100) : formatFigure(measure, value);

export const formatRange = ({ from, to }: DateRange) => formatPeriod(from, to);

const MONTHS = 'янв фев мар апр май июн июл авг сен окт ноя дек'.split(' ');

/** «мар 26» for a month, «09.03» for a day or a week. */
export function formatPoint({ from }: DateRange, step: PeriodStep): string {
  const [year = '', month = '', day = ''] = from.split('-');
  return step === 'month' ? `${MONTHS[Number(month) - 1]} ${year.slice(2)}` : `${day}.${month}`;
}

export interface Change {
  text: string;
  tone: 'good' | 'bad' | 'neutral';
}

/** Shares differ by points, and days by days. A sum that grew from nothing has no percentage. */
export function changeOf(measure: Measure, value?: number | null, previous?: number | null): Change | undefined {
  if (typeof value !== 'number' || typeof previous !== 'number') return undefined;
  const { unit, lowerIsBetter = false } = MEASURES[measure];
  const isSum = unit === 'money' || unit === 'count';
  if (isSum && previous <= 0) return undefined;
  const difference = Math.round((isSum ? (100 * (value - previous)) / previous : value - previous) * 10) / 10;
  const size = `${DECIMAL.format(Math.abs(difference))}${isSum ? '%' : unit === 'days' ? '\u00a0дн.' : '\u00a0п.\u00a0п.'}`;
  if (difference === 0) return { text: size, tone: 'neutral' };
  return { text: (difference > 0 ? '+' : '−') + size, tone: difference < 0 === lowerIsBetter ? 'good' : 'bad' };
}

import { addDays, addMonths, type IsoDate } from './dates';

/** Both days are included. */
export interface DateRange {
  from: IsoDate;
  to: IsoDate;
}

export const PERIOD_STEPS = ['day', 'week', 'month'] as const;
export type PeriodStep = (typeof PERIOD_STEPS)[number];

const DAY_MS = 86_400_000;

export const lengthInDays = ({ from, to }: DateRange) => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export const MAX_PERIOD_YEARS = 10;

export const isTooLong = ({ from, to }: DateRange) => to >= addMonths(from, 12 * MAX_PERIOD_YEARS);

export const monthStart = (date: IsoDate): IsoDate => `${date.slice(0, 8)}01`;

const monthNumber = (date: IsoDate) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));

/** This month so far and the months before it, `count` in all. */
export const lastMonths = (today: IsoDate, count: number): DateRange => ({
  from: addMonths(monthStart(today), 1 - count),
  to: today,
});

/** A period that ends with its month does so after the shift too. */
export function shiftByMonths({ from, to }: DateRange, months: number): DateRange {
  const next = addDays(to, 1);
  return {
    from: addMonths(from, months),
    to: next === monthStart(next) ? addDays(addMonths(next, months), -1) : addMonths(to, months),
  };
}

/** One that starts on the 1st goes back by whole months, so 1–11 March meets 1–11 February; any other, by its length. */
export function periodBefore(period: DateRange): DateRange {
  const { from, to } = period;
  if (from === monthStart(from)) return shiftByMonths(period, monthNumber(from) - monthNumber(to) - 1);
  return { from: addDays(from, -lengthInDays(period)), to: addDays(from, -1) };
}

function nextStart(date: IsoDate, step: PeriodStep): IsoDate {
  if (step === 'month') return addMonths(monthStart(date), 1);
  return addDays(date, step === 'day' ? 1 : 7 - ((new Date(date).getUTCDay() + 6) % 7));
}

/** Calendar days, weeks from Monday, or months. The first and the last are cut to the period. */
export function splitPeriod({ from, to }: DateRange, step: PeriodStep): DateRange[] {
  const parts: DateRange[] = [];
  for (let start = from; start <= to; start = nextStart(start, step)) {
    const end = addDays(nextStart(start, step), -1);
    parts.push({ from: start, to: end < to ? end : to });
  }
  return parts;
}

export function periodPresets(today: IsoDate) {
  const month = Number(today.slice(5, 7));
  const thisYear = lastMonths(today, month);
  const monthsUntil = (start: IsoDate, count: number) => lastMonths(addDays(start, -1), count);
  return {
    'Этот месяц': lastMonths(today, 1),
    'Прошлый месяц': monthsUntil(monthStart(today), 1),
    'Этот квартал': lastMonths(today, ((month - 1) % 3) + 1),
    'Этот год': thisYear,
    'Прошлый год': monthsUntil(thisYear.from, 12),
  };
}

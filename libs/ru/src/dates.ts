/** A legal date, `YYYY-MM-DD`. It has no time zone, and such strings compare in calendar order. */
export type IsoDate = string;

const atUtcMidnight = (date: IsoDate) => new Date(`${date}T00:00:00Z`);
const toIsoDate = (instant: Date): IsoDate => instant.toISOString().slice(0, 10);
const padded = (number: number, digits: number) => String(number).padStart(digits, '0');

export function isIsoDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const instant = atUtcMidnight(text);
  return !Number.isNaN(instant.getTime()) && toIsoDate(instant) === text;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes a hundred times longer than using it. */
function formatIn(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

/** The calendar day that an instant falls on in a time zone. */
export const dateInZone = (instant: Date, timeZone: string): IsoDate => formatIn('sv-SE', { timeZone }).format(instant);

export function addDays(date: IsoDate, days: number): IsoDate {
  const instant = atUtcMidnight(date);
  instant.setUTCDate(instant.getUTCDate() + days);
  return toIsoDate(instant);
}

/** A term that would end on a day its month lacks ends on that month's last day (ГК РФ ст. 192). */
export function addMonths(date: IsoDate, months: number): IsoDate {
  // No text goes through Date here, since a large company's schedule calls this tens of thousands of times.
  const monthEnd = new Date(Date.UTC(Number(date.slice(0, 4)), Number(date.slice(5, 7)) + months, 0));
  const day = Math.min(Number(date.slice(8, 10)), monthEnd.getUTCDate());
  return `${padded(monthEnd.getUTCFullYear(), 4)}-${padded(monthEnd.getUTCMonth() + 1, 2)}-${padded(day, 2)}`;
}

export const yearOf = (date: IsoDate) => Number(date.slice(0, 4));

/** `25.12.2026` */
export const formatDate = (date: IsoDate) => date.split('-').reverse().join('.');

/** `25 декабря 2026 г.` */
export const formatLongDate = (date: IsoDate) =>
  formatIn('ru-RU', { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC' }).format(atUtcMidnight(date));

export const formatPeriod = (start: IsoDate, end: IsoDate) =>
  start === end ? formatDate(start) : `${formatDate(start)} – ${formatDate(end)}`;

/** `25.12.2026, 14:05`, in the reader's own time zone unless one is given. */
export const formatDateTime = (instant: Date | string, timeZone?: string) =>
  formatIn('ru-RU', { dateStyle: 'short', timeStyle: 'short', timeZone }).format(new Date(instant));

/** Reads a day-first date as people type it: `5.3.2026`, `05/03/2026`, `05032026`. */
export function parseDate(text: string): IsoDate | null {
  const trimmed = text.trim();
  if (isIsoDate(trimmed)) return trimmed;
  const match = /^(\d{1,2})[./, -](\d{1,2})[./, -](\d{4})$/.exec(trimmed) ?? /^(\d{2})(\d{2})(\d{4})$/.exec(trimmed);
  const [, day = '', month = '', year = ''] = match ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isIsoDate(date) ? date : null;
}

export const isWeekend = (date: IsoDate) => atUtcMidnight(date).getUTCDay() % 6 === 0;

/** Every day of a period, both ends included. */
export function daysOf(start: IsoDate, end: IsoDate): IsoDate[] {
  const days = [];
  for (let day = start; day <= end; day = addDays(day, 1)) days.push(day);
  return days;
}

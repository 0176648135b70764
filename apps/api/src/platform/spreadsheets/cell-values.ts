import { addDays, foldText, isIsoDate, parseDate, yearOf, type IsoDate } from '@dopusk/ru';

const MONTHS = [
  'янв jan',
  'фев feb',
  'мар mar',
  'апр apr',
  'май мая may',
  'июн jun',
  'июл jul',
  'авг aug',
  'сен sep',
  'окт oct',
  'ноя nov',
  'дек dec',
].map((names) => names.split(' '));

const LAST_SERIAL = 2_958_465;

/** Excel counts days from 1900, which it takes for a leap year. */
export function dateOfSerial(serial: number): IsoDate | null {
  if (!(serial >= 1 && serial <= LAST_SERIAL)) return null;
  const days = Math.floor(serial + 1e-6);
  return addDays(days > 60 ? '1899-12-30' : '1899-12-31', days);
}

function monthNumber(month: string): number {
  if (/^\d+$/.test(month)) return Number(month);
  return MONTHS.findIndex((names) => names.includes(month.slice(0, 3))) + 1;
}

/** A two-digit year is the latest such year that is not after next year. */
function fullYear(year: string, today: IsoDate): number {
  if (year.length === 4) return Number(year);
  const latest = yearOf(today) + 1;
  return latest - ((latest - Number(year)) % 100);
}

/** A date in any usual spelling, day first; a time after it is dropped, never converted. */
export function readDate(cell: string, today: IsoDate): IsoDate | null {
  // A date that has lost its format. Four digits would more likely be a year.
  if (/^\d{5}([.,]\d+)?$/.test(cell)) return dateOfSerial(parseInt(cell));
  const text = foldText(cell)
    .replace(/(t|,? )\d{1,2}:\d{2}(:\d{2}(\.\d+)?)? ?([ap]m|z|utc|[+-]\d{2}:?\d{2})?$/, '')
    .replace(/(?<=\d) ?(г\.? ?р|года?( рождения)?|г)?\.?$/, '')
    .replace(/^((?:19|20)\d\d)(0\d|1[0-2])(\d\d)$/, '$1-$2-$3');
  const parts = text.match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3) return parseDate(text);
  if (parts[0].length === 4 && /^\d/.test(parts[0])) parts.reverse();
  const [first, second = '', year = ''] = parts;
  const [day, month] = /^\d/.test(first) ? [first, second] : [second, first];
  if (!/^(\d\d){1,2}$/.test(year)) return null;
  const date = `${fullYear(year, today)}-${String(monthNumber(month)).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isIsoDate(date) ? date : null;
}

const dayAndMonth = (cell: string) => /^(\d\d?)[./-](\d\d?)[./-]\d\d/.exec(cell)?.slice(1).map(Number) ?? [];

/** Some dates of a column can only be month first and none day first, so those like 03/04 must not be read as usual. */
export function isMonthFirst(column: string[]): boolean {
  const pairs = column.map(dayAndMonth);
  return (
    pairs.some(([first = 0, second = 0]) => first <= 12 && second > 12 && second <= 31) &&
    !pairs.some(([first = 0]) => first > 12)
  );
}

/** Excel shortened a long number to `9E+10` when it saved the text, and the digits are gone. */
export const isShortenedNumber = (cell: string) => /^\d([.,]\d+)?e\+\d+$/i.test(cell);

/** A number with a short unit, such as `90 000,00 руб.` */
export const isAmount = (cell: string) => /^[-(]?\d[\d\s.,]*\p{L}[\p{L}./]{0,6}\)?$/u.test(cell);

/** A code that was kept as a number: without `.0`, digit grouping, and the currency of a column formatted as money. */
export const withoutNumberFormat = (cell: string) =>
  cell
    .replace(/^(\d[\d\s.,]*)(₽|р\.|руб\.?)$/, (_, number: string) => number.replace(/\s/g, ''))
    .replace(/^(\d+)[.,]0+$/, '$1')
    .replace(/^(\d{1,3}([,.\s])\d{3}(?:\2\d{3}){2,})(?:[.,]00?)?$/, (_, code: string) => code.replace(/\D/g, ''));

/** A code of a known length, with the leading zeros that a numeric cell loses. */
export function readCode(cell: string, length: number): string {
  const code = withoutNumberFormat(cell);
  return /^\d+$/.test(code) && code.length >= length - 2 ? code.padStart(length, '0') : code;
}

const BLANK =
  /^(нет|нет данных|отсутствует|не имеет|не указано?|б\/н|н\/д|n\/a|null|(00\.00\.0000|01\.01\.0001)( [0:]+)?|[. ]+)$/i;

/** What people and programs write where there is nothing to say. */
export const meansBlank = (cell: string) => BLANK.test(cell);

/** A row without such cells. «Нет» may be a surname. */
export const withoutBlanks = <Key extends string>(cells: Partial<Record<Key, string>>) =>
  Object.fromEntries(
    Object.entries<string | undefined>(cells).filter(
      ([key, cell]) => cell && (key === 'last_name' || !meansBlank(cell)),
    ),
  ) as Partial<Record<Key, string>>;

/**
 * Excel takes a typed list `9,10` for a number and saves 9.1. The signs are a number that repeats, or, after the point
 * that nobody types in a list, one that goes down.
 */
export function mayHaveLostZero(cell: string): boolean {
  const [, first, mark, second] = /^(\d{1,2})([.,])([12])$/.exec(cell) ?? [];
  return Boolean(first) && (first === second || (mark === '.' && Number(first) > Number(second)));
}

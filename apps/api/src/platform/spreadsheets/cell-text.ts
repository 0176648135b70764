import { formatDate } from '@dopusk/ru';
import type { CellObject } from '@e965/xlsx';
import { dateOfSerial, mayHaveLostZero } from './cell-values';
import { codesOf, digitsOfNumber, formatNumber } from './number-format';
import { FORMULA_ERROR, tidyCell } from './sheet';

const DAYS_FROM_1900_TO_1904 = 1462;

const BARE_NUMBER = /^-?(0|[1-9]\d*|[1-9]\d{0,2}([\s,.]\d{3})+)([.,]\d*)?$/;

/** Digits around the letter make it a unit, as in `0.0 г`. */
const isDateFormat = (codes: string) =>
  /[dyдг]|mmm/i.test(codes) && !/[#0?]|General/i.test(codes.replace(/s\.0+/i, ''));

/** A date is spelt one way whatever its format, which may hide the century or put the month first. */
function dateText(serial: number, codes: string): string | undefined {
  const date = dateOfSerial(serial);
  if (!date) return undefined;
  const [clock] = /h+:m+(:s+)?/i.exec(codes) ?? [];
  const time = clock && formatNumber(serial, clock);
  return time && /[1-9]/.test(time) ? `${formatDate(date)} ${time}` : formatDate(date);
}

/** Only the point tells that `9.1` was a number, and so may have been the list `9,10`. */
function plainText(value: number): string {
  const digits = digitsOfNumber(value);
  const local = digits.replace('.', ',');
  return mayHaveLostZero(digits) && !mayHaveLostZero(local) ? digits : local;
}

/** The rounded value, if a text is no more than that. An ODS file may have either decimal mark. */
function bareNumber(shown: string, value: number): number | undefined {
  if (!BARE_NUMBER.test(shown)) return undefined;
  return [shown.replace(/[\s.]/g, '').replace(',', '.'), shown.replace(/[\s,]/g, '')]
    .map(Number)
    .sort((a, b) => Math.abs(a - value) - Math.abs(b - value))
    .find((number) => Math.abs(number - value) <= 0.5);
}

/** An ODS file keeps the text that it showed. Its formats, as SheetJS reads them, are often lost or wrong. */
function shownText({ w }: CellObject, value: number, format: string): string | undefined {
  if (w && w !== String(value)) return w;
  // ODS's General is read as `0`.
  return format === 'General' || (w && format === '0') ? undefined : formatNumber(value, format);
}

/** As shown, except for what would spoil a code or a count: digit groups, closing zeros, and `9E+10` or `###`. */
function numberText(cell: CellObject, value: number, is1904: boolean): string {
  const format = String(cell.z ?? '') || 'General';
  const codes = codesOf(format);
  if (isDateFormat(codes)) return dateText(value + (is1904 ? DAYS_FROM_1900_TO_1904 : 0), codes) ?? plainText(value);
  const shown = shownText(cell, value, format);
  if (shown === undefined || /^#|\dE\+?\d+$/i.test(shown)) return plainText(value);
  const text = tidyCell(shown);
  if (!text && value !== 0) return plainText(value);
  const bare = bareNumber(text, value);
  return bare === undefined ? text : plainText(bare);
}

/** A workbook's cell as its owner sees it. */
export function cellText(cell: CellObject | undefined, is1904: boolean): string {
  if (cell?.t === 'e') return FORMULA_ERROR;
  if (cell?.v === undefined || cell.v === null) return '';
  if (typeof cell.v === 'boolean') return cell.v ? 'ИСТИНА' : 'ЛОЖЬ';
  return typeof cell.v === 'number' ? numberText(cell, cell.v, is1904) : tidyCell(String(cell.v));
}

import { SSF } from '@e965/xlsx';

const formatter = SSF as { format(format: string, value: number): string };

/** Excel takes no longer one. */
const LONGEST_FORMAT = 255;

/** Quoted and escaped text, a currency, a padding, a bracketed option, and a word that was left unquoted. */
const NOT_CODES = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([_*]).|\[[^\]]*\]|(\P{ASCII}+\.?)/gu;

/** Stand-ins for the marks in a format's own text, as in «руб.», which must not pass for a number's. */
const MARKS = '.,/';
const STAND_INS = '\ue000\ue001\ue002';

/** Formats that a Russian Excel shows in its own way, whatever the file spells. */
const LOCAL_FORMATS = new Map([['"Yes";"Yes";"No";@', '"Да";"Да";"Нет"']]);

/** A format without its text and options. */
export const codesOf = (format: string) => format.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, '');

/** Excel shows 15 digits, which hides the noise of binary fractions. */
export const digitsOfNumber = (value: number) => String(Number(value.toPrecision(15)));

function withSafeText(format: string): string {
  return format.replace(NOT_CODES, (part, ...[quoted, escaped, currency, padding, word]: (string | undefined)[]) => {
    if (padding) return '';
    const text = quoted ?? escaped ?? currency ?? word;
    if (text === undefined) return part;
    return `"${text.replace(/[.,/]/g, (mark) => STAND_INS.charAt(MARKS.indexOf(mark))).replaceAll('"', '″')}"`;
  });
}

const replaceCodes = (format: string, code: RegExp, replacement: string) =>
  format.replace(/("[^"]*")|[^"]+/g, (part, quoted?: string) => quoted ?? part.replace(code, replacement));

/** A number as a Russian Excel shows it, with a 24-hour clock. Undefined for a format that cannot be followed. */
export function formatNumber(value: number, source: string): string | undefined {
  if (source.length > LONGEST_FORMAT) return undefined;
  const decimals = digitsOfNumber(value).split('.')[1]?.length ?? 0;
  let format = withSafeText(LOCAL_FORMATS.get(source) ?? source);
  // SheetJS drops the text beside General, and refuses a percent sign that stands apart from the digits.
  format = replaceCodes(format, /General/gi, decimals > 0 ? `0.${'0'.repeat(decimals)}` : '0');
  format = replaceCodes(format, /AM\/PM/gi, '');
  const hasLoosePercent = /(?<![0#?])%/.test(format.replace(/"[^"]*"/g, '"'));
  if (hasLoosePercent) format = replaceCodes(format, /%/g, '"%"');
  const scaled = hasLoosePercent ? value * 100 : value;
  try {
    return (
      formatter
        // 1.005 is stored a little lower, and must still round up.
        .format(format, Number.isInteger(scaled) ? scaled : scaled * (1 + Number.EPSILON))
        .replaceAll(',', ' ')
        .replaceAll('.', ',')
        .replace(/[\ue000-\ue002]/g, (standIn) => MARKS.charAt(STAND_INS.indexOf(standIn)))
    );
  } catch {
    return undefined;
  }
}

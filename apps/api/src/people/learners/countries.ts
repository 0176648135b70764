import { foldText, RUSSIA } from '@dopusk/ru';
import { alpha2ToAlpha3, alpha2ToNumeric, getNames } from 'i18n-iso-countries';

/** Short names to show, then what else personnel files call a country. */
const OWN_NAMES: Record<string, [string, ...string[]]> = {
  [RUSSIA]: ['Россия', 'РФ', 'российское', 'русское'],
  '112': ['Беларусь', 'Белоруссия', 'РБ'],
  '156': ['Китай', 'КНР', 'Китайская Народная Республика'],
  '417': ['Киргизия', 'Кыргызстан', 'Кыргызская Республика', 'Киргизская Республика'],
  '498': ['Молдова', 'Молдавия'],
  '795': ['Туркменистан', 'Туркмения'],
};

/** ОКСМ repeats the numeric codes of ISO 3166, and adds these. */
const ONLY_IN_OKSM = [
  { code: '895', names: ['Абхазия'] },
  { code: '896', names: ['Южная Осетия'] },
];

const KNOWN = [
  ...Object.entries(getNames('ru', { select: 'all' })).map(([alpha2, names]) => {
    const code = alpha2ToNumeric(alpha2) ?? '';
    return { code, names: [...(OWN_NAMES[code] ?? []), ...names, alpha2, alpha2ToAlpha3(alpha2) ?? alpha2] };
  }),
  ...ONLY_IN_OKSM,
];

export const COUNTRIES = KNOWN.map(({ code, names: [name = code] }) => ({ code, name })).sort(
  (a, b) => Number(b.code === RUSSIA) - Number(a.code === RUSSIA) || a.name.localeCompare(b.name, 'ru'),
);

const NAMES = new Map(COUNTRIES.map(({ code, name }) => [code, name]));

const spelling = (text: string) => foldText(text).replace(/граждан(ин|ка|ство)|[^\p{L}\d]/gu, '');

const CODES = new Map(
  KNOWN.flatMap(({ code, names }) => [code, String(Number(code)), ...names].map((name) => [spelling(name), code])),
);

export const countryName = (code: string | null) => NAMES.get(code ?? '');

/** By name or code: «РФ», «Республика Узбекистан», `UZB`, `860`. */
export const countryCode = (text: string) =>
  CODES.get(spelling(text)) ?? CODES.get(spelling(text).replace('республика', ''));

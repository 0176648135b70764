import { foldText } from '@dopusk/ru';

export const HIT_KINDS = ['company', 'person', 'bid', 'invoice', 'document'] as const;
export type HitKind = (typeof HIT_KINDS)[number];

export interface Terms {
  kinds: readonly HitKind[];
  /** Folded, with no leading word of kind and no number sign. */
  text: string;
  words: string[];
  /** Set when the text is a number, however it is spaced. */
  digits?: string;
}

const KIND_WORDS: Record<string, HitKind> = {
  инн: 'company',
  снилс: 'person',
  заявка: 'bid',
  счет: 'invoice',
  документ: 'document',
  протокол: 'document',
  удостоверение: 'document',
  диплом: 'document',
  свидетельство: 'document',
};

const KIND_WORD = new RegExp(`^(${Object.keys(KIND_WORDS).join('|')})[ :№#]+(?=.*\\d)`);

/** «Счёт № 15» looks for invoices alone, and a bare «15» for anything. */
export function termsOf(typed: string): Terms {
  const folded = foldText(typed);
  const kind = KIND_WORDS[KIND_WORD.exec(folded)?.[1] ?? ''];
  const text = folded.replace(KIND_WORD, '').replace(/^[№# ]+/, '');
  return {
    kinds: kind ? [kind] : HIT_KINDS,
    text,
    words: text.match(/[\p{L}\d]+/gu) ?? [],
    digits: /^\d[\d -]*$/.test(text) ? text.replace(/\D/g, '') : undefined,
  };
}

const QWERTY = '`qwertyuiop[]asdfghjkl;\'zxcvbnm,.~{}:"<>';
const RUSSIAN = 'ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю';

/** What «bdfyjd» was meant to be; undefined for a text that is not in Latin letters. */
export function inRussianLayout(typed: string): string | undefined {
  if (!/[a-z]/i.test(typed) || /[а-яё]/i.test(typed)) return undefined;
  return [...typed.toLowerCase()].map((key) => RUSSIAN[QWERTY.indexOf(key)] ?? key).join('');
}

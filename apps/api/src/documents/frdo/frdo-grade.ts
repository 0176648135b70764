import { foldText, withoutLatinLookAlikes } from '@dopusk/ru';
import type { CheckedPerson } from '../issued/document-content';

type WithFields = Pick<CheckedPerson, 'fields'>;

const NO_GRADE = 'Нет';
const GRADES = '1 2 3 4 5 6 7 8 A A1 AII AIII AIV B B1 BC BE C C1 C1E CE D D1 D1E DE E F M MMC Tb Tm Гидроцикл'
  .split(' ')
  .concat('I-III (группы)', NO_GRADE);
const ROMAN = 'I II III IV V VI VII VIII'.split(' ');
const [CYRILLIC, LATIN] = ['авсдемт', 'abcdemt'];

const wordsOf = (text: string): string[] => foldText(text).match(/\p{L}+|\d+/gu) ?? [];
const labelWordsOf = (label: string) => wordsOf(withoutLatinLookAlikes(label));

const GRADE_WORD = /^(разряд(а|ы)?|разр|р|класс(а|ы)?|кл|категори[яию]|кат)$/;
const QUALIFIER = /^((присвоенн|квалификационн|тарифн)[а-я]+|или|при|наличии)$/;
/** Classes and categories of something other than the holder's skill. */
const OTHER_MATTER = /^(напряжени|опасност|защит|точност|помещени|услови|объект|персонал|слушател|обучающ)/;

/** The surest first: the bare word, then a longer label with «разряд», then one with «класс» or «категория». */
const LABEL_TESTS: ((words: string[]) => boolean)[] = [
  (words) => words.every((word) => GRADE_WORD.test(word) || QUALIFIER.test(word)),
  (words) => words.some((word) => word.startsWith('разряд')),
  (words) => !words.some((word) => OTHER_MATTER.test(word)),
];

export function gradeFieldOf({ fields = [] }: WithFields) {
  const named = fields.filter(({ label }) =>
    labelWordsOf(label).some((word) => /^(разряд|класс(?!ифи)|категори)/.test(word)),
  );
  return LABEL_TESTS.flatMap((fits) => named.filter(({ label }) => fits(labelWordsOf(label))))[0];
}

/** The same for every way to write one grade. */
function spellingOf(value: string): string {
  const bare = value
    .trim()
    .replace(/^(\d|[IV]+)\s*\p{Pd}?\s*(ы?й|о[йм]|ий|а?я|ья|о?го)(?!\p{L})/iu, '$1')
    .replace(/^(\d)\s*\(\p{L}+\)/u, '$1');
  return wordsOf(bare)
    .filter((word) => !GRADE_WORD.test(word) && !QUALIFIER.test(word))
    .join('')
    .replace(/^тб$/, 'tb')
    .replace(/./g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

const BY_SPELLING = new Map([
  ...GRADES.map((grade) => [spellingOf(grade), grade] as const),
  ...ROMAN.map((numeral, place) => [spellingOf(numeral), String(place + 1)] as const),
  ...['—', 'без разряда', 'не присвоен', 'не присвоена'].map((none) => [spellingOf(none), NO_GRADE] as const),
]);

/** «B, C» is not ФРДО's single «BC», nor «I-II» its «3». */
const namesSeveral = (value: string) => /[,;/+]|^(?!I.III \()[IV]+[\s\p{Pd}]+[IV]/iu.test(value);

/** As ФРДО's list has it. Undefined when the list has no such value. */
export function gradeOf(person: WithFields): string | undefined {
  const value = gradeFieldOf(person)?.value ?? NO_GRADE;
  return namesSeveral(value) ? undefined : BY_SPELLING.get(spellingOf(value));
}

export interface PersonName {
  last_name: string;
  first_name: string;
  middle_name?: string | null;
}

export const fullName = (person: PersonName) =>
  [person.last_name, person.first_name, person.middle_name].filter(Boolean).join(' ');

/** «Иванов Пётр Ильич» becomes «Иванов П. И.», as do «Иванов П.И.» and «П. И. Иванов». */
export function shortName(name: string): string {
  const words = name.match(/[^\s.]+\.?/g) ?? [];
  const surnameAt = Math.max(
    0,
    words.findIndex((word) => !word.endsWith('.')),
  );
  const [surname = ''] = words.splice(surnameAt, 1);
  const initials = words.slice(0, 2).map((word) => `${word.charAt(0).toUpperCase()}.`);
  return [surname, ...initials].join('\u00a0');
}

/** The form in which texts are compared for search: no case, and ё is е. */
export const foldText = (text: string) => text.toLowerCase().replaceAll('ё', 'е');

const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
const LATIN = 'a b v g d e e zh z i y k l m n o p r s t u f h ts ch sh sch  y  e yu ya'.split(' ');

/** Lower-case Latin letters only, for logins. */
export const transliterate = (text: string) =>
  text.toLowerCase().replace(/[^a-z]/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? '');

const MOST_LISTED = 10;

/** Names for a message: the first ten, and how many more there are. */
export const listNames = (names: string[]) =>
  names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ` и ещё ${names.length - MOST_LISTED}` : '');

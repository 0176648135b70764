import type { PersonName } from './names';

const LATIN_LOOK_ALIKES = 'AaBCcEeËëHKkMOoPpTXxYy';
const CYRILLIC_TWINS = 'АаВСсЕеЁёНКкМОоРрТХхУу';

/** Only in words that also have Cyrillic letters: a Latin word is somebody's real spelling. */
export const withoutLatinLookAlikes = (text: string) =>
  text.replace(/\p{L}+/gu, (word) =>
    /[а-яё]/i.test(word)
      ? word.replace(/[a-zë]/gi, (letter) => CYRILLIC_TWINS[LATIN_LOOK_ALIKES.indexOf(letter)] ?? letter)
      : word,
  );

const PATRONYMIC_PARTICLE = /^(оглы|огли|оглу|угли|уулу|улы|ұлы|кызы|гызы|кизи|қызы)$/i;
const SURNAME_PARTICLE = /^(фон|ван|дер|де|ди|ла|ле|дель|аль|эль)$/i;

export const isPatronymicParticle = (word: string) => PATRONYMIC_PARTICLE.test(word);

const capitalize = (word: string) =>
  word.toLowerCase().replace(/^(\p{L}['’](?=\p{L}{3}))?\p{L}/u, (start) => start.toUpperCase());

/** «ИВАНОВ» and «иванов» become «Иванов». A word in mixed case, such as «МакКей», is taken as meant. */
export function tidyName(text: string): string {
  const name = withoutLatinLookAlikes(
    text
      .replace(/\s*\p{Pd}\s*/gu, '-')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return name.replace(/[\p{L}'’]+/gu, (word, at: number) => {
    if (at > 0 && isPatronymicParticle(word)) return word.toLowerCase();
    if (word === word.toUpperCase()) return capitalize(word);
    const isParticle = SURNAME_PARTICLE.test(word) && name !== name.toLowerCase();
    return word === word.toLowerCase() && !isParticle ? capitalize(word) : word;
  });
}

const PATRONYMIC = /(вич|вна|ична|ьич)$/;
const SURNAME = /([оеё]ва?|[иы]на?|[сц]к(ий|ая)|ко|[ую]к|ян|дзе|швили)$/;

/** Surname first, as lists write it. «Пётр Ильич Иванов» is told by where its patronymic stands. */
export function splitFullName(text: string): Required<PersonName> {
  const words = tidyName(text.replaceAll(',', ' ').replace(/\.(?=\p{L})/gu, '. ')).split(' ');
  const [first = '', second = '', third = ''] = words;
  if (
    words.length === 3 &&
    PATRONYMIC.test(second) &&
    (SURNAME.test(third) || !(PATRONYMIC.test(third) || SURNAME.test(first)))
  ) {
    return { last_name: third, first_name: first, middle_name: second };
  }
  const surnameWords = words.findIndex((word) => !/^\p{Ll}/u.test(word)) + 1;
  const [first_name = '', ...rest] = words.slice(surnameWords);
  return { last_name: words.slice(0, surnameWords).join(' '), first_name, middle_name: rest.join(' ') || null };
}

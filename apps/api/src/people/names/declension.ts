import { fullName, isPatronymicParticle, type PersonName } from '@dopusk/ru';
import { getFirstnameGender, getLastnameGender, inclineFirstname, inclineLastname, inclineMiddlename } from 'lvovich';

export const OBLIQUE_CASES = ['genitive', 'dative', 'accusative', 'instrumental', 'prepositional'] as const;
type ObliqueCase = (typeof OBLIQUE_CASES)[number];
export type CorrectedCases = Partial<Record<ObliqueCase, string>>;
export type NameCases = Record<ObliqueCase | 'nominative', string>;

type Sex = 'male' | 'female';

/** What the pattern matches is replaced by the ending of each oblique case. */
type Rule = [pattern: RegExp, endings: string];

const NEVER_CHANGES = '$& $& $& $& $&';

/** The kinds of name that lvovich declines wrongly. The first rule that matches wins. */
const SURNAME_RULES: Record<Sex, Rule[]> = {
  male: [
    // With no other vowel, or after two consonants, the «е» cannot drop.
    [/(?<=^[^аеёиоуыэюя]+)ец$/i, 'еца ецу еца ецом еце'],
    [/(?<=[^аеёиоуыэюяйь][нлрм])ец$/, 'еца ецу еца ецом еце'],
    [/(?<=[аеиоуыя])ец$/, 'йца йцу йца йцем йце'],
    [/(?<=л)ец$/, 'ьца ьцу ьца ьцом ьце'],
    [/(?<=..[жчшщн])ий$/, 'его ему его им ем'],
    [/(?<=^[^аеёиоуыэюя]{1,2}о)й$/i, 'я ю я ем е'],
    [/(?<=..[гкхжш])ой$/, 'ого ому ого им ом'],
    [/(?<=^[^аеёиоуыэюя]{1,2}[иы]н)$/i, 'а у а ом е'],
  ],
  female: [
    [/(?<=..[жчшщ])ая$/, 'ей ей ую ей ей'],
    [/(?<=..)яя$/, 'ей ей юю ей ей'],
    [/[бвгджзйклмнпрстфхцчшщь]$/, NEVER_CHANGES],
  ],
};

const FIRST_NAME_RULES: Record<Sex, Rule[]> = {
  male: [
    [/(?<=^П)[её]тр$/, 'етра етру етра етром етре'],
    [/(?<=^Иль)я$/, 'и е ю ёй е'],
  ],
  female: [
    [/(?<=^(Любов|Нинел|Адел|Асел|Айгул|Гузел|Рахил|Эсфир|Юдиф|Руф))ь$/, 'и и ь ью и'],
    [/(?<=.[^аеёиоуыэюя]и)я$/, 'и и ю ей и'],
  ],
};

const PATRONYMIC_RULES: Rule[] = [[/(?<=^(Иль|Кузьм|Лук|Фом)ич)$/, 'а у а ом е']];

function byRules(word: string, rules: Rule[], name: ObliqueCase): string | undefined {
  const [pattern, endings] = rules.find(([test]) => test.test(word)) ?? [];
  return pattern && word.replace(pattern, endings?.split(' ')[OBLIQUE_CASES.indexOf(name)] ?? '');
}

const wordsOf = (name: string | null | undefined) => name?.split(/[ -]/) ?? [];

/** The patronymic is the surest sign, then the first name, then the surname. */
export function guessSex({ last_name, first_name, middle_name }: PersonName): Sex | null {
  const ending = wordsOf(middle_name).at(-1) ?? '';
  if (isPatronymicParticle(ending)) return /з[ыи]$/i.test(ending) ? 'female' : 'male';
  if (ending.endsWith('ич')) return 'male';
  if (/(вна|чна)$/.test(ending)) return 'female';
  // A Russian surname's ending outweighs a rare first name, of which the library knows little.
  const bySurname = /..([оеё]ва?|[сц]к(ий|ая))$/.test(last_name) ? getLastnameGender(last_name) : null;
  const guesses = [bySurname, getFirstnameGender(first_name), getLastnameGender(last_name)];
  return guesses.find((guess) => guess === 'male' || guess === 'female') ?? null;
}

function decline({ last_name, first_name, middle_name }: PersonName, sex: Sex, name: ObliqueCase): string {
  const surname = (part: string) => byRules(part, SURNAME_RULES[sex], name);
  // The library knows which first halves of double surnames never change, so it sees the surname whole.
  const libraryParts = inclineLastname(last_name, name, sex).split('-');
  const parts = last_name.split('-');
  const keepsPatronymic = !middle_name || wordsOf(middle_name).some(isPatronymicParticle);
  return fullName({
    last_name: parts
      .map((part, index) => {
        const isFixedHalf = index < parts.length - 1 && libraryParts[index] === part;
        return isFixedHalf ? part : (surname(part) ?? libraryParts[index]);
      })
      .join('-'),
    first_name: byRules(first_name, FIRST_NAME_RULES[sex], name) ?? inclineFirstname(first_name, name, sex),
    middle_name: keepsPatronymic
      ? middle_name
      : (byRules(middle_name, PATRONYMIC_RULES, name) ?? inclineMiddlename(middle_name, name, sex)),
  });
}

/** The six forms of a full name, with hand corrections on top. A name whose sex cannot be told stays as it is. */
export function nameCases(
  person: PersonName & { sex?: Sex | null; corrected_cases?: CorrectedCases | null },
): NameCases {
  const sex = person.sex ?? guessSex(person);
  const nominative = fullName(person);
  const forms = OBLIQUE_CASES.map((name) => [
    name,
    person.corrected_cases?.[name] ?? (sex ? decline(person, sex, name) : nominative),
  ]);
  return { nominative, ...Object.fromEntries(forms) } as NameCases;
}

import { nameCases, type Company } from '#people';
import type { Centre } from '#platform';
import { formatPhone, shortName } from '@dopusk/ru';
import { centreNameOf, directorOf, signerOf, type Signer } from '../invoices/invoice-content';

const GENITIVE_ENDINGS: [RegExp, string][] = [
  [/(?<=[жчшщ])ий$/, 'его'],
  [/(ый|ий)$/, 'ого'],
  [/(?<=[жчшщ])ая$/, 'ей'],
  [/ь$/, 'я'],
  [/(?<=глав)а$/, 'ы'],
  [/(?<=[бвгдзклмнпрстфхч])$/, 'а'],
];

/** The state register gives titles in capitals. Short words there are mostly abbreviations. */
const withoutShouting = (title: string) =>
  /\p{Ll}/u.test(title)
    ? title
    : title.replace(/\p{L}{4,}|(?<!\p{L})(ПО(?= )|\p{L}\.)/gu, (word) => word.toLowerCase());

/** «Управляющий филиалом», unlike «управляющий директор» or «ведущий агроном». */
const isObject = (word: string, before: string) => /(?<!^веду)щ(ий|ая)$/.test(before) && /[оеё]м$/.test(word);

/** «Генеральный директор по развитию» → «генерального директора по развитию»: adjectives and the first noun change. */
export function positionInGenitive(position: string): string {
  const words = withoutShouting(position)
    .replace(/^\p{Lu}(?=[\p{Ll}.])/u, (first) => first.toLowerCase())
    .split(' ');
  const noun = words.findIndex((word) => !/(ый|ий|ая|\.)$/.test(word));
  const changed = (word: string, index: number) => {
    const isHead = noun === -1 || index < noun || (index === noun && !isObject(word, words[index - 1] ?? ''));
    const rule = isHead && word !== 'по' && GENITIVE_ENDINGS.find(([ending]) => ending.test(word));
    return rule ? word.replace(...rule) : word;
  };
  return words.map(changed).join(' ');
}

function nameInGenitive(name: string): string {
  const [last_name = '', first_name = '', ...rest] = name.split(' ');
  if (!first_name || name.includes('.')) return name;
  return nameCases({ last_name, first_name, middle_name: rest.join(' ') || null }).genitive;
}

const representedBy = ({ name, position }: Signer) =>
  name ? `${positionInGenitive(position ?? 'руководитель')} ${nameInGenitive(name)}` : '';

interface Contacts {
  name: string;
  phone: string | null;
  email: string | null;
}

function partyValues<Side extends string>(side: Side, party: Centre | Company, own: Contacts, signer: Signer) {
  const phone = own.phone && formatPhone(own.phone);
  const labelled = (label: string, value: string | null) => value && `${label} ${value}`;
  const details = [
    own.name,
    party.legal_address,
    [labelled('ИНН', party.inn), labelled('КПП', party.kpp)].filter(Boolean).join(', '),
    labelled(party.ogrn?.length === 15 ? 'ОГРНИП' : 'ОГРН', party.ogrn),
    labelled('Р/с', party.settlement_account),
    party.bank_name,
    labelled('БИК', party.bik),
    labelled('К/с', party.correspondent_account),
    [phone, own.email].filter(Boolean).join(', '),
  ];
  const values = {
    name: own.name,
    full_name: party.full_name ?? own.name,
    inn: party.inn,
    kpp: party.kpp,
    ogrn: party.ogrn,
    address: party.legal_address,
    phone,
    email: own.email,
    bank: party.bank_name,
    bik: party.bik,
    account: party.settlement_account,
    correspondent_account: party.correspondent_account,
    details: details.filter(Boolean).join('\n'),
    signer_position: signer.position,
    signer_name: signer.name,
    signer_short_name: signer.name && shortName(signer.name),
    represented_by: 'kind' in party && party.kind !== 'organization' ? '' : representedBy(signer),
  };
  const named = Object.entries(values).map(([name, value]) => [`${side}_${name}`, value ?? '']);
  return Object.fromEntries(named) as Record<`${Side}_${keyof typeof values}`, string>;
}

export const centreValues = (centre: Centre) =>
  partyValues(
    'centre',
    centre,
    { name: centreNameOf(centre), phone: centre.support_phone, email: centre.support_email },
    directorOf(centre),
  );

export const customerValues = (company: Company) => partyValues('customer', company, company, signerOf(company));

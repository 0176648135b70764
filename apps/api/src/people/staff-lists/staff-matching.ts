import { groupBy } from '#platform/collections/group-by';
import { foldText } from '@dopusk/ru';
import type { Changes } from '../learners/learner-rules';
import type { RowFault, StaffField, StaffRow, StaffValues } from './staff-rows';

export type Card = Changes & { id: number };

/** A row's stored card, the reason that it cannot be told, or nothing for a new person. */
export interface Match<Stored> {
  card?: Stored;
  fault?: RowFault;
  /** The earlier row of the same person, which this one repeats. */
  repeats?: number;
}

const IDENTIFIERS = ['snils', 'personnel_number'] as const;
type Identifier = (typeof IDENTIFIERS)[number];
const TITLES = { snils: 'СНИЛС', personnel_number: 'табельный номер' };

/** Two namesakes who differ in any of these are two people. */
const DISTINGUISHING = [...IDENTIFIERS, 'foreign_snils', 'birth_date', 'middle_name'] as const;

/** Excel drops a personnel number's leading zeros, and lists differ in case and ё. */
export function comparable(field: StaffField, value: string): string {
  return field === 'personnel_number' ? foldText(value).replace(/^0+(?=\d+$)/, '') : foldText(value);
}

const differs = (field: StaffField, a: Changes, b: Changes) => {
  const [left, right] = [a[field], b[field]];
  return Boolean(left && right && left !== right && comparable(field, left) !== comparable(field, right));
};

export const nameKey = ({ last_name = '', first_name = '' }: Changes) => foldText(`${last_name}|${first_name}`);
const fieldsOf = (values: StaffValues) => Object.keys(values) as StaffField[];
export const contradicts = (values: StaffValues, other: Changes) =>
  fieldsOf(values).some((field) => differs(field, values, other));
export const areToldApart = (a: Changes, b: Changes) => DISTINGUISHING.some((field) => differs(field, a, b));
export const sharesIdentifier = (a: Changes, b: Changes) =>
  IDENTIFIERS.some((field) => a[field] && b[field] && !differs(field, a, b));
const agrees = (values: StaffValues, card: Changes) =>
  fieldsOf(values).every((field) => card[field] && !differs(field, values, card));

class IdentifierIndex<Item> {
  private readonly items = new Map<string, Item>();

  add(values: Changes, item: Item): void {
    for (const field of IDENTIFIERS) {
      const value = values[field];
      if (value) this.items.set(`${field} =${value}`, item).set(`${field} ~${comparable(field, value)}`, item);
    }
  }

  /** An exact spelling first, since stored numbers may differ only in their zeros. */
  find(field: Identifier, { [field]: value }: Changes): Item | undefined {
    return value
      ? (this.items.get(`${field} =${value}`) ?? this.items.get(`${field} ~${comparable(field, value)}`))
      : undefined;
  }
}

function repeatOf(row: StaffRow, seen: IdentifierIndex<StaffRow>): Match<never> | undefined {
  for (const field of IDENTIFIERS) {
    const earlier = seen.find(field, row.values);
    if (earlier && agrees(row.values, earlier.values)) return { repeats: earlier.row };
    if (earlier)
      return { fault: { field, message: `Этот ${TITLES[field]} уже есть в строке ${earlier.row} с другими данными.` } };
  }
  seen.add(row.values, row);
  return undefined;
}

function byIdentifiers<Stored extends Card>(
  { values }: StaffRow,
  stored: IdentifierIndex<Stored>,
): Match<Stored> | undefined {
  const [bySnils, byNumber] = IDENTIFIERS.map((field) => stored.find(field, values));
  const card = bySnils ?? byNumber;
  if (!card) return undefined;
  if ((byNumber && byNumber !== card) || differs('snils', values, card)) {
    return {
      card,
      fault: { field: 'personnel_number', message: 'Этот табельный номер записан за сотрудником с другим СНИЛС.' },
    };
  }
  if (differs('last_name', values, card) && differs('first_name', values, card)) {
    const field = bySnils ? 'snils' : 'personnel_number';
    return {
      card,
      fault: { field, message: `Этот ${TITLES[field]} записан за сотрудником с другими фамилией и именем.` },
    };
  }
  return { card };
}

const AMBIGUOUS: RowFault = {
  field: 'last_name',
  message: 'В компании или в файле есть полные тёзки. Добавьте СНИЛС, табельный номер или дату рождения.',
};

/** Namesakes: first the cards that a row repeats in full, then a pair that has no rival on either side. */
function byName<Stored extends Card>(
  rows: StaffRow[],
  cards: Set<Stored>,
  matches: Map<StaffRow, Match<Stored>>,
): void {
  // Such a row has an identifier that no card has, so it can only be a card that lacks one.
  const lacking = new Map(IDENTIFIERS.map((field) => [field, [...cards].filter((card) => !card[field])]));
  const poolOf = ({ values }: StaffRow) =>
    (values.snils ? lacking.get('snils') : values.personnel_number ? lacking.get('personnel_number') : cards) ?? [];
  const fullestFirst = rows.toSorted((a, b) => fieldsOf(b.values).length - fieldsOf(a.values).length);
  for (const row of fullestFirst) {
    for (const card of poolOf(row)) {
      if (!cards.has(card) || !agrees(row.values, card)) continue;
      matches.set(row, { card });
      cards.delete(card);
      break;
    }
  }
  const claims = new Map<Stored, number>();
  const open = rows
    .filter((row) => !matches.has(row))
    .map((row) => {
      const fitting = [...poolOf(row)].filter((card) => cards.has(card) && !areToldApart(row.values, card));
      for (const card of fitting) claims.set(card, (claims.get(card) ?? 0) + 1);
      return { row, card: fitting[0], count: fitting.length };
    });
  for (const { row, card, count } of open) {
    if (card) matches.set(row, count === 1 && claims.get(card) === 1 ? { card } : { card, fault: AMBIGUOUS });
  }
}

/** One СНИЛС, or else one personnel number, is one person. Names decide only where neither does. */
export function matchStaff<Stored extends Card>(rows: StaffRow[], cards: Stored[]): Map<StaffRow, Match<Stored>> {
  const stored = new IdentifierIndex<Stored>();
  for (const card of cards) stored.add(card, card);
  const seen = new IdentifierIndex<StaffRow>();
  const claimedBy = new Map<Stored, StaffRow>();
  const matches = new Map<StaffRow, Match<Stored>>();
  for (const row of rows) {
    const match: Match<Stored> | undefined = repeatOf(row, seen) ?? byIdentifiers(row, stored);
    if (!match) continue;
    const rival = match.card && claimedBy.get(match.card);
    if (rival) match.fault ??= { field: 'last_name', message: `Этот же сотрудник уже есть в строке ${rival.row}.` };
    else if (match.card && !match.fault) claimedBy.set(match.card, row);
    matches.set(row, match);
  }
  const free = groupBy(
    cards.filter((card) => !claimedBy.has(card)),
    nameKey,
  );
  for (const [key, namesakes] of groupBy(
    rows.filter((row) => !matches.has(row)),
    ({ values }) => nameKey(values),
  )) {
    const candidates = free.get(key);
    if (candidates) byName(namesakes, new Set(candidates), matches);
  }
  return matches;
}

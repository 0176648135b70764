import { groupBy } from '#platform';
import { digitsOf, foldText, fullName } from '@dopusk/ru';
import { outerIdOf, type MintrudEntry } from './mintrud-entry';

/** A row of the registry, from its API or from the cabinet's file. */
export interface RegistryRow {
  outer_id?: string;
  snils?: string;
  name?: string;
  program_id?: number;
  protocol_number: string;
  employer_inn?: string;
  trainer_inn?: string;
}

/** Survives a leading «№», and a numeric cell's loss of leading zeros. */
export const protocolKey = (number: string) =>
  foldText(number)
    .replace(/\s|^№/g, '')
    .replace(/^0+(?=\d)/, '');

const nameKey = (name: string) => foldText(name).replace(/\P{L}/gu, '');
const personKey = (snils?: string | null, name = '') => digitsOf(snils ?? '') || nameKey(name);
const sameInn = (theirs: string | undefined, ours: string | null) =>
  !theirs || Number(digitsOf(theirs)) === Number(ours);

/** By our own id, and failing that by СНИЛС, programme and protocol. Only someone with no СНИЛС is told by name. */
export class Matcher {
  private readonly byOuterId: Map<string, MintrudEntry>;
  private readonly byPerson: Map<string, MintrudEntry[]>;

  constructor(entries: MintrudEntry[]) {
    this.byOuterId = new Map(entries.map((entry) => [outerIdOf(entry), entry]));
    const keyed = entries.flatMap((entry) => {
      const { person, sent_snils, protocol_number } = entry;
      const keys = new Set(
        [sent_snils ?? person.snils, person.snils].map((snils) => personKey(snils, fullName(person))),
      );
      return [...keys].map((key) => ({ key: `${key} ${protocolKey(protocol_number)}`, entry }));
    });
    this.byPerson = new Map(
      [...groupBy(keyed, ({ key }) => key)].map(([key, found]) => [key, found.map(({ entry }) => entry)]),
    );
  }

  /** More than one means that the row does not say enough. */
  find(row: RegistryRow): MintrudEntry[] {
    const own = this.byOuterId.get(row.outer_id?.toLowerCase() ?? '');
    if (own) return [own];
    const theirs = this.byPerson.get(`${personKey(row.snils, row.name)} ${protocolKey(row.protocol_number)}`) ?? [];
    return theirs.filter(
      ({ program_id, trainer_inn, person }) =>
        program_id === (row.program_id ?? program_id) &&
        sameInn(row.trainer_inn, trainer_inn) &&
        sameInn(row.employer_inn, person.employer.inn),
    );
  }
}

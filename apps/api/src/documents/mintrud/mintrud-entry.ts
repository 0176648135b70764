import { conflict, groupBy } from '#platform';
import { checkInn, checkSnils, fullName, isForeigner, listNames } from '@dopusk/ru';
import type { CheckedPerson } from '../issued/document-content';
import type { MintrudRecord } from './mintrud-record.entity';

/** A record with all that the registry is told about it. */
export interface MintrudEntry extends Pick<
  MintrudRecord,
  | 'id'
  | 'program_id'
  | 'status'
  | 'message'
  | 'sent_at'
  | 'sent_snils'
  | 'set_id'
  | 'registry_number'
  | 'company_id'
  | 'learner_id'
> {
  person: CheckedPerson;
  protocol_id: number;
  protocol_number: string;
  trainer_company_id: number | null;
  trainer_name: string;
  trainer_inn: string;
  is_sample: boolean;
}

export const outerIdOf = ({ person, program_id }: MintrudEntry) => `${person.outer_id}-${program_id}`;

interface Rule {
  code: string;
  /** Beside the record. */
  fault: string;
  /** Before the names, when a whole file is refused. */
  refusal: string;
  isBroken(entry: MintrudEntry): boolean;
}

/** The ministry's schema checks none of these. */
const RULES: Rule[] = [
  {
    code: 'employer_inn_missing',
    fault: 'нет верного ИНН работодателя',
    refusal: 'Для реестра нужен верный ИНН работодателя. Его нет',
    isBroken: ({ person: { employer } }) => !employer.inn || Boolean(checkInn(employer.inn)),
  },
  {
    code: 'snils_missing',
    fault: 'нет СНИЛС',
    refusal: 'Для реестра нужен СНИЛС, а иностранцу без него — гражданство. Не указано',
    isBroken: ({ person }) => !person.snils && !isForeigner(person),
  },
  {
    code: 'snils_invalid',
    fault: 'ошибка в СНИЛС',
    refusal: 'В СНИЛС не сходится контрольное число',
    isBroken: ({ person: { snils } }) => Boolean(snils && checkSnils(snils)),
  },
  {
    code: 'position_missing',
    fault: 'нет должности',
    refusal: 'Для реестра нужна должность. Она не указана',
    isBroken: ({ person }) => !person.position,
  },
  {
    code: 'trainer_inn_invalid',
    fault: 'ошибка в ИНН обучающей организации',
    refusal: 'В протоколе неверный ИНН обучающей организации',
    isBroken: ({ trainer_inn }) => Boolean(checkInn(trainer_inn)),
  },
];

export const faultsOf = (entry: MintrudEntry) => RULES.filter((rule) => rule.isBroken(entry)).map(({ fault }) => fault);

export const isSound = (entry: MintrudEntry) => faultsOf(entry).length === 0;

const namesOf = (entries: MintrudEntry[]) =>
  listNames([...new Map(entries.map(({ person }) => [person.learner_id, fullName(person)])).values()]);

export function requireSound(entries: MintrudEntry[]): void {
  for (const rule of RULES) {
    const broken = entries.filter((entry) => rule.isBroken(entry));
    if (broken.length > 0) throw conflict(rule.code, `${rule.refusal}: ${namesOf(broken)}.`);
  }
}

/** Empty when nobody was held back. */
export const heldNote = (held: MintrudEntry[]) =>
  held.length > 0 ? `Не хватает данных, поэтому остались: ${namesOf(held)}.` : '';

/** Each trainer reports in a cabinet of its own. The centre's key is null. */
export const byTrainer = (entries: MintrudEntry[]) => groupBy(entries, (entry) => entry.trainer_company_id);

import { Company, Scope } from '#people';
import { conflict, Database, search, searchBy, wordsOf, type Actor, type HasWord } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { ofManagedCompanies } from '../registries/reporters';
import type { MintrudEntry } from './mintrud-entry';
import { MintrudRecord, type MintrudStatus } from './mintrud-record.entity';
import type { Selection } from './mintrud.schemas';

export type RecordQuery = SelectQueryBuilder<MintrudRecord>;

/** A selection's text goes to `search`. */
type Narrowing = Selection & { search?: never };

const MOST_AT_ONCE = 50_000;

/** A value that was cleared on the card stays cleared. An erased card says nothing. */
const ofCard = (name: string) =>
  `CASE WHEN card.erased_at IS NULL THEN card.${name} ELSE result.person ->> '${name}' END`;

/** The protocol's row. What a protocol does not print, or was issued without, comes from the cards, where it can still be added. */
const PERSON = `(SELECT result.person || jsonb_build_object(
  'snils', coalesce(CASE WHEN record.snils_corrected THEN result.person ->> 'snils' END, card.snils, result.person ->> 'snils'),
  'citizenship', ${ofCard('citizenship')},
  'foreign_snils', ${ofCard('foreign_snils')},
  'position', coalesce(nullif(result.person ->> 'position', ''), card.position, ''),
  'employer', (result.person -> 'employer') || jsonb_build_object('inn', coalesce(result.person #>> '{employer,inn}', company.inn)))
  FROM protocol_results result, learners card, companies company
  WHERE result.id = record.result_id AND card.id = record.learner_id AND company.id = record.company_id)`;

// Subqueries rather than joins, so that a count reads only a narrow index of the records.
const ofProtocol = (value: string) => `(SELECT ${value} FROM protocols WHERE id = record.protocol_id)`;

export const ENTRY_COLUMNS: Record<keyof MintrudEntry, string> = {
  id: 'record.id',
  program_id: 'record.program_id',
  company_id: 'record.company_id',
  learner_id: 'record.learner_id',
  status: 'record.status',
  message: 'record.message',
  sent_at: 'record.sent_at',
  sent_snils: 'record.sent_snils',
  set_id: 'record.set_id',
  registry_number: 'record.registry_number',
  person: PERSON,
  protocol_id: 'record.protocol_id',
  protocol_number: ofProtocol('protocol_number'),
  trainer_company_id: ofProtocol('trainer_company_id'),
  trainer_name: ofProtocol(`sitting #>> '{trainer,name}'`),
  trainer_inn: ofProtocol(`sitting #>> '{trainer,inn}'`),
  is_sample: ofProtocol(`sitting #> '{course,is_sample}'`),
};

const IN_HOUSE = 'EXISTS (SELECT FROM protocols WHERE id = record.protocol_id AND trainer_company_id IS NOT NULL)';

const OF_RECORD = {
  protocol_id: 'record.protocol_id = :protocol_id',
  company_id: 'record.company_id = :company_id',
};

const OF_RESULT = {
  edu_group_id: 'edu_group_id = :edu_group_id',
  flow_id: 'edu_group_id = ANY(ARRAY(SELECT id FROM edu_groups WHERE flow_id = :flow_id))',
  from: 'checked_on >= :from',
  to: 'checked_on <= :to',
};

/** A word is in the record's own text, in its company's name, or in the СНИЛС on the card. */
function holdsWord(has: HasWord, word: string, companies: string): string {
  const direct = `${has('record.search_text')} OR record.company_id = ANY(${companies})`;
  if (!/^[\d-]+$/.test(word)) return direct;
  const cards = `SELECT id FROM learners WHERE ${has('search_text')} AND ${has('snils')}`;
  return `record.id IN (
    SELECT id FROM mintrud_records record WHERE ${direct} UNION ALL SELECT id FROM mintrud_records WHERE learner_id IN (${cards}))`;
}

/** Unmarking a protocol does not hide what has already left. */
const IS_REPORTED = `NOT EXISTS (
  SELECT FROM protocols unmarked WHERE unmarked.id = record.protocol_id AND NOT unmarked.to_mintrud
    AND record.status IN ('not_sent', 'refused'))`;

function narrowed(query: RecordQuery, selection: Narrowing): RecordQuery {
  const asked = (conditions: Partial<Record<keyof Selection, string>>) =>
    Object.entries(conditions).flatMap(([name, condition]) => {
      const value = selection[name as keyof Selection];
      if (!value) return [];
      query.setParameter(name, value);
      return condition;
    });
  query.andWhere([IS_REPORTED, ...asked(OF_RECORD)].join(' AND '));
  const ofResult = asked(OF_RESULT).join(' AND ');
  if (ofResult) query.andWhere(`record.result_id IN (SELECT id FROM protocol_results WHERE ${ofResult})`);
  if (typeof selection.in_house === 'boolean') query.andWhere(selection.in_house ? IN_HOUSE : `NOT ${IN_HOUSE}`);
  return query;
}

/** Finds the records that a call is about. */
@Injectable()
export class MintrudEntries {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
  ) {}

  /** Everyone's, for the schedule. */
  all(): RecordQuery {
    return narrowed(this.db.query(MintrudRecord, 'record'), {});
  }

  visible(actor: Actor, selection: Narrowing = {}): RecordQuery {
    return narrowed(this.scope.query(actor, MintrudRecord, 'record'), selection);
  }

  /** Those that the actor answers for: a client, only for the company's in-house training. */
  reportable(actor: Actor, selection: Narrowing = {}): RecordQuery {
    const query = this.visible(actor, selection);
    if (!can(actor, 'accessAllBids')) query.andWhere(...ofManagedCompanies(this.scope, actor, 'record'));
    return can(actor, 'mintrudExport') ? query : query.andWhere(IN_HOUSE);
  }

  /** What the actor answers for among a whole selection, with its text. */
  selected(actor: Actor, { search: text, ...narrowing }: Selection): Promise<RecordQuery> {
    return this.search(this.reportable(actor, narrowing), text);
  }

  /** The companies are looked up first: given as values, they let PostgreSQL find the records by index. */
  async search(query: RecordQuery, text?: string): Promise<RecordQuery> {
    for (const [place, word] of wordsOf(text).entries()) {
      const named = search(this.db.query(Company, 'company').select('company.id'), ['company.name'], word);
      const companyIds = (await named.getMany()).map(({ id }) => id);
      query.setParameter(`named${place}`, companyIds);
      searchBy(query, (has) => holdsWord(has, word, `:named${place}`), word);
    }
    return query;
  }

  async load(query: RecordQuery, statuses?: MintrudStatus[]): Promise<MintrudEntry[]> {
    const rows = query.clone().select([]);
    if (statuses) rows.andWhere('record.status = ANY(:statuses)', { statuses });
    for (const [name, sql] of Object.entries(ENTRY_COLUMNS)) rows.addSelect(sql, name);
    const entries = await rows
      .orderBy('record.id')
      .limit(MOST_AT_ONCE + 1)
      .getRawMany<MintrudEntry>();
    if (entries.length <= MOST_AT_ONCE) return entries;
    throw conflict('too_many_records', `За один раз можно взять до ${MOST_AT_ONCE} записей. Выберите период короче.`);
  }
}

import { Scope } from '#people';
import { conflict, Database, searchBy, type Actor, type HasWord } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { ofManagedCompanies } from '../registries/reporters';
import type { MintrudEntry } from './mintrud-entry';
import { MintrudRecord, type MintrudStatus } from './mintrud-record.entity';
import type { Selection } from './mintrud.schemas';

export type RecordQuery = SelectQueryBuilder<MintrudRecord>;

const MOST_AT_ONCE = 50_000;

/** The protocol's row. What a protocol does not print, or was issued without, comes from the cards, where it can still be added. */
const PERSON = `result.person || jsonb_build_object(
  'snils', coalesce(CASE WHEN record.snils_corrected THEN result.person ->> 'snils' END, card.snils, result.person ->> 'snils'),
  'citizenship', coalesce(card.citizenship, result.person ->> 'citizenship'),
  'foreign_snils', coalesce(card.foreign_snils, result.person ->> 'foreign_snils'),
  'position', coalesce(nullif(result.person ->> 'position', ''), card.position, ''),
  'employer', (result.person -> 'employer') || jsonb_build_object('inn', coalesce(result.person #>> '{employer,inn}', company.inn)))`;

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
  protocol_id: 'protocol.id',
  protocol_number: 'protocol.protocol_number',
  trainer_company_id: 'protocol.trainer_company_id',
  trainer_name: `(protocol.sitting #>> '{trainer,name}')`,
  trainer_inn: `(protocol.sitting #>> '{trainer,inn}')`,
  is_sample: `(protocol.sitting #> '{course,is_sample}')`,
};

const IN_HOUSE = '(protocol.trainer_company_id IS NOT NULL)';

const CONDITIONS: Record<Exclude<keyof Selection, 'search'>, string> = {
  edu_group_id: 'result.edu_group_id = :edu_group_id',
  flow_id: 'result.edu_group_id IN (SELECT id FROM edu_groups WHERE flow_id = :flow_id)',
  protocol_id: 'record.protocol_id = :protocol_id',
  company_id: 'record.company_id = :company_id',
  in_house: `${IN_HOUSE} = :in_house`,
  from: 'result.checked_on >= :from',
  to: 'result.checked_on <= :to',
};

/** A union, so that each table is searched by its own index. */
const holdsWord = (has: HasWord) => {
  const through = (key: string, rows: string) =>
    `SELECT id FROM mintrud_records WHERE ${key} IN (SELECT id FROM ${rows})`;
  return `record.id IN (${[
    `SELECT id FROM mintrud_records WHERE ${has('search_text')}`,
    through('result_id', `protocol_results WHERE ${has('search_text')}`),
    through('protocol_id', `protocols WHERE ${has('search_text')}`),
    through('learner_id', `learners WHERE ${has('search_text')} AND ${has('snils')}`),
    through('company_id', `companies WHERE ${has('name')}`),
  ].join(' UNION ALL ')})`;
};

/** Unmarking a protocol does not hide what has already left. */
const IS_REPORTED = `NOT EXISTS (
  SELECT FROM protocols unmarked WHERE unmarked.id = record.protocol_id AND NOT unmarked.to_mintrud
    AND record.status IN ('not_sent', 'refused'))`;

function narrowed(query: RecordQuery, selection: Selection): RecordQuery {
  // Every record has all four. PostgreSQL leaves out a left join that a count does not use, but not an inner one.
  query
    .leftJoin('record.result', 'result')
    .leftJoin('record.protocol', 'protocol')
    .leftJoin('record.learner', 'card')
    .leftJoin('record.company', 'company')
    .andWhere(IS_REPORTED);
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    const value = selection[name as keyof Selection];
    if (value !== undefined && value !== null) query.andWhere(condition, { [name]: value });
  }
  return searchBy(query, holdsWord, selection.search);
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

  visible(actor: Actor, selection: Selection = {}): RecordQuery {
    return narrowed(this.scope.query(actor, MintrudRecord, 'record'), selection);
  }

  /** Those that the actor answers for: a client, only for the company's in-house training. */
  reportable(actor: Actor, selection: Selection = {}): RecordQuery {
    const query = this.visible(actor, selection);
    if (!can(actor, 'accessAllBids')) query.andWhere(...ofManagedCompanies(this.scope, actor, 'record'));
    return can(actor, 'mintrudExport') ? query : query.andWhere(IN_HOUSE);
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

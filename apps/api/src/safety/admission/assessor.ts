import { byLearner, Company, inDepartments, Learner, Scope } from '#people';
import { invalid, notFound, SettingsService, type Actor } from '#platform';
import { hasRole, STAFF } from '@dopusk/roles';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { Any } from 'typeorm';
import { EduSet } from '../edu-sets/edu-set.entity';
import { CARD_COLUMNS, Dossiers, type Card } from './dossiers';
import { assessmentsOn, type Assessment } from './rules/assessment';
import type { Dossier } from './rules/dossier';

/** After so many people, other requests get a turn on the event loop. */
const PEOPLE_IN_A_ROW = 500;

export interface Target {
  company_id?: number;
  holding_id?: number;
}

export interface Selection {
  date?: IsoDate;
  search?: string;
  learner_ids?: number[];
  /** Only this set's requirements, for its people. With `learner_ids`, for those people whatever their posts. */
  set_id?: number;
  /** Only these people. Unlike `learner_ids`, it changes nothing that a set requires of them. */
  among?: number[];
}

export type AssessedPerson = Assessment<Card & Dossier>;

export type Employer = Pick<Company, 'id' | 'created_at' | 'name' | 'manager_id'>;

/** Applies the rules afresh to the employees whom an actor sees. */
@Injectable()
export class Assessor {
  constructor(
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly dossiers: Dossiers,
  ) {}

  /** With no target, all the companies that the actor sees. */
  async companies(actor: Actor, { company_id, holding_id }: Target): Promise<Employer[]> {
    const query = this.scope
      .query(actor, Company, 'company')
      .select(['id', 'created_at', 'name', 'manager_id'].map((column) => `company.${column} AS ${column}`));
    if (company_id) query.andWhere({ id: company_id });
    if (holding_id) query.andWhere({ holding_id });
    const companies = await query.orderBy('company.name').addOrderBy('company.id').getRawMany<Employer>();
    if (companies.length === 0 && (company_id ?? holding_id))
      throw notFound(company_id ? 'Компания не найдена.' : 'Холдинг не найден.');
    // Built by hand: the query builder takes long over thousands of entities.
    return companies.map((company) => Object.assign(new Company(), company));
  }

  /** For what makes sense only within one customer, which staff must name. */
  customer(actor: Actor, target: Target): Promise<Employer[]> {
    if (hasRole(actor, STAFF) && !target.company_id && !target.holding_id)
      throw invalid('company_id', 'company_missing', 'Выберите компанию или холдинг.');
    return this.companies(actor, target);
  }

  /** Those who work on the day, by name. */
  async assess(actor: Actor, companyIds: number[], selection: Selection = {}): Promise<AssessedPerson[]> {
    const today = await this.settings.today();
    const { date = today, set_id, learner_ids } = selection;
    if (set_id) await this.scope.get(actor, EduSet, set_id);
    const sets = (await this.dossiers.setsOf(companyIds))
      .filter(({ id }) => !set_id || id === set_id)
      .map((set) => (set_id && learner_ids ? { ...set, positions: [], departments: [] } : set));
    const assess = assessmentsOn(date, today, sets);

    const people = await this.dossiers.of(await this.cards(actor, companyIds, date, selection));
    const assessed: AssessedPerson[] = [];
    for (const [index, person] of people.entries()) {
      if (index > 0 && index % PEOPLE_IN_A_ROW === 0) await setImmediate();
      const assessment = assess(person, set_id);
      if (assessment && (!set_id || assessment.standings.length > 0)) assessed.push(assessment);
    }
    return assessed;
  }

  private cards(
    actor: Actor,
    companyIds: number[],
    date: IsoDate,
    { search, learner_ids, among = learner_ids }: Selection,
  ): Promise<Card[]> {
    const query = this.scope
      .query(actor, Learner, 'learner')
      .select(CARD_COLUMNS.map((column) => `learner.${column} AS ${column}`))
      .andWhere({ company_id: Any(companyIds) })
      .andWhere(inDepartments('learner.id'))
      .andWhere('coalesce(learner.dismissed_on > :date, TRUE)', { date });
    if (among) query.andWhere({ id: Any(among) });
    return byLearner(query, search).addOrderBy('learner.id').getRawMany<Card>();
  }
}

import { Database, forbidden, found, invalid, ROW_LOCK, type Actor, type Row } from '#platform';
import { can, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { FindOptionsRelations, ObjectType, SelectQueryBuilder } from 'typeorm';
import { Company } from '../companies/company.entity';
import { Learner } from '../learners/learner.entity';
import { departmentFault, departmentsOf, inDepartments } from './departments';
import { scopeRuleOf, type ScopeRule } from './scoped';

/** SQL for "this record is about the user as a learner". `user` is the parameter that holds the user's id. */
export function isOwn(entity: ObjectType<Row>, alias: string, user = ':scope_user'): string {
  const { learner } = scopeRuleOf(entity);
  if (!learner) throw new Error(`${entity.name} belongs to no learner`);
  return `${alias}.${learner} = ANY(ARRAY(SELECT id FROM learners WHERE user_id = ${user}))`;
}

const managersSeenBy = (actor: Actor) =>
  hasRole(actor, ['mentor'])
    ? 'manager_id IS NULL OR manager_id IN (SELECT id FROM managers WHERE :scope_manager IN (id, parent_id))'
    : 'manager_id = :scope_manager';

/** SQL for "the column names one of a client's companies". PostgreSQL can serve each arm of the OR from an index. */
function isClientsCompany(actor: Actor, company: string): string {
  if (!hasRole(actor, ['client'])) return 'FALSE';
  if (!actor.holding_id) return `${company} = :scope_company`;
  const members = actor.company_ids ? 'AND id = ANY(:scope_companies)' : '';
  return `${company} = ANY(ARRAY(SELECT id FROM companies WHERE id = :scope_company OR (holding_id = :scope_holding ${members})))`;
}

const hasPeople = (people: string, condition: string) =>
  `EXISTS (SELECT FROM (${people}) AS person (id) WHERE ${condition})`;

/** What someone limited to departments sees of a company's records. A rule that says nothing shows them nothing. */
function withinDepartments(rule: ScopeRule, alias: string): string {
  if (rule.openToDepartments) return 'TRUE';
  const ways = [
    rule.learner && inDepartments(`${alias}.${rule.learner}`),
    rule.people && hasPeople(rule.people(alias), inDepartments('person.id')),
    rule.author && `:scope_user IN (${rule.author(alias)})`,
  ];
  return ways.filter(Boolean).join(' OR ') || 'FALSE';
}

/** The one place that decides whose records an actor sees. Lists, counts, files and single records all start here. */
@Injectable()
export class Scope {
  constructor(private readonly db: Database) {}

  /** Narrow it further with `andWhere`; lint forbids `where` and `orWhere`, which would undo the scope. */
  query<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, alias: string): SelectQueryBuilder<Entity> {
    const rule = scopeRuleOf(entity);
    const company = `${alias}.${rule.company}`;
    const query = this.db
      .query(entity, alias)
      .andWhere(`NOT EXISTS (SELECT FROM companies gone WHERE gone.id = ${company} AND gone.deleted_at IS NOT NULL)`)
      .setParameters({
        scope_user: actor.user_id,
        scope_manager: actor.manager_id,
        scope_company: actor.company_id,
        scope_holding: actor.holding_id,
        scope_companies: actor.company_ids,
        scope_departments: departmentsOf(actor),
      });
    if (rule.exists) query.andWhere(rule.exists(alias));
    if (can(actor, 'accessAllBids')) return query;
    // The staff's accounts are never employees, so they have no records of their own to add.
    if (hasRole(actor, ['mentor', 'manager']))
      return query.andWhere(`${company} IN (SELECT id FROM companies WHERE ${managersSeenBy(actor)})`);
    const ofCompanies = isClientsCompany(actor, company);
    const ways = [actor.departments ? `(${ofCompanies} AND (${withinDepartments(rule, alias)}))` : ofCompanies];
    if (rule.learner) ways.push(isOwn(entity, alias));
    return query.andWhere(`(${ways.join(' OR ')})`);
  }

  /** Only the records of the actor as a learner, even when they also manage the company. */
  own<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, alias: string): SelectQueryBuilder<Entity> {
    return this.db.query(entity, alias).andWhere(isOwn(entity, alias), { scope_user: actor.user_id });
  }

  async get<Entity extends Row>(
    actor: Actor,
    entity: ObjectType<Entity>,
    id: number,
    relations?: FindOptionsRelations<Entity>,
  ): Promise<Entity> {
    const row = await this.byId(actor, entity, id).setFindOptions({ relations }).getOne();
    return found(row, scopeRuleOf(entity).missing);
  }

  /** The record, locked for a change until the transaction ends. A foreman cannot change one that others' people are in. */
  async lock<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, id: number): Promise<Entity> {
    const row = found(await this.byId(actor, entity, id).setLock(ROW_LOCK).getOne(), scopeRuleOf(entity).missing);
    if (await this.isShared(actor, entity, id)) {
      throw forbidden('Здесь есть сотрудники других подразделений, поэтому изменения вносит владелец кабинета.');
    }
    return row;
  }

  /** Whether the record also holds people whom the actor does not see. */
  async isShared<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, id: number): Promise<boolean> {
    const { people } = scopeRuleOf(entity);
    if (!actor.departments || !people) return false;
    const outsiders = hasPeople(people('record'), `NOT ${inDepartments('person.id')}`);
    return this.byId(actor, entity, id).andWhere(outsiders).getExists();
  }

  requireDepartment(actor: Actor, department: string | null | undefined): void {
    const fault = departmentFault(actor, department);
    if (fault) throw invalid('department', 'foreign_department', fault);
  }

  /** Which of these accounts also hold a job that the actor does not see. Their contacts and passwords are not the actor's. */
  async workingElsewhere(actor: Actor, userIds: number[]): Promise<Set<number>> {
    const seen = this.query(actor, Learner, 'seen').select('1').andWhere('seen.id = job.id');
    const jobs = await this.db
      .query(Learner, 'job')
      .innerJoin('job.company', 'employer')
      .andWhere('job.user_id = ANY(:userIds) AND job.dismissed_on IS NULL', { userIds })
      .andWhere(`NOT EXISTS (${seen.getQuery()})`, seen.getParameters())
      .getMany();
    return new Set(jobs.map(({ user_id }) => user_id));
  }

  /** For what concerns a company as a whole, which an invited colleague may not change. */
  requireOwner(actor: Actor): void {
    if (!can(actor, 'editCompany')) throw forbidden('Это может сделать только владелец кабинета.');
  }

  async requireWholeHolding(actor: Actor, holding_id: number): Promise<void> {
    const seen = await this.query(actor, Company, 'member').andWhere({ holding_id }).getCount();
    if (seen < (await this.db.repo(Company).countBy({ holding_id }))) {
      throw forbidden('Это может сделать только тот, кому доступны все компании холдинга.');
    }
  }

  private byId<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, id: number) {
    return this.query(actor, entity, 'record').andWhere('record.id = :id', { id });
  }
}

import { Database, found, ROW_LOCK, type Actor, type Row } from '#platform';
import { can, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { FindOptionsRelations, ObjectType, SelectQueryBuilder } from 'typeorm';
import { scopeRuleOf } from './scoped';

const OWN_LEARNERS = 'SELECT id FROM learners WHERE user_id = :scope_user';

/** The condition on `companies` that picks those an actor may see. */
function visibleCompanies(actor: Actor): string {
  if (hasRole(actor, ['mentor'])) {
    return 'manager_id IS NULL OR manager_id IN (SELECT id FROM managers WHERE :scope_manager IN (id, parent_id))';
  }
  if (hasRole(actor, ['manager'])) return 'manager_id = :scope_manager';
  if (hasRole(actor, ['client'])) return 'id = :scope_company OR holding_id = :scope_holding';
  return 'FALSE';
}

/** The one place that decides whose records an actor sees. Lists, counts, files and single records all start here. */
@Injectable()
export class Scope {
  constructor(private readonly db: Database) {}

  /** Narrow it further with `andWhere`; lint forbids `where` and `orWhere`, which would undo the scope. */
  query<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, alias: string): SelectQueryBuilder<Entity> {
    const rule = scopeRuleOf(entity);
    const query = this.db.query(entity, alias);
    if (can(actor, 'accessAllBids')) return query;
    const ways = [`${alias}.${rule.company} IN (SELECT id FROM companies WHERE ${visibleCompanies(actor)})`];
    if (rule.learner) ways.push(`${alias}.${rule.learner} IN (${OWN_LEARNERS})`);
    return query.andWhere(`(${ways.join(' OR ')})`, {
      scope_user: actor.user_id,
      scope_manager: actor.manager_id,
      scope_company: actor.company_id,
      scope_holding: actor.holding_id,
    });
  }

  /** Only the records of the actor as a learner, even when they also manage the company. */
  own<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, alias: string): SelectQueryBuilder<Entity> {
    const { learner } = scopeRuleOf(entity);
    if (!learner) throw new Error(`${entity.name} belongs to no learner`);
    return this.db
      .query(entity, alias)
      .andWhere(`${alias}.${learner} IN (${OWN_LEARNERS})`, { scope_user: actor.user_id });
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

  /** The record, locked until the transaction ends. */
  async lock<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, id: number): Promise<Entity> {
    return found(await this.byId(actor, entity, id).setLock(ROW_LOCK).getOne(), scopeRuleOf(entity).missing);
  }

  private byId<Entity extends Row>(actor: Actor, entity: ObjectType<Entity>, id: number) {
    return this.query(actor, entity, 'record').andWhere('record.id = :id', { id });
  }
}

import { Database, found, paginateRows, search, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Manager } from './manager.entity';
import type { ManagerRow, ManagersQuery } from './manager.schemas';

const COLUMNS: Record<keyof ManagerRow, string> = {
  id: 'manager.id',
  name: 'account.name',
  email: 'account.email',
  phone: 'account.phone',
  work_position: 'manager.work_position',
  roles: 'account.roles',
  login: 'account.login',
  active: 'account.active',
  parent_id: 'manager.parent_id',
  parent_name: 'mentor.name',
  companies_count: '(SELECT count(*) FROM companies WHERE manager_id = manager.id AND deleted_at IS NULL)',
  team_count: '(SELECT count(*) FROM managers WHERE parent_id = manager.id)',
};

@Injectable()
export class ManagerList {
  constructor(private readonly db: Database) {}

  page(actor: Actor, filters: ManagersQuery, { inTeams = false } = {}) {
    const { exclude_id, role, mentor_id, runs_companies } = filters;
    const query = this.visibleTo(actor).orderBy('account.active', 'DESC').addOrderBy('account.name');
    if (exclude_id) query.andWhere('manager.id <> :exclude_id', { exclude_id });
    if (role) query.andWhere(':role = ANY(account.roles)', { role });
    if (mentor_id) query.andWhere({ parent_id: mentor_id });
    if (inTeams) query.andWhere('manager.parent_id IS NOT NULL');
    if (runs_companies) query.andWhere(`account.active AND account.roles && '{mentor,manager}'`);
    search(query, ['account.name'], filters.fio);
    search(query, ['account.name', 'account.login', 'account.email', 'account.phone'], filters.search);
    return paginateRows<ManagerRow>(query, COLUMNS, filters);
  }

  async one(actor: Actor, id: number): Promise<ManagerRow> {
    const { items } = await paginateRows<ManagerRow>(this.visibleTo(actor).andWhere({ id }), COLUMNS, {
      page: 1,
      per_page: 1,
    });
    return found(items[0], 'Сотрудник центра не найден.');
  }

  /** Admin and komdir see all staff, a mentor their team, a manager only themselves. */
  visibleTo(actor: Actor) {
    const query = this.db
      .query(Manager, 'manager')
      .innerJoinAndSelect('manager.user', 'account')
      .leftJoin('manager.parent', 'parent')
      .leftJoin('parent.user', 'mentor')
      .andWhere('account.erased_at IS NULL');
    if (can(actor, 'accessAllBids')) return query;
    return query.andWhere(':me IN (manager.id, manager.parent_id)', { me: actor.manager_id });
  }
}

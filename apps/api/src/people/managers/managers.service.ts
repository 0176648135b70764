import { Audit, Database, forbidden, found, invalid, type Actor } from '#platform';
import { can, hasRole, ROLES, type HasRoles } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { Manager } from './manager.entity';
import type { ManagerChanges, NewManager } from './manager.schemas';

const rankOf = (user: HasRoles) => ROLES.findIndex((role) => hasRole(user, [role]));
const outranks = (one: HasRoles, other: HasRoles) => rankOf(one) < rankOf(other);

@Injectable()
export class ManagersService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountsService,
    private readonly audit: Audit,
  ) {}

  /** Admin and komdir see all staff, a mentor their team, a manager only themselves. */
  async get(actor: Actor, id: number): Promise<Manager> {
    const manager = await this.db.repo(Manager).findOne({ where: { id }, relations: { user: true } });
    const isVisible = can(actor, 'accessAllBids') || id === actor.manager_id || manager?.parent_id === actor.manager_id;
    return found(isVisible ? manager : null, 'Сотрудник центра не найден.');
  }

  async create(actor: Actor, { role, work_position, parent_id, ...account }: NewManager): Promise<Manager> {
    if (outranks({ roles: [role] }, actor)) throw forbidden('Нельзя выдать роль выше собственной.');
    const mentorId = hasRole(actor, ['mentor']) ? actor.manager_id : parent_id;
    if (mentorId && !hasRole((await this.get(actor, mentorId)).user, ['mentor'])) {
      throw invalid('parent_id', 'not_a_mentor', 'Руководить командой может только наставник.');
    }
    return this.db.transaction(async () => {
      const user = await this.accounts.invite(actor, { ...account, roles: [role] });
      const manager = await this.db.insert(Manager, { user_id: user.id, work_position, parent_id: mentorId });
      return Object.assign(manager, { user });
    });
  }

  /** For the command line, where there is nobody yet to act. */
  createAdmin(account: { name: string; login: string; email?: string | null; password?: string }): Promise<Manager> {
    return this.db.transaction(async () => {
      const user = await this.accounts.create(null, { ...account, roles: ['admin'] });
      return Object.assign(await this.db.insert(Manager, { user_id: user.id }), { user });
    });
  }

  update(actor: Actor, id: number, { work_position, ...contacts }: ManagerChanges): Promise<Manager> {
    return this.db.transaction(async () => {
      const manager = await this.get(actor, id);
      if (outranks(manager.user, actor)) throw forbidden('Нельзя изменить профиль того, чья роль выше вашей.');
      await this.accounts.updateContacts(actor, manager.user, contacts);
      return this.audit.update(actor, manager, { work_position });
    });
  }
}

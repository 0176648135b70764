import { Audit, conflict, Database, forbidden, found, invalid, type Actor } from '#platform';
import { can, firstRole, hasRole, ROLES, type HasRoles, type Role, type StaffRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { ManagerList } from './manager-list';
import { Manager } from './manager.entity';
import type { ManagerChanges, NewManager } from './manager.schemas';

const rankOf = (user: HasRoles) => ROLES.findIndex((role) => hasRole(user, [role]));
const outranks = (one: HasRoles, other: HasRoles) => rankOf(one) < rankOf(other);

const RUN_COMPANIES = ['mentor', 'manager'] as const;

function requireGrantable(actor: Actor, role: StaffRole): void {
  if (outranks({ roles: [role] }, actor)) throw forbidden('Нельзя выдать роль выше собственной.');
}

@Injectable()
export class ManagersService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountsService,
    private readonly list: ManagerList,
    private readonly audit: Audit,
  ) {}

  async get(actor: Actor, id: number): Promise<Manager> {
    return found(await this.list.visibleTo(actor).andWhere({ id }).getOne(), 'Сотрудник центра не найден.');
  }

  async requireRunsCompanies(actor: Actor, id: number): Promise<void> {
    const { user } = await this.get(actor, id);
    if (!user.active || !hasRole(user, RUN_COMPANIES)) {
      throw invalid('manager_id', 'not_a_manager', 'Вести компанию может только действующий менеджер или наставник.');
    }
  }

  async create(actor: Actor, { role, work_position, parent_id, ...account }: NewManager): Promise<Manager> {
    requireGrantable(actor, role);
    const mentorId = can(actor, 'setManagerParent') ? parent_id : actor.manager_id;
    if (mentorId) await this.requireMentorFor(actor, role, mentorId);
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

  update(actor: Actor, id: number, { work_position, role, parent_id, ...contacts }: ManagerChanges): Promise<Manager> {
    return this.db.transaction(async () => {
      await this.db.lockName('teams');
      const manager = await this.get(actor, id);
      if (outranks(manager.user, actor)) throw forbidden('Нельзя изменить профиль того, чья роль выше вашей.');
      await this.accounts.updateContacts(actor, manager.user, contacts);
      if (can(actor, 'changeRoles') && role && !hasRole(manager.user, [role]))
        await this.changeRole(actor, manager, role);
      if (can(actor, 'setManagerParent')) {
        if (parent_id && parent_id !== manager.parent_id)
          await this.requireMentorFor(actor, firstRole(manager.user), parent_id);
        await this.audit.update(actor, manager, { parent_id: hasRole(manager.user, ['manager']) ? parent_id : null });
      }
      return this.audit.update(actor, manager, { work_position });
    });
  }

  private async changeRole(actor: Actor, manager: Manager, role: StaffRole): Promise<void> {
    if (manager.id === actor.manager_id) throw forbidden('Свою роль изменить нельзя.');
    requireGrantable(actor, role);
    const { team_count, companies_count } = await this.list.one(actor, manager.id);
    if (team_count > 0) throw conflict('has_team', 'Сначала переведите его команду к другому наставнику.');
    if (companies_count > 0 && !hasRole({ roles: [role] }, RUN_COMPANIES)) {
      throw conflict('has_companies', 'Сначала передайте его компании другому менеджеру.');
    }
    await this.audit.update(actor, manager.user, { roles: [role] });
  }

  /** Teams are one level deep: a mentor and their managers. */
  private async requireMentorFor(actor: Actor, role: Role | undefined, mentorId: number): Promise<void> {
    const { user } = await this.get(actor, mentorId);
    if (!user.active || !hasRole(user, ['mentor'])) {
      throw invalid('parent_id', 'not_a_mentor', 'Руководить командой может только действующий наставник.');
    }
    if (role !== 'manager') throw invalid('role', 'not_for_a_team', 'В команду наставника входят только менеджеры.');
  }
}

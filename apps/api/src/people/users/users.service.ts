import { Audit, conflict, Database, forbidden, type Actor } from '#platform';
import { firstRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { ArrayContains, In, Not } from 'typeorm';
import { AccountAccess } from '../accounts/account-access';
import { AccountLetters } from '../accounts/account-letters';
import { SIGN_IN_BUTTON } from '../accounts/accounts.service';
import { User } from '../accounts/user.entity';
import { Company } from '../companies/company.entity';
import { PrivatePersons } from '../companies/private-persons';
import { Scope } from '../scope/scope';
import { UserSearch } from './user-search';
import type { UserSummary } from './user.schemas';

function checkManageable(actor: Actor, { id, name, is_manageable }: UserSummary): void {
  if (!is_manageable && id !== actor.user_id) {
    throw forbidden(`${name}: роль этого пользователя выше вашей, или он работает и в чужой компании.`);
  }
}

@Injectable()
export class UsersService {
  constructor(
    private readonly db: Database,
    private readonly search: UserSearch,
    private readonly scope: Scope,
    private readonly access: AccountAccess,
    private readonly letters: AccountLetters,
    private readonly persons: PrivatePersons,
    private readonly audit: Audit,
  ) {}

  /** All or none. Records and issued documents stay. */
  deactivate(actor: Actor, ids: number[]): Promise<void> {
    return this.db.transaction(async () => {
      // Or two admins could deactivate each other at once.
      await this.db.lockName('deactivation');
      const users = await this.search.summaries(actor, ids);
      for (const user of users) checkManageable(actor, user);
      if (users.some(({ roles }) => roles.includes('admin'))) await this.keepAnAdmin(ids);
      if (ids.includes(actor.user_id)) throw conflict('own_account', 'Свою учётную запись отключить нельзя.');
      for (const { id } of users) await this.access.setActive(actor, await this.db.lock(User, id), false);
    });
  }

  restore(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      for (const user of await this.search.summaries(actor, [id])) checkManageable(actor, user);
      const user = await this.db.lock(User, id);
      // The client of a company that has since been deleted comes back unlinked.
      if (user.company_id && !(await this.db.repo(Company).existsBy({ id: user.company_id }))) {
        await this.db.update(user, { company_id: null, holding_id: null, company_ids: null, departments: null });
      }
      await this.access.setActive(actor, user, true);
    });
  }

  /** The user becomes a client of this company alone, even if it is in a holding. */
  link(actor: Actor, id: number, companyId: number): Promise<void> {
    return this.db.transaction(async () => {
      await this.search.summaries(actor, [id]);
      const company = await this.scope.get(actor, Company, companyId);

      const user = await this.db.lock(User, id);
      if (!user.active || firstRole(user) !== 'client' || user.company_id || user.holding_id) {
        throw conflict('not_unlinked', 'Этот пользователь уже привязан к компании или отключён.');
      }
      await this.db.update(user, { company_id: company.id, claimed_inn: null, claimed_company_name: null });
      if (company.kind === 'person') await this.persons.studyAs(actor, company, user);
      await this.audit.record(actor, 'linked', user, { company_id: company.id });
      if (!user.email) return;
      await this.letters.send(user.email, {
        subject: 'Доступ к компании открыт',
        paragraphs: [`Вам открыт кабинет компании ${company.name}.`],
        button: SIGN_IN_BUTTON,
      });
    });
  }

  private async keepAnAdmin(leaving: number[]): Promise<void> {
    const staying = { id: Not(In(leaving)), active: true, roles: ArrayContains(['admin']) };
    if (!(await this.db.repo(User).existsBy(staying))) {
      throw conflict('last_admin', 'Нельзя отключить последнего администратора.');
    }
  }
}

import { Audit, Database, invalid, paginate, search, SettingsService, type Actor } from '#platform';
import { firstRole, hasRole } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { AccountsService } from '../accounts/accounts.service';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import { Learner } from './learner.entity';
import type { LearnerChanges, LearnersQuery, NewLearner } from './learner.schemas';

const SEARCHED = ['last_name', 'first_name', 'middle_name', 'position', 'department', 'snils', 'personnel_number'];

/** Searches and orders by name any query that has the alias `learner`. */
export const byLearner = <Entity extends ObjectLiteral>(query: SelectQueryBuilder<Entity>, text?: string) =>
  search(query, [...SEARCHED.map((column) => `learner.${column}`), `translate(learner.snils, '- ', '')`], text)
    .addOrderBy('learner.last_name')
    .addOrderBy('learner.first_name')
    .addOrderBy('learner.middle_name');

@Injectable()
export class LearnersService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  get(actor: Actor, id: number): Promise<Learner> {
    return this.scope.get(actor, Learner, id, { user: true });
  }

  async ofCompany(actor: Actor, company_id: number, filters: LearnersQuery) {
    await this.scope.get(actor, Company, company_id);
    return paginate(
      byLearner(this.scope.query(actor, Learner, 'learner').andWhere({ company_id }), filters.search),
      filters,
    );
  }

  create(actor: Actor, { is_self, ...details }: NewLearner): Promise<Learner> {
    return this.db.transaction(async () => {
      await this.scope.get(actor, Company, details.company_id);
      this.scope.requireDepartment(actor, details.department ?? null);
      await this.checkBirthDate(details);
      if (is_self && !hasRole(actor, ['client']))
        throw invalid('is_self', 'not_a_client', 'Добавить себя может только клиент.');
      const account = { name: fullName(details), email: details.email, phone: details.phone };
      const user_id = is_self
        ? actor.user_id
        : (await this.accounts.create(actor, { ...account, roles: ['learner'] })).id;
      const { id } = await this.audit.insert(actor, Learner, { ...details, user_id });
      return this.get(actor, id);
    });
  }

  update(actor: Actor, id: number, changes: LearnerChanges): Promise<Learner> {
    return this.db.transaction(async () => {
      // The account copies the whole card, so edits of one card take turns.
      await this.scope.lock(actor, Learner, id);
      const learner = await this.get(actor, id);
      this.scope.requireDepartment(actor, changes.department);
      await this.checkBirthDate(changes);
      await this.audit.update(actor, learner, changes);
      // A client's account is theirs to edit, even when they are on the staff list too.
      if (firstRole(learner.user) === 'learner') {
        await this.accounts.updateContacts(actor, learner.user, {
          name: fullName(learner),
          email: learner.email,
          phone: learner.phone,
        });
      }
      return learner;
    });
  }

  private async checkBirthDate({ birth_date }: LearnerChanges): Promise<void> {
    if (birth_date && birth_date >= (await this.settings.today())) {
      throw invalid('birth_date', 'birth_date_in_future', 'Дата рождения должна быть в прошлом.');
    }
  }
}

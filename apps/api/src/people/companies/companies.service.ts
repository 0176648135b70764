import { Audit, Database, forbidden, invalid, paginate, search, type Actor } from '#platform';
import { can, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { User } from '../accounts/user.entity';
import { ManagersService } from '../managers/managers.service';
import { Scope } from '../scope/scope';
import { Company } from './company.entity';
import type { CompanyChanges, CompanyNamesQuery, NewClient, NewCompany } from './company.schemas';

const kindByInn = (inn: string) => (inn.length === 12 ? 'sole_trader' : 'organization');

@Injectable()
export class CompaniesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly managers: ManagersService,
    private readonly audit: Audit,
  ) {}

  async describe(actor: Actor, id: number) {
    const company = await this.scope.get(actor, Company, id, { manager: { user: true }, holding: true });
    const clients = await this.db.repo(User).find({ where: { company_id: id, active: true }, order: { id: 'ASC' } });
    return { ...company, holding: company.holding ?? null, manager: company.manager?.user ?? null, clients };
  }

  names(actor: Actor, filters: CompanyNamesQuery) {
    const query = this.scope.query(actor, Company, 'company').orderBy('company.name');
    if (filters.holding_id) query.andWhere({ holding_id: filters.holding_id });
    return paginate(search(query, ['company.name', 'company.inn'], filters.search), filters);
  }

  /** A manager or mentor runs the companies that they create. */
  create(actor: Actor, input: NewCompany): Promise<Company> {
    const manager_id = can(actor, 'accessAllBids') ? null : actor.manager_id;
    return this.audit.insert(actor, Company, { ...input, kind: kindByInn(input.inn), manager_id });
  }

  async update(actor: Actor, id: number, changes: CompanyChanges): Promise<Company> {
    const company = await this.scope.get(actor, Company, id);
    const newInn = changes.inn === company.inn ? undefined : changes.inn;
    if (newInn && !can(actor, 'editContractData')) throw forbidden('ИНН компании может изменить только ваш менеджер.');
    return this.audit.update(actor, company, { ...changes, kind: newInn ? kindByInn(newInn) : undefined });
  }

  async setManager(actor: Actor, id: number, manager_id: number): Promise<Company> {
    const company = await this.scope.get(actor, Company, id);
    const { user } = await this.managers.get(actor, manager_id);
    if (!user.active || !hasRole(user, ['manager', 'mentor'])) {
      throw invalid('manager_id', 'not_a_manager', 'Вести компанию может только действующий менеджер или наставник.');
    }
    return this.audit.update(actor, company, { manager_id });
  }

  async inviteClient(actor: Actor, id: number, client: NewClient): Promise<User> {
    const company = await this.scope.get(actor, Company, id);
    return this.accounts.invite(actor, { ...client, roles: ['client'], company_id: company.id });
  }
}

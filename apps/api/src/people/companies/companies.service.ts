import { Audit, Database, forbidden, invalid, paginate, search, Vault, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { AccountsService } from '../accounts/accounts.service';
import { User } from '../accounts/user.entity';
import { ManagersService } from '../managers/managers.service';
import { Scope } from '../scope/scope';
import { checkBankKeys, kindOf } from './company-rules';
import { Company } from './company.entity';
import type { CompanyChanges, CompanyNamesQuery, NewClient, NewCompany } from './company.schemas';
import { PrivatePersons } from './private-persons';

@Injectable()
export class CompaniesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly managers: ManagersService,
    private readonly persons: PrivatePersons,
    private readonly vault: Vault,
    private readonly audit: Audit,
  ) {}

  async describe(actor: Actor, id: number) {
    const company = await this.scope.get(actor, Company, id, { manager: { user: true }, holding: true });
    const clients = await this.db.repo(User).find({
      where: can(actor, 'editCompany')
        ? [
            { company_id: id, active: true },
            { company_ids: ArrayContains([id]), active: true },
          ]
        : { id: actor.user_id },
      order: { id: 'ASC' },
    });
    return {
      ...company,
      tags: can(actor, 'editContractData') ? company.tags : [],
      promo: can(actor, 'editContractData') ? company.promo : null,
      has_mintrud_api_key: company.sealed_mintrud_api_key !== null,
      holding: company.holding ?? null,
      manager: company.manager?.user ?? null,
      clients,
    };
  }

  names(actor: Actor, filters: CompanyNamesQuery) {
    const query = this.scope.query(actor, Company, 'company').orderBy('company.name');
    if (filters.holding_id) query.andWhere({ holding_id: filters.holding_id });
    return paginate(search(query, ['company.name', 'company.inn'], filters.search), filters);
  }

  /** A manager or mentor runs the companies that they create. */
  create(actor: Actor, input: NewCompany): Promise<Company> {
    return this.db.transaction(async () => {
      checkBankKeys(input);
      const manager_id = can(actor, 'accessAllBids') ? null : actor.manager_id;
      const kind = kindOf(input.kind, input.inn);
      const company = await this.audit.insert(actor, Company, { ...input, kind, manager_id });
      if (kind === 'person') await this.persons.addOwnLearner(actor, company);
      return company;
    });
  }

  update(actor: Actor, id: number, changes: CompanyChanges): Promise<Company> {
    return this.db.transaction(async () => {
      const company = await this.scope.lock(actor, Company, id);
      this.scope.requireOwner(actor);
      const { tags, prices_are_available, free_education, ...details } = changes;
      const isStaff = can(actor, 'editContractData');
      const { inn } = { ...company, ...details };
      if (inn !== company.inn && !isStaff) throw forbidden('ИНН компании может изменить только ваш менеджер.');
      checkBankKeys({ ...company, ...details });
      const terms = isStaff ? { tags, prices_are_available, free_education } : {};
      const before = { ...company };
      await this.audit.update(actor, company, { ...details, ...terms, kind: kindOf(company.kind, inn) });
      if (company.kind === 'person') await this.persons.updateOwnLearner(actor, company, before);
      return company;
    });
  }

  setManager(actor: Actor, id: number, manager_id: number): Promise<Company> {
    return this.db.transaction(async () => {
      const company = await this.scope.lock(actor, Company, id);
      await this.managers.requireRunsCompanies(actor, manager_id);
      return this.audit.update(actor, company, { manager_id });
    });
  }

  async setMintrudKey(actor: Actor, id: number, key: string | null): Promise<void> {
    const company = await this.scope.get(actor, Company, id);
    this.scope.requireOwner(actor);
    await this.audit.update(actor, company, { sealed_mintrud_api_key: key && this.vault.seal(key) });
  }

  inviteClient(actor: Actor, id: number, { owns_holding, ...client }: NewClient): Promise<User> {
    return this.db.transaction(async () => {
      const company = await this.scope.lock(actor, Company, id);
      const user = await this.accounts.invite(actor, { ...client, roles: ['client'], company_id: company.id });
      if (owns_holding) {
        if (!company.holding_id) throw invalid('owns_holding', 'not_in_holding', 'Компания не входит в холдинг.');
        await this.scope.requireWholeHolding(actor, company.holding_id);
        await this.audit.update(actor, user, { holding_id: company.holding_id });
      }
      if (company.kind === 'person') await this.persons.studyAs(actor, company, user);
      return user;
    });
  }
}

import { Audit, conflict, Database, found, paginate, search, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { User } from '../accounts/user.entity';
import { CompaniesService } from '../companies/companies.service';
import { CompanyRemoval } from '../companies/company-removal';
import { Company } from '../companies/company.entity';
import type { NameQuery } from '../companies/company.schemas';
import { Scope } from '../scope/scope';
import { Holding } from './holding.entity';
import { Membership } from './membership';

const MISSING = 'Холдинг не найден.';

/** A holding is seen by whoever sees one of its members, and changed only by whoever sees them all. */
@Injectable()
export class HoldingsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly companies: CompaniesService,
    private readonly removal: CompanyRemoval,
    private readonly membership: Membership,
    private readonly audit: Audit,
  ) {}

  names(actor: Actor, filters: NameQuery) {
    const visible = this.scope.query(actor, Company, 'member').select('member.holding_id');
    const query = this.db
      .query(Holding, 'holding')
      .andWhere(`holding.id IN (${visible.getQuery()})`, visible.getParameters())
      .orderBy('holding.name');
    return paginate(search(query, ['holding.name'], filters.search), filters);
  }

  async describe(actor: Actor, id: number) {
    const { holding, members } = await this.get(actor, id);
    const [first] = members;
    const manager = members.every(({ manager_id }) => manager_id === first?.manager_id) ? first?.manager : null;
    return {
      ...holding,
      manager_id: manager?.id ?? null,
      manager_name: manager?.user.name ?? null,
      companies: members.map((member) => ({ ...member, manager_name: member.manager?.user.name ?? null })),
    };
  }

  /** The company becomes a holding's first member, and its owners become the holding's. */
  found(actor: Actor, companyId: number, name?: string | null): Promise<Company> {
    return this.db.transaction(async () => {
      const company = await this.lockSingle(actor, companyId);
      const holding = await this.audit.insert(actor, Holding, { name: name ?? company.name });
      await this.db.repo(User).update({ company_id: company.id, company_ids: IsNull() }, { holding_id: holding.id });
      return this.audit.update(actor, company, { holding_id: holding.id });
    });
  }

  /** The company's own users gain nothing by it; the holding's owners gain the company. */
  join(actor: Actor, companyId: number, holding_id: number): Promise<Company> {
    return this.db.transaction(async () => {
      const company = await this.lockSingle(actor, companyId);
      await this.get(actor, holding_id);
      return this.audit.update(actor, company, { holding_id });
    });
  }

  leave(actor: Actor, id: number, companyId: number): Promise<void> {
    return this.db.transaction(async () => {
      await this.membership.takeTurn();
      const company = await this.scope.lock(actor, Company, companyId);
      await this.membership.leave(
        actor,
        found(company.holding_id === id ? company : null, 'Компания не входит в этот холдинг.'),
      );
    });
  }

  rename(actor: Actor, id: number, name: string): Promise<void> {
    return this.change(actor, id, async (_, holding) => {
      await this.audit.update(actor, holding, { name });
    });
  }

  setManager(actor: Actor, id: number, managerId: number): Promise<void> {
    return this.change(actor, id, async (members) => {
      for (const member of members) await this.companies.setManager(actor, member.id, managerId);
    });
  }

  disband(actor: Actor, id: number): Promise<void> {
    return this.change(actor, id, async (members) => {
      for (const member of members) await this.membership.leave(actor, member);
    });
  }

  /** Deletes every member, or none. */
  remove(actor: Actor, id: number): Promise<void> {
    return this.change(actor, id, async (members) => {
      for (const member of members) await this.removal.remove(actor, member.id);
    });
  }

  private async get(actor: Actor, holding_id: number): Promise<{ holding: Holding; members: Company[] }> {
    const members = await this.scope
      .query(actor, Company, 'member')
      .setFindOptions({ relations: { holding: true, manager: { user: true } } })
      .andWhere('member.holding_id = :holding_id', { holding_id })
      .orderBy('member.name')
      .addOrderBy('member.id')
      .getMany();
    return { holding: found(members[0]?.holding, MISSING), members };
  }

  private change(actor: Actor, id: number, work: (members: Company[], holding: Holding) => Promise<void>) {
    return this.db.transaction(async () => {
      await this.membership.takeTurn();
      const { holding, members } = await this.get(actor, id);
      this.scope.requireOwner(actor);
      await this.scope.requireWholeHolding(actor, id);
      await work(members, holding);
    });
  }

  private async lockSingle(actor: Actor, companyId: number): Promise<Company> {
    await this.membership.takeTurn();
    const company = await this.scope.lock(actor, Company, companyId);
    if (company.holding_id) throw conflict('already_in_holding', 'Компания уже входит в холдинг.');
    if (company.kind === 'person') throw conflict('private_person', 'Частное лицо не может входить в холдинг.');
    return company;
  }
}

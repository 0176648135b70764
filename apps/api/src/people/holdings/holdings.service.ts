import { Audit, conflict, Database, found, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { User } from '../accounts/user.entity';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import { Holding } from './holding.entity';

@Injectable()
export class HoldingsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
  ) {}

  /** The company becomes a holding's first member, and its owners become the holding's. */
  found(actor: Actor, companyId: number, name?: string | null): Promise<Company> {
    return this.db.transaction(async () => {
      const company = await this.lockSingle(actor, companyId);
      const holding = await this.audit.insert(actor, Holding, { name: name ?? company.name });
      await this.db.repo(User).update({ company_id: company.id }, { holding_id: holding.id });
      return this.audit.update(actor, company, { holding_id: holding.id });
    });
  }

  /** The actor must already see one of the holding's members. */
  join(actor: Actor, companyId: number, holding_id: number): Promise<Company> {
    return this.db.transaction(async () => {
      const company = await this.lockSingle(actor, companyId);
      found(
        await this.scope.query(actor, Company, 'member').andWhere({ holding_id }).limit(1).getOne(),
        'Холдинг не найден.',
      );
      return this.audit.update(actor, company, { holding_id });
    });
  }

  private async lockSingle(actor: Actor, companyId: number): Promise<Company> {
    const company = await this.scope.lock(actor, Company, companyId);
    if (company.holding_id) throw conflict('already_in_holding', 'Компания уже входит в холдинг.');
    return company;
  }
}

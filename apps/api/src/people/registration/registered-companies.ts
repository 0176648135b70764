import { Audit, Database } from '#platform';
import { Injectable } from '@nestjs/common';
import { Company } from '../companies/company.entity';
import type { Registration } from './registration.schemas';

@Injectable()
export class RegisteredCompanies {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  /** The customers with this ИНН, branches included. Registrations with one ИНН take turns from here on. */
  async lockByInn(inn: string): Promise<Company[]> {
    await this.db.lockName(`inn ${inn}`);
    return this.db.repo(Company).find({ where: { inn }, relations: { manager: { user: true } } });
  }

  /** It has no manager yet, so every mentor sees it. */
  create({ company_name: name, inn, email, phone, promo }: Registration): Promise<Company> {
    const kind = inn.length === 12 ? 'sole_trader' : 'organization';
    return this.audit.insert(null, Company, { name, inn, email, phone, kind, promo });
  }
}

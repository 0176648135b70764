import { Audit, conflict, Database, invalid, ROW_LOCK, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import type { CompaniesToMove } from './manager.schemas';
import { ManagersService } from './managers.service';

@Injectable()
export class Handover {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly managers: ManagersService,
    private readonly audit: Audit,
  ) {}

  /** Moves all the named companies or none. The former manager may already be deactivated. */
  move(actor: Actor, fromId: number, { manager_id, company_ids }: CompaniesToMove): Promise<{ moved: number }> {
    return this.db.transaction(async () => {
      await this.managers.get(actor, fromId);
      if (manager_id === fromId) throw invalid('manager_id', 'same_manager', 'Выберите другого менеджера.');
      await this.managers.requireRunsCompanies(actor, manager_id);
      const query = this.scope.query(actor, Company, 'company').andWhere({ manager_id: fromId });
      if (company_ids) query.andWhere({ id: Any(company_ids) });
      const companies = await query.orderBy('company.id').setLock(ROW_LOCK).getMany();
      if (companies.length < new Set(company_ids).size) {
        throw conflict('not_their_company', 'Часть выбранных компаний этот менеджер уже не ведёт. Обновите список.');
      }
      for (const company of companies) await this.audit.update(actor, company, { manager_id });
      return { moved: companies.length };
    });
  }
}

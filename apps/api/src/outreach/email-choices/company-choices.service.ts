import { Company, Scope } from '#people';
import { Audit, Database, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { NOTIFICATIONS, type NotificationKind } from '../notifications/notification-kinds';
import { EmailChoice } from './email-choice.entity';
import { COMPANY_KINDS, companyReadersOf } from './email-choice.schemas';

const allBut = (kinds: NotificationKind[]) => COMPANY_KINDS.filter((kind) => !kinds.includes(kind));

const viewOf = (company_id: number, muted: NotificationKind[]) => ({
  company_id,
  notifications_list: allBut(muted),
  kinds: COMPANY_KINDS.map((kind) => ({ kind, title: NOTIFICATIONS[kind].title, readers: companyReadersOf(kind) })),
});

@Injectable()
export class CompanyChoicesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
  ) {}

  async get(actor: Actor, company_id: number) {
    await this.scope.get(actor, Company, company_id);
    const choice = await this.db.repo(EmailChoice).findOneBy({ company_id });
    return viewOf(company_id, choice?.muted_kinds ?? []);
  }

  set(actor: Actor, company_id: number, wanted: NotificationKind[]) {
    return this.db.transaction(async () => {
      const company = await this.scope.lock(actor, Company, company_id);
      this.scope.requireOwner(actor);
      const muted_kinds = allBut(wanted);
      const choice = await this.db.repo(EmailChoice).findOneBy({ company_id });
      await (choice
        ? this.db.update(choice, { muted_kinds })
        : this.db.insert(EmailChoice, { company_id, muted_kinds }));
      await this.audit.record(actor, 'updated', company, { fields: ['notifications_list'] });
      return viewOf(company_id, muted_kinds);
    });
  }
}

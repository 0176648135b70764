import { Audit, Database, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import { DEFAULT_TEMPLATE } from './default-template';
import type { SampleTemplate } from './sample-company.schemas';
import { StoredSampleTemplate, TEMPLATE_ID } from './sample-template.entity';

@Injectable()
export class SampleCompanyService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
  ) {}

  async template(): Promise<SampleTemplate> {
    return (await this.stored())?.content ?? DEFAULT_TEMPLATE;
  }

  saveTemplate(actor: Actor, content: SampleTemplate): Promise<SampleTemplate> {
    return this.db.transaction(async () => {
      await this.db.lockName('sample template');
      const stored = await this.stored();
      if (stored) await this.audit.update(actor, stored, { content });
      else await this.audit.insert(actor, StoredSampleTemplate, { id: TEMPLATE_ID, content });
      return content;
    });
  }

  /** It is offered to every owner until their company hides it. */
  async forClient(actor: Actor): Promise<SampleTemplate> {
    const template = await this.template();
    const { company_id } = actor;
    const isHidden = company_id !== null && (await this.scope.get(actor, Company, company_id)).sample_hidden;
    return { ...template, is_shown: template.is_shown && !isHidden && can(actor, 'editCompany') };
  }

  async hide(actor: Actor, companyId: number): Promise<void> {
    const company = await this.scope.get(actor, Company, companyId);
    this.scope.requireOwner(actor);
    await this.audit.update(actor, company, { sample_hidden: true });
  }

  private stored(): Promise<StoredSampleTemplate | null> {
    return this.db.repo(StoredSampleTemplate).findOneBy({ id: TEMPLATE_ID });
  }
}

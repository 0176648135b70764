import { Audit, Database, PagePolicy, SettingsService, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { privacyPolicy } from './privacy-policy';
import { SITE_ID, SiteSettings } from './site-settings.entity';
import type { PageScripts, SiteChanges } from './site.schemas';
import { mayRunScripts, originsOf, scriptsOf } from './third-party';

@Injectable()
export class SiteService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
    private readonly centre: SettingsService,
    policy: PagePolicy,
  ) {
    // While the database is down a page is still sent, with the strict policy, and then says what is wrong.
    policy.admit(async (path, actor) => (mayRunScripts(path, actor) ? this.settings().then(originsOf, () => []) : []));
  }

  settings(): Promise<SiteSettings> {
    return this.db.repo(SiteSettings).findOneByOrFail({ id: SITE_ID });
  }

  async update(actor: Actor, changes: SiteChanges): Promise<SiteSettings> {
    return this.audit.update(actor, await this.settings(), changes);
  }

  async scriptsFor(path: string, actor: Actor | undefined): Promise<PageScripts> {
    return mayRunScripts(path, actor) ? scriptsOf(await this.settings()) : { urls: [], metrica: null };
  }

  async privacyPolicy() {
    return privacyPolicy(await this.centre.centre(), await this.settings());
  }
}

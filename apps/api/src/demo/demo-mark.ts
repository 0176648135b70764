import { Audit, AuditEntry, Database, SettingsService } from '#platform';
import { Injectable } from '@nestjs/common';

/** A value for each parameter of a page path. */
export type Samples = Record<string, number | string>;

const ACTION = 'demo_loaded';

/** The audit entry that says the demo is loaded. It keeps the samples, so that no later edit can change them. */
@Injectable()
export class DemoMark {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
    private readonly settings: SettingsService,
  ) {}

  async read(): Promise<Samples | null> {
    const entry = await this.db.repo(AuditEntry).findOneBy({ action: ACTION });
    return entry && (entry.details as Samples);
  }

  async write(samples: Samples): Promise<void> {
    await this.audit.record(null, ACTION, await this.settings.centre(), samples);
  }
}

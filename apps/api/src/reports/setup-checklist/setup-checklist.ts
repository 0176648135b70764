import { Course } from '#catalog';
import { Commission } from '#documents';
import { Manager } from '#people';
import { Audit, Backups, Config, Database, SettingsService, Vitals, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { ArrayOverlap, IsNull } from 'typeorm';
import { setupSteps } from './setup-steps';

@Injectable()
export class SetupChecklist {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
    private readonly vitals: Vitals,
    private readonly backups: Backups,
    private readonly audit: Audit,
    private readonly config: Config,
  ) {}

  async read() {
    const centre = await this.settings.centre();
    const { SMTP_URL, BACKUP_DIR, BACKUP_AT } = this.config.env;
    const steps = setupSteps({
      centre,
      course: await this.db.repo(Course).findOne({ where: { archive: false }, order: { draft: 'ASC', id: 'DESC' } }),
      has_commission: await this.db.repo(Commission).existsBy({ company_id: IsNull() }),
      has_manager: await this.db
        .repo(Manager)
        .existsBy({ user: { active: true, roles: ArrayOverlap(['manager', 'mentor']) } }),
      has_worker: (await this.vitals.workers()).versions.length > 0,
      has_smtp: Boolean(SMTP_URL),
      // An operator may run `dopusk backup` by a schedule of their own.
      has_backups: Boolean((BACKUP_DIR && BACKUP_AT !== 'off') || (await this.backups.latestGood())),
    });
    return { is_shown: !centre.setup_dismissed && steps.some((step) => !step.is_done), steps };
  }

  async dismiss(actor: Actor): Promise<void> {
    await this.audit.update(actor, await this.settings.centre(), { setup_dismissed: true });
  }
}

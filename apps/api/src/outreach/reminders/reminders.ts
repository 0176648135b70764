import { FrdoDocuments } from '#documents';
import { Clock, Database, Every, MINUTE, SettingsService } from '#platform';
import { dateInZone, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Occurrences } from '../notifications/occurrences';
import { isWithinHours, REMINDING_HOURS } from './daytime';
import {
  ACCESS_OPENED,
  BRIEFING_DUE,
  EXPORT_REFUSED,
  EXPORT_UNSIGNED,
  FRDO_DUE,
  NOT_STARTED,
  POLL_DUE,
  TEST_CLOSING,
} from './due-work';
import { EXAMINATION_EXPIRING, RECORD_EXPIRING } from './expiring-records';
import { TRAINING_EXPIRING } from './expiring-training';

/** Looks for what is due, with one statement for each kind. The keys make it safe to run at any time and twice. */
@Injectable()
export class Reminders {
  constructor(
    private readonly db: Database,
    private readonly occurrences: Occurrences,
    private readonly frdo: FrdoDocuments,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  @Every(30 * MINUTE, 'remind')
  async remindByDay(): Promise<void> {
    const time_zone = await this.settings.timeZone();
    if (isWithinHours(this.clock.now(), time_zone, REMINDING_HOURS)) await this.remind();
  }

  remind(): Promise<void> {
    return this.sweep(async (today, zone) => {
      await this.occurrences.record('not_started', NOT_STARTED, [today, zone]);
      await this.occurrences.record('test_closing', TEST_CLOSING, [today]);
      await this.occurrences.record('briefing_due', BRIEFING_DUE, [today]);
      await this.occurrences.record('training_expiring', TRAINING_EXPIRING, [today]);
      await this.occurrences.record('examination_expiring', EXAMINATION_EXPIRING, [today]);
      await this.occurrences.record('record_expiring', RECORD_EXPIRING, [today]);
      await this.occurrences.record('frdo_due', FRDO_DUE, [today, JSON.stringify(await this.frdo.owedByDay())]);
      await this.occurrences.record('poll_due', POLL_DUE, [today]);
      await this.occurrences.record('export_unsigned', EXPORT_UNSIGNED, [today, zone]);
    });
  }

  /** Events that are reached by too many ways to be emitted from each. */
  @Every(MINUTE, 'notice-changes')
  noticeChanges(): Promise<void> {
    return this.sweep(async (today, zone) => {
      await this.occurrences.record('access_opened', ACCESS_OPENED, [today]);
      await this.occurrences.record('export_refused', EXPORT_REFUSED, [today, zone]);
    });
  }

  private sweep(work: (today: IsoDate, zone: string) => Promise<void>): Promise<void> {
    return this.db.transaction(async () => {
      // Two sweeps that met the same keys in a different order would deadlock.
      await this.db.lockName('reminders');
      const time_zone = await this.settings.timeZone();
      await work(dateInZone(this.clock.now(), time_zone), time_zone);
    });
  }
}

import {
  Backups,
  BlobStore,
  Clock,
  Config,
  Database,
  diskSpaceAt,
  inTime,
  probeInTime,
  SettingsService,
  Vitals,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { judgeBackups, type BackupFacts } from './judge-backups';
import { judgeJobs, type JobFacts } from './judge-jobs';
import { judgeMail, type MailFacts } from './judge-mail';
import { judgeRegistries } from './judge-registries';
import { judgeStorage, type StorageFacts } from './judge-storage';
import { RegistryStanding } from './registry-standing';
import { worstOf } from './verdict';

/** The oldest goes missing when the store is changed, and the newest when a worker writes to a disk of its own. */
const SAMPLE_FILES = `(SELECT sha256 FROM files ORDER BY id LIMIT 1) UNION (SELECT sha256 FROM files ORDER BY id DESC LIMIT 5)`;

@Injectable()
export class SystemStatus {
  constructor(
    private readonly db: Database,
    private readonly vitals: Vitals,
    private readonly registries: RegistryStanding,
    private readonly blobs: BlobStore,
    private readonly backups: Backups,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async check() {
    const time_zone = await this.settings.timeZone();
    const checked_at = this.clock.now();
    const parts = await Promise.all([
      this.jobFacts().then((facts) => judgeJobs(facts, time_zone)),
      this.backupFacts().then((facts) => judgeBackups(facts, checked_at, time_zone)),
      this.storageFacts().then(judgeStorage),
      this.mailFacts().then(judgeMail),
      this.registries.read().then(judgeRegistries),
    ]);
    return { level: worstOf(parts), version: this.config.build.version, checked_at, parts };
  }

  private async jobFacts(): Promise<JobFacts> {
    return {
      ...(await this.vitals.jobs()),
      ...(await this.vitals.workers()),
      queue_answers: await this.vitals.queueAnswers(),
      on_redis: Boolean(this.config.env.REDIS_URL),
      own_version: this.config.build.version,
    };
  }

  private async backupFacts(): Promise<BackupFacts> {
    const { BACKUP_DIR, BACKUP_AT } = this.config.env;
    return {
      latest: await this.backups.latest(),
      good: await this.backups.latestGood(),
      daily_at: BACKUP_DIR && BACKUP_AT !== 'off' ? BACKUP_AT : null,
      disk: await inTime(diskSpaceAt(this.backups.folder), null),
    };
  }

  private async storageFacts(): Promise<StorageFacts> {
    const fault = await probeInTime(this.blobs);
    const [database] = await this.db.sql<{ size: number }>('SELECT pg_database_size(current_database()) AS size');
    return {
      bucket: this.config.s3?.bucket ?? null,
      fault,
      lacks_files: !fault && (await inTime(this.lacksFiles(), false)),
      disk: await inTime(diskSpaceAt(this.config.dataDir), null),
      database_size: database?.size ?? 0,
    };
  }

  private async lacksFiles(): Promise<boolean> {
    const samples = await this.db.sql<{ sha256: string }>(SAMPLE_FILES);
    return (await Promise.all(samples.map(({ sha256 }) => this.blobs.has(sha256)))).includes(false);
  }

  private async mailFacts(): Promise<MailFacts> {
    const { SMTP_URL, SMS_API_KEY } = this.config.env;
    return { ...(await this.vitals.mail()), has_smtp: Boolean(SMTP_URL), has_sms: Boolean(SMS_API_KEY) };
  }
}

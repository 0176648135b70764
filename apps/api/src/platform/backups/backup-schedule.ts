import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Clock, HOUR, later, MINUTE } from '../clock/clock';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { Every } from '../jobs/job-kinds';
import { Log } from '../logging/log';
import { BackupRun } from './backup-run.entity';
import { Backups } from './backups';

const RETRY_AFTER_MS = HOUR;

/** A day of backups begins at `BACKUP_AT`, in the centre's time zone. */
const dayOf = (instant: string) => `((${instant} AT TIME ZONE centre.time_zone) - $1::interval)::date`;

@Injectable()
export class BackupSchedule implements OnModuleDestroy {
  private readonly shutdown = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly backups: Backups,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly log: Log,
  ) {}

  /** The table says what is due, not the queue, so a worker that was down at the hour catches up. */
  @Every(MINUTE, 'back-up')
  async backUpIfDue(): Promise<void> {
    // Taking a turn also closes a run whose process has died.
    if (!(await this.isDue()) && !(await this.db.repo(BackupRun).existsBy({ finished_at: IsNull() }))) return;
    const run = await this.backups.makeIf(() => this.isDue(), { signal: this.shutdown.signal });
    if (run?.error) this.log.error('backup failed', run.error, { name: run.name });
    else if (run) this.log.info('backup made', { name: run.name, size: run.size });
  }

  /** A backup may take far longer than a process is given to stop. */
  onModuleDestroy(): void {
    this.shutdown.abort();
  }

  private async isDue(): Promise<boolean> {
    const { BACKUP_DIR, BACKUP_AT } = this.config.env;
    if (!BACKUP_DIR || BACKUP_AT === 'off') return false;
    const now = this.clock.now();
    const enough = await this.db.sql(
      `SELECT FROM backup_runs run, centre WHERE run.is_routine AND run.folder = $2 AND CASE
         WHEN run.size IS NULL THEN run.created_at > $4
         ELSE ${dayOf('run.created_at')} = ${dayOf('$3::timestamptz')} END`,
      [BACKUP_AT, this.backups.folder, now, later(now, -RETRY_AFTER_MS)],
    );
    return enough.length === 0;
  }
}

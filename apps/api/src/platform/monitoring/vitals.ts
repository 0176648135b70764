import { Injectable } from '@nestjs/common';
import { statfs } from 'node:fs/promises';
import { Backups } from '../backups/backups';
import { Clock, DAY, later, SECOND } from '../clock/clock';
import { Database } from '../database/database';
import { declaredJobs } from '../jobs/job-kinds';
import { JobQueue } from '../jobs/job-queue';
import { GAVE_UP } from '../jobs/job-runner';
import { SILENT_AFTER_MS } from './heartbeat';
import { answersInTime } from './in-time';
import { WorkerBeat } from './worker-beat.entity';

export interface JobVitals {
  queued: number;
  running: number;
  /** Of jobs that somebody may be waiting for and no worker has tried yet. */
  longest_wait_seconds: number;
  /** In the last day, after all their tries. A refusal of bad input is not counted. */
  given_up: number;
}

export interface MailVitals {
  held_letters: number;
  held_sms: number;
  retrying: number;
  /** These two are of the last week. */
  failed: number;
  sent: number;
  last_error: string | null;
}

export interface DiskSpace {
  free: number;
  total: number;
}

/** Null for a folder that is missing or cannot be read. */
export const diskSpaceAt = (folder: string): Promise<DiskSpace | null> =>
  statfs(folder).then(
    ({ bavail, blocks, bsize }) => ({ free: bavail * bsize, total: blocks * bsize }),
    () => null,
  );

/** Facts about the whole installation, the same from any process. The status page and the metrics both read them. */
@Injectable()
export class Vitals {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly backups: Backups,
    private readonly clock: Clock,
  ) {}

  databaseAnswers(): Promise<boolean> {
    return answersInTime(this.db.sql('SELECT 1'));
  }

  queueAnswers(): Promise<boolean> {
    return answersInTime(this.queue.queue.getJobCounts('active'));
  }

  async workers() {
    const beats = await this.db.repo(WorkerBeat).find({ order: { seen_at: 'DESC' } });
    const since = later(this.clock.now(), -SILENT_AFTER_MS);
    return {
      versions: beats.filter(({ seen_at }) => seen_at > since).map(({ version }) => version),
      last_seen_at: beats[0]?.seen_at ?? null,
    };
  }

  async jobs(): Promise<JobVitals> {
    const now = this.clock.now();
    const background = [...declaredJobs].filter(([, lane]) => lane === 'background').map(([kind]) => kind);
    const { oldest, ...counts } = await this.row<Omit<JobVitals, 'longest_wait_seconds'> & { oldest: Date | null }>(
      `SELECT count(*) FILTER (WHERE status = 'queued') AS queued,
         count(*) FILTER (WHERE status = 'running') AS running,
         min(created_at) FILTER (WHERE tries = 0 AND kind <> ALL($1)) AS oldest,
         (SELECT count(*) FROM jobs WHERE status = 'failed' AND finished_at > $2 AND message = $3) AS given_up
       FROM jobs WHERE status IN ('queued', 'running')`,
      [background, later(now, -DAY), GAVE_UP],
    );
    return { ...counts, longest_wait_seconds: Math.floor((now.getTime() - (oldest ?? now).getTime()) / SECOND) };
  }

  mail(): Promise<MailVitals> {
    return this.row(
      `SELECT count(*) FILTER (WHERE status = 'held' AND channel = 'email') AS held_letters,
         count(*) FILTER (WHERE status = 'held' AND channel = 'sms') AS held_sms,
         count(*) FILTER (WHERE status = 'queued' AND error IS NOT NULL) AS retrying,
         count(*) FILTER (WHERE status = 'failed' AND created_at > $1) AS failed,
         count(*) FILTER (WHERE status = 'sent') AS sent,
         (array_agg(error ORDER BY id DESC) FILTER (WHERE error IS NOT NULL))[1] AS last_error
       FROM mail_messages WHERE status <> 'sent' OR sent_at > $1`,
      [later(this.clock.now(), -7 * DAY)],
    );
  }

  async lastBackupAt(): Promise<Date | null> {
    return (await this.backups.latestGood())?.finished_at ?? null;
  }

  /** For a statement of aggregates, which always gives one. */
  private async row<Result>(text: string, values: unknown[]): Promise<Result> {
    return (await this.db.sql<Result>(text, values))[0] as Result;
  }
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock, DAY, later } from '../clock/clock';
import { Claims } from '../database/claims';
import { Database } from '../database/database';
import { AppError } from '../errors/app-error';
import { outageOf } from '../errors/outages';
import { MethodFinder } from '../events/method-finder';
import { Log } from '../logging/log';
import { causedBy } from '../logging/request-id';
import { Metrics } from '../monitoring/metrics';
import { declaredJobs, JOB_HANDLER, type JobOutcome, type JobRun } from './job-kinds';
import { MAX_TRIES } from './job-queue';
import { Job } from './job.entity';
import { Pacing } from './pacing';

type Handler = (payload: object, run: JobRun) => Promise<JobOutcome | undefined>;

const OUTAGE_PATIENCE_MS = DAY;
export const GAVE_UP = 'Не удалось выполнить задачу. Повторите позже или обратитесь к администратору.';

/** Runs one try of a job and keeps its row up to date. It throws when the queue should try again. */
@Injectable()
export class JobRunner implements OnModuleInit {
  private readonly handlers = new Map<string, Handler>();

  constructor(
    private readonly db: Database,
    private readonly claims: Claims,
    private readonly finder: MethodFinder,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly metrics: Metrics,
    private readonly pacing: Pacing,
  ) {}

  onModuleInit(): void {
    for (const { mark, call } of this.finder.marked<string>(JOB_HANDLER)) this.handlers.set(mark, call as Handler);
    for (const kind of declaredJobs.keys()) this.handlerOf(kind);
  }

  /** A queue that was emptied, or took a busy worker for dead, hands out a job that is still running. */
  run(id: number, queueKey: string): Promise<void> {
    return this.claims.ifFree(`job ${id}`, () => this.attempt(id, queueKey));
  }

  private async attempt(id: number, queueKey: string): Promise<void> {
    const job = await this.db.repo(Job).findOneBy({ id, queue_key: queueKey });
    if (!job || job.finished_at) return;
    const started = performance.now();
    await causedBy(job, () => this.tryOnce(job).finally(() => this.record(job, started)));
  }

  private record({ id, kind, tries, status }: Job, started: number): void {
    this.log.info('job ended', { job_id: id, kind, tries, status, ms: Math.round(performance.now() - started) });
    this.metrics.countJob(kind, status, started);
  }

  private async tryOnce(job: Job): Promise<void> {
    const { id } = job;
    // A job that kills its worker never reaches the catch below.
    if (job.tries >= MAX_TRIES) return this.finish(job, { status: 'failed', message: GAVE_UP });
    await this.db.update(job, { status: 'running', tries: job.tries + 1 });
    const isLastTry = job.tries === MAX_TRIES;
    const about = { job_id: id, kind: job.kind, tries: job.tries };
    this.log.debug('job started', about);
    try {
      const outcome = await this.pacing.run((pause) => {
        const progress = (done: number, total: number) => this.report(job, done, total).then(pause);
        return this.handlerOf(job.kind)(job.payload, { id, isLastTry, progress });
      });
      await this.finish(job, { status: 'done', progress: 100, ...outcome });
    } catch (error) {
      if (error instanceof AppError) return this.finish(job, { status: 'failed', message: error.message });
      this.log.error('job failed', error, about);
      if (isLastTry) await this.finish(job, { status: 'failed', message: GAVE_UP });
      else await this.db.update(job, { status: 'queued', tries: job.tries - (this.isExcused(job, error) ? 1 : 0) });
      throw error;
    }
  }

  /** All of a job's tries take minutes, and a full disk may wait hours for the operator. */
  private isExcused({ created_at }: Job, error: unknown): boolean {
    return outageOf(error) !== undefined && later(created_at, OUTAGE_PATIENCE_MS) > this.clock.now();
  }

  private handlerOf(kind: string): Handler {
    const handler = this.handlers.get(kind);
    if (!handler) throw new Error(`The job "${kind}" has no handler`);
    return handler;
  }

  private async report(job: Job, done: number, total: number): Promise<void> {
    const progress = Math.floor((100 * done) / total);
    if (progress > job.progress) await this.db.update(job, { progress });
  }

  private async finish(job: Job, changes: Partial<Job>): Promise<void> {
    await this.db.update(job, { ...changes, finished_at: this.clock.now() });
  }
}

import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { Clock, DAY, HOUR, later, SECOND } from '../clock/clock';
import { Claims } from '../database/claims';
import { Database } from '../database/database';
import { MethodFinder } from '../events/method-finder';
import { Log } from '../logging/log';
import { Every, SCHEDULE, type Schedule } from './job-kinds';
import { JobQueue } from './job-queue';
import { JobRunner } from './job-runner';
import { Job } from './job.entity';
import { Pacing } from './pacing';

const SWEEP_EVERY_MS = 10 * SECOND;
const FINISHED_KEPT_MS = 30 * DAY;

@Injectable()
export class JobWorker implements OnModuleDestroy {
  private sweeper?: NodeJS.Timeout;
  private isStopping = false;

  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly runner: JobRunner,
    private readonly claims: Claims,
    private readonly finder: MethodFinder,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly pacing: Pacing,
  ) {}

  async start(): Promise<void> {
    const tasks = this.finder.marked<Schedule>(SCHEDULE);
    await this.keepSweeping();
    await this.queue.consume(async ({ id: queueKey = '', name, data }) => {
      if (data.id) return this.runner.run(data.id, queueKey);
      const task = tasks.find(({ mark }) => mark.name === name);
      if (task) await this.runTask(name, () => task.call());
    });
  }

  /** Gives the queue back whatever it has lost, and sets the pace until the next sweep. */
  async sweep(): Promise<void> {
    await this.queue.reached();
    await this.db.transaction(async () => {
      // A schedule fires as it is made, so two workers must not both find it missing.
      await this.db.lockName('schedules');
      await this.queue.restoreSchedules(this.finder.marked<Schedule>(SCHEDULE).map(({ mark }) => mark));
    });
    const unfinished = await this.db
      .repo(Job)
      .find({ where: { status: In(['queued', 'running']) }, order: { id: 'ASC' }, take: 1000 });
    for (const job of unfinished) if (!this.isStopping) await this.queue.restore(job);
    await this.pacing.lookAround();
  }

  @Every(HOUR, 'purge-jobs')
  async purgeFinished(): Promise<void> {
    await this.db.repo(Job).delete({ finished_at: LessThan(later(this.clock.now(), -FINISHED_KEPT_MS)) });
  }

  onModuleDestroy(): void {
    if (this.sweeper) this.log.info('worker stopping');
    this.isStopping = true;
    clearTimeout(this.sweeper);
  }

  /** A timer of our own: a schedule would vanish together with the queue that it has to mend. */
  private async keepSweeping(): Promise<void> {
    await this.sweep().catch((error: unknown) => this.isStopping || this.log.error('sweep failed', error));
    if (!this.isStopping) this.sweeper = setTimeout(() => void this.keepSweeping(), SWEEP_EVERY_MS);
  }

  /** A turn that comes while the last one is still running is skipped. */
  private runTask(name: string, task: () => Promise<unknown>): Promise<void> {
    return this.claims
      .ifFree(`task ${name}`, async () => {
        this.log.debug('task started', { name });
        await task();
      })
      .catch((error: unknown) => this.log.error('task failed', error, { name }));
  }
}

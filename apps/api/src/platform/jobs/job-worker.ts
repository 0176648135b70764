import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { Clock, DAY, HOUR, later, SECOND } from '../clock/clock';
import { Database } from '../database/database';
import { MethodFinder } from '../events/method-finder';
import { Log } from '../logging/log';
import { Every, SCHEDULE, type Schedule } from './job-kinds';
import { JobQueue } from './job-queue';
import { JobRunner } from './job-runner';
import { Job } from './job.entity';

const SWEEP_EVERY_MS = 30 * SECOND;
const FINISHED_KEPT_MS = 30 * DAY;

@Injectable()
export class JobWorker implements OnModuleDestroy {
  private sweeper?: NodeJS.Timeout;

  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly runner: JobRunner,
    private readonly finder: MethodFinder,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async start(): Promise<void> {
    const tasks = this.finder.marked<Schedule>(SCHEDULE);
    this.queue.consume(async ({ id: queueKey = '', name, data }) => {
      if (data.id) await this.runner.run(data.id, queueKey);
      else
        await tasks
          .find(({ mark }) => mark.name === name)
          ?.call()
          .catch((error: unknown) => this.log.error('task failed', error, { name }));
    });
    await this.sweep();
    // A timer of our own: a schedule would vanish together with the queue that it has to mend.
    this.sweeper = setInterval(() => {
      this.sweep().catch((error: unknown) => this.log.error('sweep failed', error));
    }, SWEEP_EVERY_MS);
  }

  /** Gives the queue back whatever it has lost. */
  async sweep(): Promise<void> {
    await this.queue.restoreSchedules(this.finder.marked<Schedule>(SCHEDULE).map(({ mark }) => mark));
    const unfinished = await this.db
      .repo(Job)
      .find({ where: { status: In(['queued', 'running']) }, order: { id: 'ASC' }, take: 1000 });
    for (const job of unfinished) await this.queue.restore(job);
  }

  @Every(HOUR, 'purge-jobs')
  async purgeFinished(): Promise<void> {
    await this.db.repo(Job).delete({ finished_at: LessThan(later(this.clock.now(), -FINISHED_KEPT_MS)) });
  }

  onModuleDestroy(): void {
    clearInterval(this.sweeper);
  }
}

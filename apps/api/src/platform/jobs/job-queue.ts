import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import {
  createPostgresBackend,
  Queue,
  setDefaultBackendFactory,
  Worker,
  type ConnectionOptions,
  type Processor,
} from 'bullmq';
import { SECOND } from '../clock/clock';
import { Config } from '../config/config';
import { Log } from '../logging/log';
import { declaredJobs, type Lane, type Schedule } from './job-kinds';
import type { Job } from './job.entity';

const LANES: Record<Lane, { name: string; concurrency: number }> = {
  main: { name: 'dopusk', concurrency: 4 },
  background: { name: 'dopusk-background', concurrency: 1 },
};
export const MAX_TRIES = 8;

/** A job's row id, or nothing for a scheduled task, which is known by its name. */
export interface QueueItem {
  id?: number;
}

/** BullMQ, on Redis when `REDIS_URL` is set and on PostgreSQL otherwise. */
@Injectable()
export class JobQueue implements BeforeApplicationShutdown {
  private readonly opened: Partial<Record<Lane, Queue<QueueItem>>> = {};
  private readonly workers: Worker<QueueItem>[] = [];

  constructor(
    private readonly config: Config,
    private readonly log: Log,
  ) {}

  get queue(): Queue<QueueItem> {
    return this.open('main');
  }

  get queues(): Queue<QueueItem>[] {
    return [this.queue, this.open('background')];
  }

  async add({ id, kind, queue_key }: Job): Promise<void> {
    await this.queueOf(kind).add(
      kind,
      { id },
      {
        jobId: queue_key,
        attempts: MAX_TRIES,
        backoff: { type: 'exponential', delay: 2 * SECOND },
        removeOnComplete: 1000,
        removeOnFail: 1000,
      },
    );
  }

  /** Queues a job again unless the queue is still going to run it. */
  async restore(job: Job): Promise<void> {
    const queue = this.queueOf(job.kind);
    const state = await queue.getJobState(job.queue_key);
    if (state === 'failed' || state === 'completed') await queue.remove(job.queue_key);
    else if (state !== 'unknown') return;
    await this.add(job);
  }

  async restoreSchedules(schedules: Schedule[]): Promise<void> {
    const present = await this.queue.getJobSchedulers();
    for (const { key } of present) {
      if (!schedules.some(({ name }) => name === key)) await this.queue.removeJobScheduler(key);
    }
    for (const { name, everyMs } of schedules) {
      if (present.some(({ key, every }) => key === name && Number(every) === everyMs)) continue;
      await this.queue.upsertJobScheduler(
        name,
        { every: everyMs },
        { name, opts: { removeOnComplete: true, removeOnFail: 100 } },
      );
    }
  }

  consume(processor: Processor<QueueItem>): void {
    for (const { name, concurrency } of Object.values(LANES)) {
      const options = { connection: this.connection(), concurrency };
      this.workers.push(new Worker<QueueItem>(name, processor, options).on('error', this.report));
    }
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.close()));
    await Promise.all(Object.values(this.opened).map((queue) => queue.close()));
  }

  private readonly report = (error: Error) => this.log.error('queue error', error);

  private queueOf(kind: string): Queue<QueueItem> {
    return this.open(declaredJobs.get(kind) ?? 'main');
  }

  private open(lane: Lane): Queue<QueueItem> {
    this.opened[lane] ??= new Queue<QueueItem>(LANES[lane].name, { connection: this.connection() }).on(
      'error',
      this.report,
    );
    return this.opened[lane];
  }

  private connection(): ConnectionOptions {
    const { REDIS_URL, DATABASE_URL } = this.config.env;
    setDefaultBackendFactory(REDIS_URL ? undefined : createPostgresBackend);
    return REDIS_URL ? { url: REDIS_URL } : { connectionString: DATABASE_URL, migrate: true, max: 2 };
  }
}

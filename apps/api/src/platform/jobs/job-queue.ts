import { Injectable, type BeforeApplicationShutdown, type OnApplicationShutdown } from '@nestjs/common';
import {
  createPostgresBackend,
  Queue,
  setDefaultBackendFactory,
  Worker,
  type ConnectionOptions,
  type Processor,
} from 'bullmq';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock/clock';
import { Config } from '../config/config';
import { GuardedClient } from '../database/guarded-client';
import { Log } from '../logging/log';
import { declaredJobs, type Lane, type Schedule } from './job-kinds';
import type { Job } from './job.entity';

const LANES: Record<Lane, { name: string; concurrency: number }> = {
  main: { name: 'dopusk', concurrency: 4 },
  background: { name: 'dopusk-background', concurrency: 1 },
};
export const MAX_TRIES = 8;

/** Far shorter than BullMQ's own. Taking a live worker for dead is harmless, since it holds a claim on its job. */
const RECOVERY = { lockDuration: 8 * SECOND, stalledInterval: 3 * SECOND, runRetryDelay: 2 * SECOND };
const RECONNECT_MS = SECOND;
const REPORT_EVERY_MS = 10 * SECOND;

/** BullMQ's `close` waits for a Redis that is down. What it leaves unsaid, the next sweep puts right. */
const briefly = (closings: Promise<void>[]) =>
  Promise.race([Promise.allSettled(closings), sleep(3 * SECOND, undefined, { ref: false })]);

/** A job's row id, or nothing for a scheduled task, which is known by its name. */
export interface QueueItem {
  id?: number;
}

/** BullMQ, on Redis when `REDIS_URL` is set and on PostgreSQL otherwise. */
@Injectable()
export class JobQueue implements BeforeApplicationShutdown, OnApplicationShutdown {
  private readonly opened: Partial<Record<Lane, Queue<QueueItem>>> = {};
  private readonly workers: Worker<QueueItem>[] = [];
  private readonly running = new Set<Promise<unknown>>();
  private reportedAt = -Infinity;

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

  /** On Redis it waits until the first connection is made. */
  async reached(): Promise<void> {
    await this.queue.waitUntilReady();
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

  async consume(processor: Processor<QueueItem>): Promise<void> {
    const tracked: Processor<QueueItem> = (item) => {
      const work = processor(item).finally(() => this.running.delete(work));
      this.running.add(work);
      return work;
    };
    for (const { name, concurrency } of Object.values(LANES)) {
      const options = { ...RECOVERY, connection: this.connection(), concurrency, autorun: false };
      this.workers.push(new Worker<QueueItem>(name, tracked, options).on('error', this.report));
    }
    // One whose first connection has failed never tries another, so the start must fail with it.
    await Promise.all(this.workers.map((worker) => worker.waitUntilReady()));
    for (const worker of this.workers) worker.run().catch(this.report);
  }

  async beforeApplicationShutdown(): Promise<void> {
    const closings = this.workers.map((worker) => worker.close());
    do {
      await Promise.allSettled(this.running);
      await briefly(closings);
    } while (this.running.size > 0);
  }

  /** Only now have the last requests ended, and they may have started jobs. */
  async onApplicationShutdown(): Promise<void> {
    await briefly(Object.values(this.opened).map((queue) => queue.close()));
  }

  /** During an outage every connection fails again and again. */
  private readonly report = (error: Error) => {
    if (performance.now() - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = performance.now();
    this.log.error('queue error', error);
  };

  private queueOf(kind: string): Queue<QueueItem> {
    return this.open(declaredJobs.get(kind) ?? 'main');
  }

  private open(lane: Lane): Queue<QueueItem> {
    if (this.opened[lane]) return this.opened[lane];
    const queue = new Queue<QueueItem>(LANES[lane].name, { connection: this.connection() }).on('error', this.report);
    // One whose first connection has failed is of no use for ever, so the next call opens another.
    queue
      .waitUntilReady()
      .catch(() => {
        delete this.opened[lane];
        return queue.close();
      })
      .catch(this.report);
    return (this.opened[lane] = queue);
  }

  private connection(): ConnectionOptions {
    const { REDIS_URL, DATABASE_URL } = this.config.env;
    setDefaultBackendFactory(REDIS_URL ? undefined : createPostgresBackend);
    const postgres = { connectionString: DATABASE_URL, migrate: true, max: 2, Client: GuardedClient };
    return REDIS_URL ? { url: REDIS_URL, retryStrategy: () => RECONNECT_MS } : postgres;
  }
}

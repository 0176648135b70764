import { ADMIN, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Actor } from '../access/actor';
import { Database } from '../database/database';
import { found } from '../errors/app-error';
import { Log } from '../logging/log';
import { currentRequestId } from '../logging/request-id';
import type { JobKind } from './job-kinds';
import { JobQueue } from './job-queue';
import { Job } from './job.entity';

@Injectable()
export class Jobs {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly log: Log,
  ) {}

  /** Records a job in the caller's transaction. If the queue misses it after the commit, the sweep will not. */
  async start<Payload extends object>(
    actor: Actor | null,
    kind: JobKind<Payload>,
    payload: NoInfer<Payload>,
  ): Promise<{ job_id: number }> {
    const job = await this.db.insert(Job, {
      kind: kind.name,
      payload,
      queue_key: randomUUID(),
      user_id: actor?.user_id ?? null,
      request_id: currentRequestId(),
    });
    this.db.afterCommit(() => {
      this.queue.add(job).catch((error: unknown) => this.log.error('job not queued', error, { job_id: job.id }));
    });
    return { job_id: job.id };
  }

  /** A job is seen by whoever started it, and by the admin. */
  async get(actor: Actor, id: number): Promise<Job> {
    const owner = hasRole(actor, ADMIN) ? {} : { user_id: actor.user_id };
    return found(await this.db.repo(Job).findOneBy({ id, ...owner }), 'Задача не найдена.');
  }
}

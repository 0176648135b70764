import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { LessThan } from 'typeorm';
import { Clock, DAY, later, SECOND } from '../clock/clock';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { Log } from '../logging/log';
import { answersInTime } from './in-time';
import { WorkerBeat } from './worker-beat.entity';

const BEAT_EVERY_MS = 15 * SECOND;
export const SILENT_AFTER_MS = 4 * BEAT_EVERY_MS;

/** Tells the status page that this worker runs. It has its own timer, since long jobs would hold up a schedule. */
@Injectable()
export class Heartbeat implements OnModuleDestroy {
  private readonly id = randomUUID();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly log: Log,
  ) {}

  async start(): Promise<void> {
    await this.db.repo(WorkerBeat).delete({ seen_at: LessThan(later(this.clock.now(), -DAY)) });
    await this.beat();
    this.timer = setInterval(() => {
      this.beat().catch((error: unknown) => this.log.error('heartbeat failed', error));
    }, BEAT_EVERY_MS);
  }

  async onModuleDestroy(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    await answersInTime(this.db.repo(WorkerBeat).delete(this.id));
  }

  private async beat(): Promise<void> {
    const beat = { id: this.id, version: this.config.build.version, seen_at: this.clock.now() };
    await this.db.repo(WorkerBeat).upsert(beat, ['id']);
  }
}

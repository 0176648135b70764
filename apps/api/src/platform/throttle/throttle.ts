import { Injectable } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import pLimit from 'p-limit';
import { LessThan } from 'typeorm';
import { Clock, HOUR, later, SECOND } from '../clock/clock';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { Overloaded, TooManyTries } from '../errors/retry-later';
import { KEYED_CALL } from '../idempotency/stored-answers';
import { Every } from '../jobs/job-kinds';
import { ThrottleCounter } from './throttle-counter.entity';

/** At most `max` tries under one key, in a window that opens with the first of them. */
export interface Limit {
  key: string;
  max: number;
  windowMs: number;
}

/** The narrowest first: tries that share it take turns, so a burst cannot slip past it. */
export type Limits = readonly [Limit, ...Limit[]];

/** A try holds a connection while a password is hashed, so a crowd at the door must not take them all. */
const TRIES_AT_ONCE = 3;
const MAX_WAITING_TRIES = 1000;

/** Counts in PostgreSQL, so the limits hold across processes and restarts. Call it outside any transaction. */
@Injectable()
export class Throttle {
  private readonly inTurn = pLimit(TRIES_AT_ONCE);

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Counts one try, or refuses with 429. */
  async spend(limits: Limits): Promise<void> {
    await this.countFailure(limits, () => Promise.resolve(null));
  }

  /** Makes the attempt unless a limit is reached, and counts it only if it comes to nothing. */
  async countFailure<Result>(limits: Limits, attempt: () => Promise<Result | null>): Promise<Result | null> {
    // There a refusal would roll its own count back, and a waiting try would hold a connection.
    if (this.db.isInTransactionOf(KEYED_CALL)) throw new Error('A handler that uses Throttle needs `once: false`');
    if (this.inTurn.pendingCount >= MAX_WAITING_TRIES) throw new Overloaded();
    return this.inTurn(() =>
      this.db.transaction(async () => {
        await this.db.lockName(`throttle ${limits[0].key}`);
        await this.refuseIfReached(limits);
        const result = await attempt();
        if (result === null) for (const limit of limits) await this.count(limit);
        return result;
      }),
    );
  }

  async forget(limits: readonly Limit[]): Promise<void> {
    for (const limit of limits) await this.db.repo(ThrottleCounter).delete({ id: this.idOf(limit) });
  }

  @Every(HOUR, 'purge-throttle-counters')
  async purgeExpired(): Promise<void> {
    await this.db.repo(ThrottleCounter).delete({ resets_at: LessThan(this.clock.now()) });
  }

  private async refuseIfReached(limits: Limits): Promise<void> {
    const now = this.clock.now();
    const maxima = new Map(limits.map((limit) => [this.idOf(limit), limit.max]));
    const open = await this.db.find(ThrottleCounter, 'id = ANY($1) AND resets_at > $2', [[...maxima.keys()], now]);
    const waits = open
      .filter(({ id, tries }) => tries >= (maxima.get(id) ?? Infinity))
      .map(({ resets_at }) => resets_at.getTime() - now.getTime());
    if (waits.length > 0) throw new TooManyTries(Math.ceil(Math.max(...waits) / SECOND));
  }

  private async count(limit: Limit): Promise<void> {
    const now = this.clock.now();
    await this.db.sql(
      `INSERT INTO throttle_counters AS counter (id, tries, resets_at) VALUES ($1, 1, $3)
       ON CONFLICT (id) DO UPDATE SET
         tries = CASE WHEN counter.resets_at > $2 THEN counter.tries + 1 ELSE 1 END,
         resets_at = CASE WHEN counter.resets_at > $2 THEN counter.resets_at ELSE $3 END`,
      [this.idOf(limit), now, later(now, limit.windowMs)],
    );
  }

  private idOf({ key }: Limit): string {
    return createHmac('sha256', this.config.env.SESSION_SECRET).update(`throttle ${key}`).digest('base64url');
  }
}

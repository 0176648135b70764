import { Database, Every, Pacing, SECOND, SettingsService } from '#platform';
import { Injectable } from '@nestjs/common';
import { StaleQueue } from './stale-queue';
import { StandingWriter } from './standing-writer';

/** Bounds the memory, the time that a company stays locked, and each stretch of work on the event loop. */
const PEOPLE_AT_ONCE = 500;
const SWEEP_EVERY_MS = 5 * SECOND;

/** Keeps the stored standings true. The worker does it soon after a change; a reader does whatever is left. */
@Injectable()
export class StandingRefresher {
  private lastStep: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
    private readonly queue: StaleQueue,
    private readonly writer: StandingWriter,
    private readonly pacing: Pacing,
  ) {}

  /**
   * Call it before reading the companies' standings, renewals or tallies. They then reflect today's date and all that
   * was committed before the call. Not for use inside a transaction, which would keep its locks.
   */
  refresh(companyIds: number[]): Promise<void> {
    return this.catchUp(companyIds, () => Promise.resolve(true));
  }

  /** It stops when the next one is due, so that a long backlog neither fills the worker nor delays its shutdown. */
  @Every(SWEEP_EVERY_MS, 'refresh-standings')
  sweep(): Promise<void> {
    const deadline = performance.now() + SWEEP_EVERY_MS;
    return this.pacing.run((pause) => this.catchUp(null, () => pause().then(() => performance.now() <= deadline)));
  }

  private async catchUp(companyIds: number[] | null, mayGoOn: () => Promise<boolean>): Promise<void> {
    let today = await this.settings.today();
    let backlog = await this.queue.backlog(companyIds, today);
    if (!backlog.changed && !backlog.outdated && !backlog.queued) return;
    if (backlog.changed) await this.inTurn(() => this.queue.collectChanges());
    // Later changes are left, or a busy company would keep its reader here for ever. But what another process
    // has just stored may have been assessed before midnight.
    do {
      if (backlog.outdated) await this.queue.collectOutdated(companyIds, today);
      const end = await this.queue.end();
      while (await this.inTurn(() => this.refreshBatch(companyIds, end))) if (!(await mayGoOn())) return;
      today = await this.settings.today();
      backlog = await this.queue.backlog(companyIds, today);
    } while (backlog.outdated);
  }

  private refreshBatch(companyIds: number[] | null, end: number): Promise<boolean> {
    return this.db.transaction(async () => {
      const people = await this.queue.take(companyIds, end, PEOPLE_AT_ONCE);
      if (people?.length) await this.writer.rewrite(people);
      return people !== null;
    });
  }

  /** Readers take turns, so that however many wait for a lock, they hold one connection of the pool. */
  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.lastStep.then(step);
    this.lastStep = result.catch(() => undefined);
    return result;
  }
}

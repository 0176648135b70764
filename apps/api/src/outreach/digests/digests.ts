import { AccountsService } from '#people';
import { Bulk, chunksOf, Clock, Database, Every, groupBy, HOUR, later, MINUTE, SettingsService } from '#platform';
import { BELL_HASH, startPath } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { EmailChoices } from '../email-choices/email-choices';
import { Announcer } from '../notifications/announcer';
import { ENTRIES_LOCK, type Notification } from '../notifications/notification.entity';
import { NotificationsService } from '../notifications/notifications.service';
import { isWithinHours, SENDING_HOURS } from '../reminders/daytime';
import { WebPush } from '../web-push/web-push';
import { digestLetter, digestPush } from './digest-content';
import { Digest } from './digest.entity';

/** A digest waits for a burst of events to end, but not for ever, and keeps its distance from the one before. */
const QUIET_MS = 10 * MINUTE;
const LONGEST_WAIT_MS = HOUR;
const GAP_MS = 3 * HOUR;
const READERS_AT_ONCE = 100;

const hasNoDigest = (user: string) => `NOT EXISTS (SELECT FROM digests WHERE digests.user_id = ${user})`;

const DUE_READERS = `
  SELECT user_id FROM notifications entry WHERE is_fresh AND ${hasNoDigest('entry.user_id')}
  GROUP BY user_id HAVING max(happened_at) <= $1 OR min(created_at) <= $2 ORDER BY user_id`;

/** News names no company, so the choices of the reader's own apply to it. */
const CLAIM = `
  WITH claimed AS (
    UPDATE notifications entry SET is_fresh = FALSE
    WHERE is_fresh AND user_id = ANY($1) AND ${hasNoDigest('entry.user_id')} RETURNING id, user_id, kind, company_id, needs_letter)
  SELECT claimed.id, user_id, kind, needs_letter, coalesce(claimed.company_id, reader.company_id) AS company_id,
    EXISTS (SELECT FROM push_subscriptions WHERE user_id = reader.id) AS has_push
  FROM claimed JOIN users reader ON reader.id = claimed.user_id`;

type Claimed = Pick<Notification, 'id' | 'user_id' | 'kind' | 'company_id' | 'needs_letter'> & { has_push: boolean };

/** Sends each reader one letter and one push about all that is fresh in their bell. */
@Injectable()
export class Digests {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly announcer: Announcer,
    private readonly notifications: NotificationsService,
    private readonly accounts: AccountsService,
    private readonly choices: EmailChoices,
    private readonly push: WebPush,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  @Every(MINUTE, 'send-digests')
  async sendDue(): Promise<void> {
    const time_zone = await this.settings.timeZone();
    const isDaytime = () => isWithinHours(this.clock.now(), time_zone, SENDING_HOURS);
    if (!isDaytime()) return;
    const ago = (ms: number) => later(this.clock.now(), -ms);
    await this.db.repo(Digest).delete({ created_at: LessThanOrEqual(ago(GAP_MS)) });
    await this.announcer.dropOutdated();
    const due = await this.db.sql<{ user_id: number }>(DUE_READERS, [ago(QUIET_MS), ago(LONGEST_WAIT_MS)]);
    for (const readers of chunksOf(due, READERS_AT_ONCE)) {
      if (!isDaytime()) return;
      await this.sendTo(readers.map(({ user_id }) => user_id));
    }
  }

  /** The entries are claimed in the transaction that queues their letters, so a crash or a rival worker repeats nothing. */
  private sendTo(userIds: number[]): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(ENTRIES_LOCK);
      const claimed = await this.db.sql<Claimed>(CLAIM, [userIds]);
      const allowed = await this.choices.allowed(claimed.filter(({ needs_letter }) => needs_letter));
      const mailed = new Set(allowed.map(({ id }) => id));
      const reachable = claimed.filter(({ id, has_push }) => has_push || mailed.has(id));
      const byReader = [...groupBy(reachable, ({ user_id }) => user_id)];
      const digestIds = await this.bulk.insert(
        Digest,
        byReader.map(([user_id]) => ({ user_id })),
      );
      for (const [index, [userId, entries]] of byReader.entries()) {
        await this.deliver(`digest:${digestIds[index]}`, userId, entries, mailed);
      }
    });
  }

  private async deliver(key: string, userId: number, claimed: Claimed[], mailed: Set<number>): Promise<void> {
    const reader = await this.accounts.actorFor(userId);
    if (!reader) return;
    const entries = await this.notifications.some(
      reader,
      claimed.map(({ id }) => id),
    );
    const bell = startPath({ ...reader, org_id: reader.company_id }) + BELL_HASH;
    const [first, ...others] = entries;
    if (first && claimed[0]?.has_push) await this.push.send(key, userId, digestPush([first, ...others], bell));
    const [firstMailed, ...othersMailed] = entries.filter(({ id }) => mailed.has(id));
    if (firstMailed) await this.choices.send(key, userId, digestLetter([firstMailed, ...othersMailed], bell));
  }
}

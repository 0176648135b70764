import { Company, Learner, Scope } from '#people';
import { Clock, Database, found, notFound, paginate, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any, IsNull } from 'typeorm';
import { BUCKETS, NOTIFICATIONS, type Bucket } from './notification-kinds';
import { ENTRIES_LOCK, Notification } from './notification.entity';
import type { NotificationsQuery, NotificationView, ReadMark } from './notification.schemas';
import { wordingOf } from './wording';

const MOST_NAMED = 3;
const MISSING = 'Уведомление не найдено.';

const namedIn = ({ side, learner_ids }: Notification) => (side === 'own' ? [] : learner_ids.slice(0, MOST_NAMED));

/** One user's bell. */
@Injectable()
export class NotificationsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, { bucket, ...paging }: NotificationsQuery) {
    const page = await paginate(this.newestFirst(actor).andWhere(bucket ? { bucket } : 'TRUE'), paging);
    return { ...page, items: await this.describe(actor, page.items), buckets: await this.buckets(actor) };
  }

  async unread(actor: Actor) {
    return { unread: await this.visible(actor).andWhere({ read_at: IsNull() }).getCount() };
  }

  /** Those of these entries that the actor may still see. */
  async some(actor: Actor, ids: number[]): Promise<NotificationView[]> {
    return this.describe(
      actor,
      await this.newestFirst(actor)
        .andWhere({ id: Any(ids) })
        .getMany(),
    );
  }

  /** What has been read in the bell is not sent in a letter. */
  markRead({ user_id }: Actor, { id, bucket }: ReadMark): Promise<void> {
    const chosen = { user_id, read_at: IsNull(), ...(id && { id }), ...(bucket && { bucket }) };
    return this.changing(() =>
      this.db.repo(Notification).update(chosen, { read_at: this.clock.now(), is_fresh: false }),
    );
  }

  async remove({ user_id }: Actor, id: number): Promise<void> {
    found(await this.db.repo(Notification).findOneBy({ id, user_id }), MISSING);
    await this.db.repo(Notification).delete(id);
  }

  async clear(actor: Actor, user_id: number, bucket: Bucket): Promise<void> {
    if (user_id !== actor.user_id) throw notFound(MISSING);
    await this.changing(() => this.db.repo(Notification).delete({ user_id, bucket }));
  }

  /** An entry about a company goes out of sight with the company. */
  private visible(actor: Actor) {
    const company = this.scope.query(actor, Company, 'seen').select('1').andWhere('seen.id = entry.company_id');
    return this.db
      .query(Notification, 'entry')
      .andWhere({ user_id: actor.user_id })
      .andWhere(
        `(entry.side = 'own' OR entry.company_id IS NULL OR EXISTS (${company.getQuery()}))`,
        company.getParameters(),
      );
  }

  private newestFirst(actor: Actor) {
    return this.visible(actor)
      .leftJoin('entry.company', 'company')
      .addSelect(['company.id', 'company.name'])
      .orderBy('entry.happened_at', 'DESC')
      .addOrderBy('entry.id', 'DESC');
  }

  private async buckets(actor: Actor) {
    const counts = await this.visible(actor)
      .select('entry.bucket', 'bucket')
      .addSelect('CAST(count(*) AS int)', 'total')
      .addSelect('CAST(count(*) FILTER (WHERE entry.read_at IS NULL) AS int)', 'unread')
      .groupBy('entry.bucket')
      .getRawMany<{ bucket: Bucket; total: number; unread: number }>();
    return BUCKETS.map((bucket) => counts.find((each) => each.bucket === bucket) ?? { bucket, total: 0, unread: 0 });
  }

  private async describe(actor: Actor, entries: Notification[]): Promise<NotificationView[]> {
    const names = await this.namesOf(actor, entries.flatMap(namedIn));
    return entries.map((entry) => {
      const named = namedIn(entry).flatMap((id) => names.get(id) ?? []);
      const others = entry.learner_ids.length - named.length;
      const people = named.length > 0 ? named.join(', ') + (others > 0 ? ` и ещё ${others}` : '') : `${others} чел`;
      const { text, link } = wordingOf(entry, actor.roles, `${people}.`);
      const namesCompany = entry.side === 'staff' || (entry.side === 'client' && actor.holding_id !== null);
      return {
        ...entry,
        title: NOTIFICATIONS[entry.kind].title,
        message: text,
        link,
        company_name: namesCompany ? (entry.company?.name ?? null) : null,
        is_read: entry.read_at !== null,
      };
    });
  }

  /** Names are not stored in entries, so that they follow corrections and the reader's present scope. */
  private async namesOf(actor: Actor, ids: number[]): Promise<Map<number, string>> {
    if (ids.length === 0) return new Map();
    const learners = await this.scope
      .query(actor, Learner, 'learner')
      .andWhere({ id: Any(ids) })
      .getMany();
    return new Map(learners.map(({ id, last_name, first_name }) => [id, `${last_name} ${first_name}`]));
  }

  private changing(work: () => Promise<unknown>): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.shareName(ENTRIES_LOCK);
      await work();
    });
  }
}

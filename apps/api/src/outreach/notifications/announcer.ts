import { Clock, Database, DAY, Every, HOUR, later, SECOND } from '#platform';
import { Injectable } from '@nestjs/common';
import { NOTIFICATIONS } from './notification-kinds';
import { ENTRIES_LOCK } from './notification.entity';
import { READERS } from './readers';

const BATCH = 5000;
/** After a longer stop of the worker, old news would only bury today's. */
const NEWS_FOR_MS = 7 * DAY;
const ENTRIES_KEPT_MS = 180 * DAY;
/** Longer than any reminder's condition lasts, or it would be sent again. */
const KEYS_KEPT_MS = 400 * DAY;

/** A person reads of each of their own papers apart; an employer, of all that reach a stage together. */
const TOPIC = `concat_ws(':', item.kind, reader.side, item.subject_id, item.details ->> 'days', item.details ->> 'is_overdue',
  CASE reader.side WHEN 'own' THEN item.key END, CASE item.kind WHEN 'record_expiring' THEN item.details ->> 'name' END)`;

const ANNOUNCE = `
  WITH taken AS (
    UPDATE occurrences SET is_announced = TRUE
    WHERE id = ANY(ARRAY(SELECT id FROM occurrences WHERE NOT is_announced ORDER BY id LIMIT ${BATCH})) RETURNING *),
  item AS (
    SELECT * FROM taken WHERE created_at > $2
      AND NOT EXISTS (SELECT FROM companies WHERE id = taken.company_id AND deleted_at IS NOT NULL)),
  ${READERS},
  written AS (
    INSERT INTO notifications AS entry
      (created_at, user_id, topic, kind, bucket, side, subject_id, company_id, learner_ids, details, happened_at, needs_letter)
    SELECT $1, reader.user_id, ${TOPIC} AS topic, item.kind, $3::jsonb -> item.kind ->> 'bucket', reader.side,
      item.subject_id, min(item.company_id), array_remove(array_agg(DISTINCT item.learner_id), NULL),
      (array_agg(item.details ORDER BY item.id DESC))[1], max(item.created_at), bool_and(reader.user_id <> ALL(item.mailed_to))
    FROM reader JOIN item ON item.id = reader.item_id JOIN users account ON account.id = reader.user_id
    WHERE account.active AND account.id IS DISTINCT FROM item.actor_id
    GROUP BY reader.user_id, topic, item.kind, reader.side, item.subject_id
    ON CONFLICT (user_id, topic) WHERE is_fresh DO UPDATE SET
      learner_ids = ARRAY(SELECT DISTINCT unnest(entry.learner_ids || excluded.learner_ids) ORDER BY 1),
      details = excluded.details, happened_at = excluded.happened_at, needs_letter = entry.needs_letter OR excluded.needs_letter)
  SELECT count(*)::int AS count FROM taken`;

const isGone = (table: string, condition: string) => `NOT EXISTS (SELECT FROM ${table} WHERE ${condition})`;

/** When an entry has nothing left to ask for, or is no longer true. */
const SETTLED_WHEN = {
  new_bid: isGone('bids', `id = entry.subject_id AND status <> 'cancelled'`),
  invoice: isGone('bids', `id = entry.subject_id AND status <> 'cancelled' AND payment_status <> 'paid'`),
  payment: isGone('payments', 'id = entry.subject_id AND undone_at IS NULL'),
  dates_needed: isGone('edu_groups', `id = entry.subject_id AND status = 'withoutdate'`),
  backdates_requested: isGone('edu_groups', 'id = entry.subject_id AND backdates_request IS NOT NULL'),
  parcel_sent: isGone('parcels', 'id = entry.subject_id'),
  poll_due: isGone('poll_sessions', `id = entry.subject_id AND status <> 'finished'`),
};

const stillAre = (status: string) =>
  isGone(
    'enrollments',
    `edu_group_id = entry.subject_id AND learner_id = ANY(entry.learner_ids) AND status = '${status}'`,
  );

/** Checked only until the digest: these pile up unread, one for each learner. */
const OUTDATED_WHEN = {
  not_started: stillAre('studying'),
  test_closing: stillAre('studying'),
  passed: stillAre('passed'),
  failed: stillAre('failed'),
  briefing_due: isGone(
    'briefing_participants',
    'session_id = entry.subject_id AND learner_id = ANY(entry.learner_ids) AND briefed_on IS NULL',
  ),
};

const markRead = (among: string, conditions: Record<string, string>) => `
  UPDATE notifications entry SET read_at = $1, is_fresh = FALSE
  WHERE ${among} AND kind IN ('${Object.keys(conditions).join(`', '`)}') AND CASE kind
    ${Object.entries(conditions)
      .map(([kind, condition]) => `WHEN '${kind}' THEN ${condition}`)
      .join(' ')} END`;

/** Turns occurrences into entries of their readers' bells, and keeps the bells tidy. */
@Injectable()
export class Announcer {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  @Every(15 * SECOND, 'announce')
  async announce(): Promise<void> {
    for (let count = BATCH; count === BATCH;) {
      const now = this.clock.now();
      const [batch] = await this.exclusively<{ count: number }>(ANNOUNCE, [
        now,
        later(now, -NEWS_FOR_MS),
        NOTIFICATIONS,
      ]);
      count = batch?.count ?? 0;
    }
    await this.exclusively(markRead('read_at IS NULL', SETTLED_WHEN), [this.clock.now()]);
  }

  /** Spares the readers a letter about what is done or withdrawn by now. */
  async dropOutdated(): Promise<void> {
    await this.exclusively(markRead('is_fresh', { ...SETTLED_WHEN, ...OUTDATED_WHEN }), [this.clock.now()]);
  }

  @Every(6 * HOUR, 'purge-notifications')
  async purge(): Promise<void> {
    const ago = (ms: number) => [later(this.clock.now(), -ms)];
    await this.exclusively(
      'DELETE FROM notifications WHERE happened_at < $1 AND news_id IS NULL',
      ago(ENTRIES_KEPT_MS),
    );
    await this.exclusively('DELETE FROM occurrences WHERE created_at < $1', ago(KEYS_KEPT_MS));
  }

  private exclusively<Result>(sql: string, parameters: unknown[]): Promise<Result[]> {
    return this.db.transaction(async () => {
      await this.db.lockName(ENTRIES_LOCK);
      return this.db.sql<Result>(sql, parameters);
    });
  }
}

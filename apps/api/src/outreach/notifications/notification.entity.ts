import { Company, User } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Column, Entity, Index } from 'typeorm';
import { News } from '../news/news.entity';
import { BUCKETS, type Bucket, type NotificationKind } from './notification-kinds';

/** In what capacity someone reads: about themselves, about their company, or about the centre's client. */
export const SIDES = ['own', 'client', 'staff'] as const;

/** What the wording and the link of an entry need. Each kind fills its own few. */
export interface Details {
  name?: string;
  number?: string;
  bid_id?: number;
  course_id?: number;
  count?: number;
  amount?: number;
  debt?: number;
  starts_on?: IsoDate;
  due_on?: IsoDate;
  /** The reminder's stage: 60, 30 or 7 days ahead. */
  days?: number;
  is_overdue?: boolean;
  awaits_price?: boolean;
  reason?: string;
  link?: string | null;
  /** A colleague who reads this although it names nobody of their departments. */
  author_id?: number;
}

/** One thing that happened or fell due. It stays after it is announced, so that its key stops a second announcement. */
@Entity('occurrences')
@Index('occurrences_waiting', ['id'], { where: 'NOT is_announced' })
export class Occurrence extends Row {
  @Index({ unique: true }) @Column('text') key!: string;
  @Column('text') kind!: NotificationKind;
  /** The bid, group, session or other record that it is about. */
  @Column('int') subject_id!: number;
  // No foreign keys: they would lock busy rows, and the readers are found by joins later anyway.
  @NullableColumn('int') company_id!: number | null;
  @NullableColumn('int') learner_id!: number | null;
  @Column('jsonb') details!: Details;
  /** Nobody is told of what they did themselves. */
  @NullableColumn('int') actor_id!: number | null;
  /** Users to whom another area writes about it. They get the entry and no second letter. */
  @Column('int', { array: true }) mailed_to!: number[];
  @Column('boolean', { default: false }) is_announced!: boolean;
}

/** An entry in one user's bell. While it is fresh, further occurrences of its topic join it. */
@Entity('notifications')
@Index(['user_id', 'happened_at'])
@Index('notifications_fresh', ['user_id', 'topic'], { unique: true, where: 'is_fresh' })
@Index('notifications_unread', ['kind'], { where: 'read_at IS NULL' })
export class Notification extends Row {
  @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id', 'CASCADE') user!: User;
  @Column('text') kind!: NotificationKind;
  @OneOf(BUCKETS) bucket!: Bucket;
  @OneOf(SIDES) side!: (typeof SIDES)[number];
  @Column('text') topic!: string;
  @Column('int') subject_id!: number;
  @NullableColumn('int') company_id!: number | null;
  @BelongsTo(() => Company, 'company_id', 'CASCADE') company?: Company | null;
  @Index({ where: 'news_id IS NOT NULL' }) @NullableColumn('int') news_id!: number | null;
  @BelongsTo(() => News, 'news_id', 'CASCADE') news?: News | null;
  @Column('int', { array: true, default: '{}' }) learner_ids!: number[];
  @Column('jsonb') details!: Details;
  @Column('timestamptz') happened_at!: Date;
  @Column('boolean', { default: true }) needs_letter!: boolean;
  /** Neither read nor put in a digest yet. */
  @Column('boolean', { default: true }) is_fresh!: boolean;
  @NullableColumn('timestamptz') read_at!: Date | null;
}

/** Held by whatever changes many entries at once, since two such writers could deadlock. */
export const ENTRIES_LOCK = 'notifications';

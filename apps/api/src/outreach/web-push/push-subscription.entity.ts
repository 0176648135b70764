import { User } from '#people';
import { BelongsTo, NullableColumn, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';

/** One browser of one user. */
@Entity('push_subscriptions')
export class PushSubscription extends Row {
  @Index() @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id', 'CASCADE') user?: Relation<User>;
  @Index({ unique: true }) @Column('text') endpoint!: string;
  @Column('text') p256dh!: string;
  /** The browser's authentication secret, encrypted. */
  @Column('text') sealed_auth!: string;
  @NullableColumn('text') user_agent!: string | null;
}

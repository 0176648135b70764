import { BelongsTo, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';
import { PushSubscription } from './push-subscription.entity';

export interface PushContent {
  title: string;
  body: string;
  /** The path that a click opens. */
  link: string;
}

/** One message to one browser. */
@Entity('push_messages')
export class PushMessage extends Row {
  /** Names the occasion and the browser, so that a job which runs twice writes one message. */
  @Index({ unique: true }) @Column('text') key!: string;
  @Index() @Column('int') subscription_id!: number;
  @BelongsTo(() => PushSubscription, 'subscription_id', 'CASCADE') subscription!: Relation<PushSubscription>;
  /** Erased once the push service has taken or refused it. */
  @Column('jsonb', { nullable: true }) content!: PushContent | null;
}

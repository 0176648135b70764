import { Company, Scoped, User } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import type { BidEventKind } from './bid-event-kinds';

export const BID_STATUSES = ['draft', 'registered', 'completed', 'cancelled'] as const;
/** A bid of kind `tariff` has no basket: it is the bill for a prepaid package. */
export const BID_KINDS = ['training', 'tariff'] as const;
export const PAYMENT_STATUSES = ['unpaid', 'part_paid', 'paid'] as const;
export const DELIVERY_METHODS = ['electronic', 'post'] as const;

export type BidStatus = (typeof BID_STATUSES)[number];

@Entity('bids')
@Scoped({
  company: 'company_id',
  people: (bid) =>
    `SELECT learner_id FROM basket_places WHERE line_id IN (SELECT id FROM basket_lines WHERE bid_id = ${bid}.id)`,
  author: (bid) => `SELECT user_id FROM bid_events WHERE bid_id = ${bid}.id AND kind = 'created'`,
  missing: 'Заявка не найдена.',
})
@Check('total >= 0 AND paid_amount >= 0')
@Check(`status = 'cancelled' OR (payment_status = 'paid') = coalesce(paid_amount >= total, false)`)
@Check('least(bonus_spent_amount, bonus_internal_amount, bonus_accrued_amount) >= 0')
@Check('NOT free_education OR total = 0')
@Check(`postal_address IS NOT NULL OR delivery <> 'post'`)
@Index('bids_unpaid', ['payer_id'], { where: `payment_status <> 'paid'` })
export class Bid extends Row {
  /** The employer, who is named on the training papers. */
  @Index() @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Column('int') payer_id!: number;
  @BelongsTo(() => Company, 'payer_id') payer!: Company;

  @OneOf(BID_KINDS, { default: 'training' }) kind!: (typeof BID_KINDS)[number];
  /** The company trains and examines these people itself, at no charge. Checkout checks that it may. */
  @Column('boolean', { default: false }) free_education!: boolean;
  @OneOf(BID_STATUSES, { default: 'draft' }) status!: BidStatus;
  @OneOf(PAYMENT_STATUSES, { default: 'unpaid' }) payment_status!: (typeof PAYMENT_STATUSES)[number];
  /** Staff let the training start before the money came. */
  @Column('boolean', { default: false }) on_credit!: boolean;
  /** Frozen at checkout. Null in a draft, which follows the catalogue, and while the manager has yet to price the bid. */
  @NullableColumn('bigint') total!: number | null;
  @Column('bigint', { default: 0 }) paid_amount!: number;
  /** The payer's bonuses and the centre's own discount; `total` is what is left after both. */
  @Column('bigint', { default: 0 }) bonus_spent_amount!: number;
  @Column('bigint', { default: 0 }) bonus_internal_amount!: number;
  @Column('bigint', { default: 0 }) bonus_accrued_amount!: number;
  /** The centre's two shares as they were at checkout. */
  @Column('int', { default: 0 }) bonus_accrual_percent!: number;
  @Column('int', { default: 0 }) bonus_spend_percent!: number;

  @OneOf(DELIVERY_METHODS, { default: 'electronic' }) delivery!: (typeof DELIVERY_METHODS)[number];
  @NullableColumn('text') postal_address!: string | null;
  @NullableColumn('text') comment!: string | null;
  /** Staff's own marks, which the client never sees. */
  @Column('text', { array: true, default: '{}' }) tags!: string[];
}

/** A step in a bid's history. */
@Entity('bid_events')
@Index('bid_events_checkouts', ['created_at', 'bid_id'], { where: `kind = 'registered'` })
export class BidEvent extends Row {
  @Index() @Column('int') bid_id!: number;
  @BelongsTo(() => Bid, 'bid_id', 'CASCADE') bid!: Bid;
  @Column('text') kind!: BidEventKind;
  @NullableColumn('text') detail!: string | null;
  @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id') user!: User;
}

import { User } from '#people';
import { BelongsTo, NullableColumn, Row } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { Bid } from '../bids/bid.entity';

@Entity('payments')
@Check('amount > 0')
export class Payment extends Row {
  @Index() @Column('int') bid_id!: number;
  @BelongsTo(() => Bid, 'bid_id') bid!: Bid;
  @Column('bigint') amount!: number;
  @Column('date') paid_on!: string;
  /** The number of the payment order. */
  @NullableColumn('text') reference!: string | null;
  @Column('int') confirmed_by!: number;
  @BelongsTo(() => User, 'confirmed_by') confirmer!: User;
}

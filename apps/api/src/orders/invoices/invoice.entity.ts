import { BelongsTo, NullableColumn, Row, StoredFile } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { Bid } from '../bids/bid.entity';
import type { InvoiceContent } from './invoice-content';

/** The `order` of the API. A trigger keeps it unchanged, and it is reached only through its bid. */
@Entity('invoices')
@Index(['year', 'number'], { unique: true })
@Index(['bid_id'], { unique: true, where: 'voided_at IS NULL' })
@Check('total > 0')
export class Invoice extends Row {
  @Column('int') bid_id!: number;
  @BelongsTo(() => Bid, 'bid_id') bid!: Bid;
  @Column('int') year!: number;
  @Column('text') number!: string;
  @Column('date') issued_on!: string;
  @Column('date') due_on!: string;
  @Column('bigint') total!: number;
  @NullableColumn('int') vat_rate!: number | null;
  @Column('bigint') vat_amount!: number;
  @Column('jsonb') content!: InvoiceContent;
  @NullableColumn('timestamptz') voided_at!: Date | null;
  @NullableColumn('int') file_id!: number | null;
  @BelongsTo(() => StoredFile, 'file_id') file?: StoredFile | null;
}

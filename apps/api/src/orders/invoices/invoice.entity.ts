import { Check, Column, Entity, Index } from 'typeorm';
import { PricedPaper } from '../papers/bid-paper';
import type { InvoiceContent } from './invoice-content';

/** The `order` of the API. */
@Entity('invoices')
@Index(['year', 'number'], { unique: true })
@Index(['number'])
@Index(['bid_id'], { unique: true, where: 'voided_at IS NULL' })
@Check('total > 0')
export class Invoice extends PricedPaper {
  @Column('date') due_on!: string;
  @Column('jsonb') content!: InvoiceContent;
}

import { Scope } from '#people';
import { paginateRows, searchBy, type Actor, type HasWord, type Page } from '#platform';
import { Injectable } from '@nestjs/common';
import { Bid } from '../bids/bid.entity';
import type { PayableQuery } from './bank-statement.schemas';
import type { PayableBid } from './match-receipt';

const BY_HAND = `(
  SELECT id, reference, paid_on,
         amount - (SELECT coalesce(sum(amount), 0) FROM bank_receipt_parts WHERE payment_id = payments.id) AS rest
  FROM payments WHERE bid_id = bid.id AND kind = 'payment' AND undone_at IS NULL) AS hand WHERE rest > 0`;

const COLUMNS: Record<keyof PayableBid, string> = {
  id: 'bid.id',
  payer_name: 'payer.name',
  payer_inn: 'payer.inn',
  invoice_number: '(SELECT number FROM invoices WHERE bid_id = bid.id AND voided_at IS NULL)',
  debt: 'greatest(bid.total - bid.paid_amount, 0)',
  by_hand: `(SELECT coalesce(jsonb_agg(hand ORDER BY id), '[]') FROM ${BY_HAND})`,
  by_hand_amount: `(SELECT CAST(coalesce(sum(rest), 0) AS bigint) FROM ${BY_HAND})`,
};

const holdsWord = (has: HasWord) => `${has('bid.id')}
  OR bid.payer_id IN (SELECT id FROM companies WHERE ${has('name', 'inn')})
  OR EXISTS (SELECT FROM invoices WHERE bid_id = bid.id AND voided_at IS NULL AND ${has('number')})`;

/** The bids that a member of staff may give money to. */
@Injectable()
export class PayableBids {
  constructor(private readonly scope: Scope) {}

  page(actor: Actor, filters: PayableQuery): Promise<Page<PayableBid>> {
    const query = this.query(actor).orderBy('bid.total > bid.paid_amount', 'DESC').addOrderBy('bid.id', 'DESC');
    return paginateRows(searchBy(query, holdsWord, filters.search), COLUMNS, filters);
  }

  /** These bids, and all of these payers'. */
  find(actor: Actor, ids: number[], inns: (string | null)[]): Promise<PayableBid[]> {
    const query = this.query(actor)
      .andWhere('(bid.id = ANY(:ids) OR payer.inn = ANY(:inns))', { ids, inns })
      .select([]);
    for (const [name, sql] of Object.entries(COLUMNS)) query.addSelect(sql, name);
    return query.orderBy('bid.id').getRawMany();
  }

  private query(actor: Actor) {
    return this.scope
      .query(actor, Bid, 'bid')
      .innerJoin('bid.payer', 'payer')
      .andWhere(`bid.status IN ('registered', 'completed') AND bid.total > 0`);
  }
}

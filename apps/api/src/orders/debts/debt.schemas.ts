import { filter, orderByField, pageOf, PageQuery, view } from '#platform';
import { z } from 'zod';
import { BID_KINDS } from '../bids/bid.entity';

const DEBT_STATES = ['debt', 'overdue', 'on_credit', 'overpaid', 'unpriced'] as const;

export const DebtsQuery = PageQuery.extend({
  search: filter.text(),
  state: z.enum(DEBT_STATES).default('debt'),
  payer_id: filter.id(),
  order_by: orderByField(['payer_name', 'due_on', 'debt', 'overpayment']),
});
export type DebtsQuery = z.output<typeof DebtsQuery>;

export const DebtView = z
  .object({
    id: z.int().describe('Of the bid'),
    bid_id: z.int(),
    kind: z.enum(BID_KINDS),
    payer_id: z.int(),
    payer_name: z.string(),
    invoice_number: view.maybeText,
    due_on: view.date.nullable(),
    days_overdue: z.int(),
    on_credit: z.boolean(),
    total: view.maybeInt,
    paid_amount: z.int(),
    debt: z.int(),
    overpayment: z.int(),
    payer_debt: z.int().describe('What the payer owes on all the bids that the filters pick'),
  })
  .meta({ id: 'Debt' });
export type DebtView = z.output<typeof DebtView>;

export const DebtsPage = pageOf(DebtView).extend({
  debt: z.int().describe('The sum over all pages'),
  overpayment: z.int().describe('The sum over all pages'),
});

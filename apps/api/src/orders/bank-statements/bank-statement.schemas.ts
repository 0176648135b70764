import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';

const RECEIPT_STATUSES = ['pending', 'recorded', 'dismissed'] as const;
export const PART_MODES = ['payment', 'by_hand', 'extra'] as const;

export const StatementResult = z
  .object({
    added: z.int(),
    known: z.int().describe('Incoming payments that an earlier statement, or this one, has already shown'),
    foreign: z.int().describe("Incoming payments outside the user's companies; they are not stored"),
    outgoing: z.int(),
  })
  .meta({ id: 'StatementResult' });
export type StatementResult = z.output<typeof StatementResult>;

export const ReceiptQuery = PageQuery.extend({ search: filter.text(), status: z.enum(RECEIPT_STATUSES).optional() });
export type ReceiptQuery = z.output<typeof ReceiptQuery>;

export const PayableQuery = PageQuery.extend({ search: filter.text() });
export type PayableQuery = z.output<typeof PayableQuery>;

export const PayableBidView = z
  .object({
    id: z.int(),
    payer_name: z.string(),
    invoice_number: view.maybeText,
    debt: z.int(),
    by_hand_amount: z.int().describe('Confirmed by hand, and found in no statement yet'),
  })
  .meta({ id: 'PayableBid' });

const MODES =
  '`payment` records new money, and is refused if it looks like a payment confirmed by hand or exceeds the debt; ' +
  '`by_hand` ties the receipt to such a payment and adds nothing; `extra` records new money regardless';

export const ReceiptView = z
  .object({
    id: z.int(),
    number: z.string(),
    ordered_on: view.date,
    received_on: view.date,
    amount: z.int(),
    payer_name: z.string(),
    payer_inn: view.maybeText,
    purpose: z.string(),
    status: z.enum(RECEIPT_STATUSES),
    rest: z.int().describe('What no bid has been given yet'),
    parts: z.array(z.object({ bid_id: z.int(), amount: z.int() })),
    match: z
      .object({
        is_sure: z.boolean().describe('The ИНН, the sum and the number all agree'),
        reason: z.string(),
        parts: z.array(z.object({ bid: PayableBidView, amount: z.int(), mode: z.enum(PART_MODES) })),
      })
      .nullable()
      .describe('A proposal, for a pending receipt'),
  })
  .meta({ id: 'BankReceipt' });
export type ReceiptView = z.output<typeof ReceiptView>;

const Part = z.object({
  bid_id: field.id('Заявка'),
  amount: field.whole('Сумма', 1, 100_000_000_000),
  mode: field.choice('Как учесть', PART_MODES).default('payment').describe(MODES),
});

export const ReceiptAssignment = z
  .object({
    parts: z
      .array(Part)
      .min(1)
      .max(50)
      .refine((parts) => new Set(parts.map(({ bid_id }) => bid_id)).size === parts.length, 'Заявка указана дважды')
      .meta({ title: 'Заявки' }),
    leave: field
      .whole('Остаток', 0, 100_000_000_000)
      .default(0)
      .describe("What stays unassigned. With the parts it must make the receipt's `rest`, so a repeat is refused"),
  })
  .meta({ id: 'ReceiptAssignment' });
export type ReceiptAssignment = z.output<typeof ReceiptAssignment>;

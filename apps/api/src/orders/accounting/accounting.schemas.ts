import { field, invalid, view } from '#platform';
import { yearOf } from '@dopusk/ru';
import { z } from 'zod';

const REGISTERS = ['counterparties', 'invoices', 'acts', 'payments'] as const;

export const Period = z.object({
  from: field.date('Начало периода').optional().describe('By default, the start of the year of `to`'),
  to: field.date('Конец периода').optional().describe('By default, today'),
});
export type Period = z.output<typeof Period>;

export function periodOf(wanted: Period, today: string): Required<Period> {
  const to = wanted.to ?? today;
  const from = wanted.from ?? `${yearOf(to)}-01-01`;
  if (from > to) throw invalid('to', 'period_reversed', 'Конец периода не может быть раньше его начала.');
  return { from, to };
}

export const RegisterQuery = Period.extend({ register: field.choice('Реестр', REGISTERS) });
export type RegisterQuery = z.output<typeof RegisterQuery>;

const Entry = z.object({
  date: view.date,
  title: z.string(),
  debit: z.int().describe('Services given and money refunded; negative for an act that was voided'),
  credit: z.int().describe('Money received'),
});

export const ReconciliationView = z
  .object({
    from: view.date,
    to: view.date,
    opening_balance: z.int().describe('Positive when the company owes the centre'),
    entries: z.array(Entry),
    debit: z.int(),
    credit: z.int(),
    closing_balance: z.int(),
  })
  .meta({ id: 'Reconciliation' });
export type ReconciliationView = z.output<typeof ReconciliationView>;

import { field } from '#platform';
import { z } from 'zod';

export const PaymentConfirmation = z
  .object({
    paid_on: field.optional(field.date('Дата оплаты')).describe('Today by default'),
    reference: field.optional(field.text('Номер платёжного поручения', 50)),
  })
  .meta({ id: 'PaymentConfirmation' });
export type PaymentConfirmation = z.output<typeof PaymentConfirmation>;

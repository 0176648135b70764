import { field } from '#platform';
import { z } from 'zod';
import { DELIVERY_METHODS } from '../bids/bid.entity';

export const Checkout = z
  .object({
    payer_id: field
      .optional(field.id('Плательщик'))
      .describe('Another member of the same holding; the company itself by default'),
    delivery: field.choice('Получение документов', DELIVERY_METHODS).optional(),
    postal_address: field.optional(field.text('Почтовый адрес', 500)),
    comment: field.optional(field.paragraphs('Комментарий', 2000)),
    expected_total: z
      .int()
      .min(0)
      .optional()
      .describe('The total that the user saw; checkout is refused if it has changed'),
  })
  .refine((input) => input.delivery !== 'post' || input.postal_address, {
    path: ['postal_address'],
    error: 'Укажите, куда отправить документы',
  })
  .meta({ id: 'Checkout' });
export type Checkout = z.output<typeof Checkout>;

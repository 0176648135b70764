import { field } from '#platform';
import { PROMO_TAGS, MAX_PROMO_LENGTH } from '@dopusk/roles';
import { z } from 'zod';

/** The UTM tags of the link that brought a customer. */
export const Promo = z
  .object(Object.fromEntries(PROMO_TAGS.map((tag) => [tag, field.optional(field.text(tag, MAX_PROMO_LENGTH))])))
  .meta({ id: 'Promo' });
export type Promo = z.output<typeof Promo>;

export const PromoView = z.record(z.string(), z.string().nullish()).nullable();

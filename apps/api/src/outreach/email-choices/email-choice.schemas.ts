import { field } from '#platform';
import { STUDENTS } from '@dopusk/roles';
import { z } from 'zod';
import { NOTIFICATION_KINDS, NOTIFICATIONS, type NotificationKind } from '../notifications/notification-kinds';

export const companyReadersOf = (kind: NotificationKind) =>
  (['client', 'learner'] as const).filter((role) => (NOTIFICATIONS[kind].readers as readonly string[]).includes(role));

/** The kinds that a company's own people get. */
export const COMPANY_KINDS = NOTIFICATION_KINDS.filter((kind) => companyReadersOf(kind).length > 0);

export const ChoicesInput = z.object({
  notifications_list: z
    .array(field.choice('Вид уведомления', COMPANY_KINDS))
    .max(100)
    .meta({ title: 'Уведомления', description: 'The kinds to send; all others are switched off' }),
});
export type ChoicesInput = z.output<typeof ChoicesInput>;

export const ChoicesView = z
  .object({
    company_id: z.int(),
    notifications_list: z.array(z.enum(COMPANY_KINDS)).describe('The kinds that are sent'),
    kinds: z.array(z.object({ kind: z.enum(COMPANY_KINDS), title: z.string(), readers: z.array(z.enum(STUDENTS)) })),
  })
  .meta({ id: 'EmailChoices' });

export const LinkQuery = z.object({ token: field.text('Ссылка') });
export type LinkQuery = z.output<typeof LinkQuery>;

export const LinkSubscription = z
  .object({
    email: z.string().describe('Partly hidden, since a letter may have been forwarded'),
    subscribed: z.boolean(),
  })
  .meta({ id: 'LinkSubscription' });

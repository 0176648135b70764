import { field, pageOf, pageQuery, view } from '#platform';
import { z } from 'zod';
import { BUCKETS, NOTIFICATION_KINDS } from './notification-kinds';

export const BucketName = field.choice('Раздел', BUCKETS);

export const NotificationsQuery = pageQuery(20).extend({ bucket: BucketName.optional() });
export type NotificationsQuery = z.output<typeof NotificationsQuery>;

export const ReadMark = z.object({
  id: field.id('Уведомление').optional().describe('One entry; with neither field, all of them'),
  bucket: BucketName.optional(),
});
export type ReadMark = z.output<typeof ReadMark>;

export const NotificationView = z
  .object({
    id: z.int(),
    kind: z.enum(NOTIFICATION_KINDS),
    bucket: z.enum(BUCKETS),
    title: z.string(),
    message: z.string(),
    link: view.maybeText.describe('A path of this site. News may have a full address, or none'),
    company_id: view.maybeInt,
    company_name: view.maybeText.describe('Given to those who may read of several companies'),
    happened_at: view.instant,
    is_read: z.boolean(),
  })
  .meta({ id: 'NotificationEntry' });
export type NotificationView = z.input<typeof NotificationView>;

export const UnreadCount = z.object({ unread: z.int() });

export const NotificationPage = pageOf(NotificationView).extend({
  buckets: z.array(UnreadCount.extend({ bucket: z.enum(BUCKETS), total: z.int() })),
});

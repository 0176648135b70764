import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';

/** At three bytes a character, the longest text still fits the unique index. */
const message = field.paragraphs('Текст новости', 800);

export const NewsInput = z.object({ message, link: field.optional(field.text('Ссылка', 500)) });
export type NewsInput = z.output<typeof NewsInput>;

export const NewsRemoval = z.object({ notification_message: message });
export type NewsRemoval = z.output<typeof NewsRemoval>;

export const NewsQuery = PageQuery.extend({ search: filter.text() });
export type NewsQuery = z.output<typeof NewsQuery>;

export const NewsView = z
  .object({
    id: z.int(),
    message: z.string(),
    link: view.maybeText,
    created_at: view.instant,
    recipients_count: z.int(),
    unread_count: z.int(),
  })
  .meta({ id: 'News' });
export type NewsView = z.input<typeof NewsView>;

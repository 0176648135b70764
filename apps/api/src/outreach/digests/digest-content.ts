import { groupBy, type LetterContent } from '#platform';
import { plural } from '@dopusk/ru';
import { NOTIFICATION_KINDS } from '../notifications/notification-kinds';
import type { NotificationView } from '../notifications/notification.schemas';

export type Entries = [NotificationView, ...NotificationView[]];

const MOST_LINES = 10;
const NOTIFICATIONS = ['уведомление', 'уведомления', 'уведомлений'] as const;

const textOf = ({ company_name, message }: NotificationView) =>
  company_name ? `${company_name}: ${message}` : message;

/** By title, in the order in which things happen to a bid. */
function sectionsOf(entries: Entries) {
  const place = ({ kind }: NotificationView) => NOTIFICATION_KINDS.indexOf(kind);
  return [
    ...groupBy(
      entries.toSorted((a, b) => place(a) - place(b)),
      ({ title }) => title,
    ),
  ];
}

function subjectOf(entries: Entries): string {
  const [first] = sectionsOf(entries).map(([title]) => title);
  return entries.length === 1 ? entries[0].title : `${first} и ещё ${plural(entries.length - 1, NOTIFICATIONS)}`;
}

/** `bell` is the path that opens the reader's bell. */
export function digestLetter(entries: Entries, bell: string): LetterContent {
  const [first] = entries;
  const subject = subjectOf(entries);
  if (entries.length === 1) {
    return {
      subject,
      text: `Здравствуйте!\n\n${textOf(first)}`,
      button: { label: 'Открыть', link: first.link ?? bell },
    };
  }
  const sections = sectionsOf(entries).map(([title, all]) => {
    const lines = all.slice(0, MOST_LINES).map((entry) => ({ text: textOf(entry), link: entry.link ?? undefined }));
    const rest = all.length - lines.length;
    return {
      title,
      lines: rest > 0 ? [...lines, { text: `И ещё ${plural(rest, NOTIFICATIONS)}`, link: bell }] : lines,
    };
  });
  const text = 'Здравствуйте!\n\nВот что произошло и что ждёт вашего внимания.';
  return { subject, text, sections, button: { label: 'Все уведомления', link: bell } };
}

export function digestPush(entries: Entries, bell: string) {
  const [first] = entries;
  if (entries.length === 1)
    return { title: first.title, body: textOf(first), link: first.link?.startsWith('/') ? first.link : bell };
  const body = sectionsOf(entries).map(([title]) => title);
  return { title: plural(entries.length, NOTIFICATIONS), body: body.join('. '), link: bell };
}

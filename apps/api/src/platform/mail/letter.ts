import { formatPhone } from '@dopusk/ru';
import type { Centre } from '../settings/centre.entity';

/** In a letter, a `link` is a path of the site or its whole address. */
export interface LetterSection {
  title?: string;
  lines: { text: string; link?: string }[];
}

/** All of it is plain text, and is shown in this order. The centre's heading and signature are added. */
export interface LetterContent {
  subject: string;
  /** A shorter title for the HTML part, which otherwise repeats the subject. */
  heading?: string;
  /** Paragraphs, with an empty line between them. The site's own addresses become links. */
  text: string;
  /** Values that the reader copies, such as a login and a password, set apart in a box. */
  facts?: Record<string, string>;
  sections?: LetterSection[];
  button?: { label: string; link: string };
  /** Closing paragraphs, in smaller print. */
  note?: string;
  /** Set on a letter that its reader may refuse. It also goes in the `List-Unsubscribe` header. */
  unsubscribe_url?: string;
}

export interface Letter extends LetterContent {
  to: string;
  /** A stored file that is kept for good, such as an issued paper. */
  attachment_id?: number | null;
}

export interface Letterhead extends Pick<Centre, 'name' | 'support_phone' | 'support_email'> {
  publicUrl: string;
  logoSource: string | null;
}

export const addressOf = (link: string, { publicUrl }: Letterhead) => (link.startsWith('/') ? publicUrl + link : link);

export const contactsOf = ({ support_phone, support_email }: Letterhead) =>
  [support_phone && formatPhone(support_phone), support_email].filter((contact): contact is string => Boolean(contact));

export const UNSUBSCRIBE_LABEL = 'Отписаться от уведомлений';

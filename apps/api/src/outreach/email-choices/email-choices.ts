import { OptionalMail, User } from '#people';
import { Database, type LetterContent } from '#platform';
import { hasRole, STAFF } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import type { NotificationKind } from '../notifications/notification-kinds';
import { EmailChoice } from './email-choice.entity';

export interface Occasion {
  user_id: number;
  kind: NotificationKind;
  company_id?: number | null;
}

/** A whole crew may be entered under its foreman's address, and he must not get a letter for each of them. */
const HAS_OWN_MAILBOX = `(reader.email_confirmed OR reader.roles <> '{learner}' OR NOT EXISTS (
  SELECT FROM users other WHERE other.email = reader.email AND other.id <> reader.id AND other.active))`;

/** Decides who gets notifications by e-mail. Passwords, codes and invoices do not pass through here. */
@Injectable()
export class EmailChoices {
  constructor(
    private readonly db: Database,
    private readonly mail: OptionalMail,
  ) {}

  /** Those of the occasions that may be mailed, in two statements. A company's choices do not bind the centre's staff. */
  async allowed<Item extends Occasion>(occasions: Item[]): Promise<Item[]> {
    if (occasions.length === 0) return [];
    const users = await this.readers([...new Set(occasions.map(({ user_id }) => user_id))]);
    const readers = new Map(users.map((user) => [user.id, user]));
    const companyIds = [...new Set(occasions.flatMap(({ company_id }) => company_id ?? []))];
    const choices = await this.db.repo(EmailChoice).findBy({ company_id: Any(companyIds) });
    const muted = new Map(choices.map(({ company_id, muted_kinds }) => [company_id, muted_kinds]));
    return occasions.filter(({ user_id, kind, company_id }) => {
      const reader = readers.get(user_id);
      return reader && (hasRole(reader, STAFF) || !company_id || !muted.get(company_id)?.includes(kind));
    });
  }

  /** Sends a letter with its unsubscribe link, once for the key. False if the user takes no such letters. */
  async send(key: string, userId: number, letter: LetterContent): Promise<boolean> {
    const [reader] = await this.readers([userId]);
    return reader ? this.mail.send(key, reader, letter) : false;
  }

  private readers(ids: number[]): Promise<User[]> {
    return this.db
      .query(User, 'reader')
      .andWhere('reader.id = ANY(:ids) AND reader.active AND reader.subscribed AND reader.email IS NOT NULL', { ids })
      .andWhere(HAS_OWN_MAILBOX)
      .getMany();
  }
}

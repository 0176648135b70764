import { Config, Database, Mailer, MAX_ID, Vault, type LetterContent } from '#platform';
import { pathTo } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { timingSafeEqual } from 'node:crypto';
import { User } from './user.entity';

const TOKEN = /^(\d{1,10})_[0-9a-f]{32}$/;

/** Letters that their reader can do without. Each carries a link that stops them all, with no sign-in. */
@Injectable()
export class OptionalMail {
  constructor(
    private readonly db: Database,
    private readonly mailer: Mailer,
    private readonly vault: Vault,
    private readonly config: Config,
  ) {}

  /** False if the user takes no such letters. */
  async send(key: string, user: User, letter: LetterContent): Promise<boolean> {
    if (!user.email || !user.active || !user.subscribed) return false;
    const unsubscribe_url = `${this.config.publicUrl}${pathTo('unsubscribeByLink')}?token=${this.tokenOf(user)}`;
    await this.mailer.send(key, { ...letter, to: user.email, unsubscribe_url });
    return true;
  }

  /** A link never expires, but it ends when the account's address changes. */
  async readerOf(token: string): Promise<User | null> {
    const id = Number(TOKEN.exec(token)?.[1]);
    const user = id <= MAX_ID ? await this.db.repo(User).findOneBy({ id }) : null;
    if (!user) return null;
    const [given, expected] = [Buffer.from(token), Buffer.from(this.tokenOf(user))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? user : null;
  }

  private tokenOf({ id, email }: User): string {
    return `${id}_${this.vault.derive(`unsubscribe ${id} ${email}`, 16).toString('hex')}`;
  }
}

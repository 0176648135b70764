import { Mailer, SettingsService, type LetterContent } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { OptionalMail } from './optional-mail';
import type { User } from './user.entity';

export interface AccountLetter extends Omit<LetterContent, 'text'> {
  paragraphs: (string | null)[];
}

/** Letters about an account. */
@Injectable()
export class AccountLetters {
  constructor(
    private readonly mailer: Mailer,
    private readonly optional: OptionalMail,
    private readonly settings: SettingsService,
  ) {}

  async send(to: string, letter: AccountLetter): Promise<void> {
    await this.mailer.send(`account:${randomUUID()}`, { to, ...(await this.compose(letter)) });
  }

  /** Tells an owner that a way into their account has changed. */
  async warn({ id, email, name, login }: User, subject: string, consequence: string): Promise<void> {
    if (!email) return;
    const letter = await this.compose({
      subject,
      paragraphs: [`Учётная запись: ${name}, логин ${login}.`, `${subject}. ${consequence}`],
      note: 'Если вы этого не делали и об этом не просили, смените пароль и сообщите в учебный центр.',
    });
    // The key lets an erasure find a letter to an address that the account no longer has.
    await this.mailer.send(`warning:${id}:${randomUUID()}`, { to: email, ...letter });
  }

  /** Whoever holds an account's e-mail or confirmed phone can recover it. Call it before the change is written. */
  async warnOfContacts(user: User, contacts: Partial<Pick<User, 'email' | 'phone'>>): Promise<void> {
    const { email = user.email, phone = user.phone } = contacts;
    if (email !== user.email) {
      await this.warn(user, 'Почта учётной записи изменена', 'На этот адрес письма больше приходить не будут.');
    }
    if (phone !== user.phone && user.phone_confirmed) {
      await this.warn(user, 'Телефон учётной записи изменён', 'По прежнему номеру войти больше нельзя.');
    }
  }

  /** A letter that its reader can do without, and may have switched off. */
  async notify(user: User, letter: AccountLetter): Promise<void> {
    await this.optional.send(`account:${randomUUID()}`, user, await this.compose(letter));
  }

  private async compose({ subject, paragraphs, ...parts }: AccountLetter): Promise<LetterContent> {
    const { name } = await this.settings.centre();
    const text = ['Здравствуйте!', ...paragraphs].filter(Boolean).join('\n\n');
    return { ...parts, heading: subject, subject: `${subject}: ${name}`, text };
  }
}

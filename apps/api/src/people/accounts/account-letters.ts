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
  async warn({ email, name, login }: User, subject: string, consequence: string): Promise<void> {
    if (!email) return;
    await this.send(email, {
      subject,
      paragraphs: [`Учётная запись: ${name}, логин ${login}.`, `${subject}. ${consequence}`],
      note: 'Если вы этого не делали и об этом не просили, смените пароль и сообщите в учебный центр.',
    });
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

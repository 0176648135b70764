import { Config, Mailer, SettingsService } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { User } from './user.entity';

export interface AccountLetter {
  subject: string;
  paragraphs: (string | null)[];
}

/** Letters about an account, signed by the centre. */
@Injectable()
export class AccountLetters {
  constructor(
    private readonly mailer: Mailer,
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  urlOf(path: string): string {
    return this.config.publicUrl + path;
  }

  async send(to: string, { subject, paragraphs }: AccountLetter): Promise<void> {
    const { name } = await this.settings.centre();
    const text = ['Здравствуйте!', ...paragraphs, name].filter(Boolean).join('\n\n');
    await this.mailer.send(`account:${randomUUID()}`, { to, subject: `${subject}: ${name}`, text });
  }

  /** A letter that its reader can do without, and may have switched off. */
  async notify({ email, active, subscribed }: User, letter: AccountLetter): Promise<void> {
    if (email && active && subscribed) await this.send(email, letter);
  }
}

import { Audit, Database, Sms, Throttle, type Actor, type Visitor } from '#platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { AccountAccess } from '../accounts/account-access';
import { AccountLetters } from '../accounts/account-letters';
import { linkLimits, wrongPasswordsOf } from '../accounts/account-limits';
import { ConfirmedEmails } from '../accounts/confirmed-emails';
import { GuessablePasswords } from '../accounts/guessable-passwords';
import { AccountLinks } from '../one-time/account-links';
import { SecondStep } from '../two-factor/second-step';
import { LinkRecipients, type Recipient } from './link-recipients';
import type { Recovery, SignInLink } from './recovery.schemas';

/** Longer than writing a letter takes, so that the time of an answer does not tell whether one was written. */
const ANSWER_MS = 300;

const WORDING = {
  sign_in: { subject: 'Вход по ссылке', action: 'Войти в кабинет' },
  recovery: { subject: 'Восстановление пароля', action: 'Задать новый пароль' },
};

/** The ways in for those who have no password at hand. */
@Injectable()
export class RecoveryService {
  constructor(
    private readonly db: Database,
    private readonly recipients: LinkRecipients,
    private readonly emails: ConfirmedEmails,
    private readonly links: AccountLinks,
    private readonly secondStep: SecondStep,
    private readonly guessable: GuessablePasswords,
    private readonly access: AccountAccess,
    private readonly letters: AccountLetters,
    private readonly sms: Sms,
    private readonly throttle: Throttle,
    private readonly audit: Audit,
  ) {}

  async sendLink(purpose: keyof typeof WORDING, identifier: string, { ip }: Visitor): Promise<void> {
    await this.throttle.spend(linkLimits(identifier, ip));
    const sending = this.db.transaction(async () => {
      for (const recipient of await this.recipients.of(identifier)) await this.deliver(purpose, recipient);
    });
    await Promise.all([sending, sleep(ANSWER_MS)]);
  }

  async signIn({ token, otp }: SignInLink, visitor: Visitor): Promise<Actor> {
    const { user_id } = await this.links.open('sign_in', token);
    await this.secondStep.demand(user_id, otp, visitor.ip);
    return this.db.transaction(async () => {
      const { user, contact } = await this.links.spend('sign_in', token);
      await this.emails.confirm(user, contact);
      const actor = await this.access.admit(user, visitor);
      await this.audit.record(actor, 'signed_in_by_link', user);
      return actor;
    });
  }

  async setPassword({ token, password, otp }: Recovery, visitor: Visitor): Promise<Actor> {
    const link = await this.links.open('recovery', token);
    await this.guessable.refuse(password, link.user);
    await this.secondStep.demand(link.user_id, otp, visitor.ip);
    const { user, actor } = await this.db.transaction(async () => {
      const { user, contact } = await this.links.spend('recovery', token);
      await this.emails.confirm(user, contact);
      const actor = await this.access.admit(user, visitor);
      await this.access.setPassword(actor, user, password);
      return { user, actor };
    });
    const identifiers = [user.login, user.email_confirmed && user.email, user.phone_confirmed && user.phone];
    await this.throttle.forget(identifiers.flatMap((name) => (name ? wrongPasswordsOf(name, visitor.ip) : [])));
    return actor;
  }

  private async deliver(purpose: keyof typeof WORDING, { user, channel, contact }: Recipient): Promise<void> {
    const { subject, action } = WORDING[purpose];
    const { url, lifetime } = await this.links.issue(purpose, user, contact);
    if (channel === 'sms') return this.sms.send({ to: contact, subject, text: `${action}: ${url}` });
    await this.letters.send(contact, {
      subject,
      paragraphs: [`Учётная запись: ${user.name}, логин ${user.login}.`],
      button: { label: action, link: url },
      note: `Ссылка действует ${lifetime} и сработает один раз. Если вы её не просили, ничего делать не нужно.`,
    });
  }
}

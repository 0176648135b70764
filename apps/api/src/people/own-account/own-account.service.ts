import { Audit, conflict, Database, invalid, Throttle, type Actor, type Visitor } from '#platform';
import { Injectable } from '@nestjs/common';
import { AccountAccess } from '../accounts/account-access';
import { AccountLetters } from '../accounts/account-letters';
import { linkLimits } from '../accounts/account-limits';
import { ConfirmedEmails } from '../accounts/confirmed-emails';
import { GuessablePasswords } from '../accounts/guessable-passwords';
import { PasswordCheck } from '../accounts/password-check';
import { Passwords } from '../accounts/passwords';
import { User } from '../accounts/user.entity';
import { AccountLinks } from '../one-time/account-links';

@Injectable()
export class OwnAccountService {
  constructor(
    private readonly db: Database,
    private readonly passwords: Passwords,
    private readonly check: PasswordCheck,
    private readonly guessable: GuessablePasswords,
    private readonly access: AccountAccess,
    private readonly emails: ConfirmedEmails,
    private readonly links: AccountLinks,
    private readonly letters: AccountLetters,
    private readonly throttle: Throttle,
    private readonly audit: Audit,
  ) {}

  changePassword(actor: Actor, current: string, password: string): Promise<void> {
    return this.check.approve(actor, current, async (user) => {
      if (await this.passwords.match(user, password)) {
        throw invalid('password', 'same_password', 'Новый пароль совпадает с текущим.');
      }
      await this.guessable.refuse(password, user);
      await this.access.setPassword(actor, user, password);
    });
  }

  async sendEmailConfirmation(actor: Actor, { ip }: Visitor): Promise<void> {
    const user = await this.userOf(actor);
    const { email } = user;
    if (!email) throw conflict('no_email', 'В учётной записи не указана почта.');
    if (user.email_confirmed) throw conflict('already_confirmed', 'Почта уже подтверждена.');
    await this.throttle.spend(linkLimits(user.login, ip));
    await this.db.transaction(async () => {
      // Only the address's reader may learn that it is taken.
      const taken = `Эта почта указана и в другой учётной записи, поэтому входить по ней нельзя. Ваш логин: ${user.login}.`;
      const content = (await this.emails.isFreeFor(user, email))
        ? await this.offerLink(user, email)
        : { paragraphs: [taken] };
      await this.letters.send(email, { subject: 'Подтверждение почты', ...content });
    });
  }

  async subscribe(actor: Actor, subscribed: boolean): Promise<User> {
    return this.audit.update(actor, await this.userOf(actor), { subscribed });
  }

  private async offerLink(user: User, email: string) {
    const { url, lifetime } = await this.links.issue('sign_in', user, email);
    return {
      paragraphs: [`Чтобы подтвердить почту учётной записи ${user.login}, войдите по ссылке.`],
      button: { label: 'Подтвердить и войти', link: url },
      note: `Ссылка действует ${lifetime} и сработает один раз.`,
    };
  }

  private userOf({ user_id }: Actor): Promise<User> {
    return this.db.repo(User).findOneByOrFail({ id: user_id });
  }
}

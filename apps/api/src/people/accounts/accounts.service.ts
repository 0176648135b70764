import { Audit, Config, Database, Log, Mailer, SettingsService, type Actor } from '#platform';
import { signInPath, type Role } from '@dopusk/roles';
import { normalizePhone, transliterate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { AccountLetters } from './account-letters';
import { Actors } from './actors';
import { FirstPasswordTerm } from './first-password-term';
import { GuessablePasswords } from './guessable-passwords';
import { Passwords } from './passwords';
import { User } from './user.entity';

export const SIGN_IN_BUTTON = { label: 'Войти в кабинет', link: signInPath() };

export interface NewAccount {
  name: string;
  roles: Role[];
  email?: string | null;
  phone?: string | null;
  company_id?: number;
  /** Generated when absent, as is the password. */
  login?: string | null;
  password?: string;
}

export interface Credentials {
  login: string;
  /** Null once the owner has set a password of their own. */
  password: string | null;
}

@Injectable()
export class AccountsService {
  constructor(
    private readonly db: Database,
    private readonly passwords: Passwords,
    private readonly guessable: GuessablePasswords,
    private readonly term: FirstPasswordTerm,
    private readonly letters: AccountLetters,
    private readonly log: Log,
    private readonly actors: Actors,
    private readonly audit: Audit,
    private readonly mailer: Mailer,
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  async create(actor: Actor | null, { login, password, ...account }: NewAccount): Promise<User> {
    if (password) await this.guessable.refuse(password, { ...account, login });
    const values = { ...account, ...(await this.passwords.columnsFor(password)) };
    return this.db.transaction(async () => {
      const user = login
        ? await this.db.insert(User, { ...values, login: login.toLowerCase() })
        : await this.insertWithFreeLogin(values);
      await this.audit.record(actor, 'created', user);
      return user;
    });
  }

  /** Creates an account and writes to its owner how to sign in. */
  invite(actor: Actor, account: NewAccount & { email: string }): Promise<User> {
    return this.db.transaction(async () => {
      const user = await this.create(actor, account);
      const centre = await this.settings.centre();
      await this.mailer.send(`invitation:${user.id}`, {
        to: account.email,
        subject: `Доступ в личный кабинет: ${centre.name}`,
        heading: 'Доступ в личный кабинет',
        text: `Здравствуйте, ${user.name}!\n\nДля вас открыт личный кабинет.`,
        facts: this.signInFacts(user),
        button: SIGN_IN_BUTTON,
        note: this.term.noteFor(user),
      });
      return user;
    });
  }

  /** A changed e-mail or phone stops identifying the account until it is confirmed again. */
  async updateContacts(
    actor: Actor,
    user: User,
    contacts: Partial<Pick<User, 'name' | 'email' | 'phone'>>,
  ): Promise<User> {
    const keeps = (name: 'email' | 'phone') => contacts[name] === undefined || contacts[name] === user[name];
    await this.letters.warnOfContacts(user, contacts);
    return this.audit.update(actor, user, {
      ...contacts,
      email_confirmed: user.email_confirmed && keeps('email'),
      phone_confirmed: user.phone_confirmed && keeps('phone'),
    });
  }

  credentialsOf(user: User): Credentials {
    return { login: user.login, password: this.passwords.firstPasswordOf(user) };
  }

  signInFacts(user: User): Record<'Логин' | 'Пароль', string> {
    const { login, password } = this.credentialsOf(user);
    return { Логин: login, Пароль: password ?? 'тот, который вы задали сами' };
  }

  howToSignIn(user: User): string {
    const facts = this.signInFacts(user);
    const lines = [`Вход: ${this.config.publicUrl}${signInPath()}`, `Логин: ${facts.Логин}`, `Пароль: ${facts.Пароль}`];
    return [...lines, this.term.noteFor(user)].filter(Boolean).join('\n');
  }

  /** Takes a login, a confirmed e-mail or a confirmed phone; the three cannot be mistaken for each other. */
  async authenticate(identifier: string, password: string, ip: string): Promise<User | null> {
    const name = identifier.toLowerCase();
    const phone = normalizePhone(identifier);
    const condition = phone ? 'phone = $1 AND phone_confirmed' : 'login = $1 OR email = $1 AND email_confirmed';
    const [user = null] = await this.db.find(User, condition, [phone ?? name]);
    if ((await this.passwords.match(user, password)) && user?.active) return user;
    // Never the name as typed: people put passwords there too.
    this.log.info('password refused', { user_id: user?.id, ip });
    return null;
  }

  actorFor(userId: number): Promise<Actor | null> {
    return this.actors.ofUser(userId);
  }

  private async insertWithFreeLogin(values: Partial<User> & { name: string }): Promise<User> {
    const stem = transliterate(values.name.split(' ')[0] ?? '').slice(0, 12) || 'user';
    for (let digits = 4; ; digits = Math.min(digits + 1, 9)) {
      const login = `${stem}${randomInt(10 ** (digits - 1), 10 ** digits)}`;
      const user = await this.db.insertIfNew(User, 'login', { ...values, login });
      if (user) return user;
    }
  }
}

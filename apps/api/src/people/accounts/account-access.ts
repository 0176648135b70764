import { Audit, Clock, Database, Events, notSignedIn, SessionStore, type Actor, type Visitor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { AccountLinks } from '../one-time/account-links';
import { AccountLetters } from './account-letters';
import { AccountsShutOut } from './account.events';
import { AccountsService } from './accounts.service';
import { Passwords } from './passwords';
import { User } from './user.entity';

/** The changes that open an account, or shut out whoever had a way into it. */
@Injectable()
export class AccountAccess {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountsService,
    private readonly passwords: Passwords,
    private readonly links: AccountLinks,
    private readonly letters: AccountLetters,
    private readonly sessions: SessionStore,
    private readonly audit: Audit,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** For a visitor who has proved, by a password, a link or a code, that the account is theirs. */
  async admit(user: User, { ip }: Visitor): Promise<Actor> {
    const actor = await this.accounts.actorFor(user.id);
    if (!actor) throw notSignedIn();
    await this.db.update(user, { last_access_at: this.clock.now() });
    return { ...actor, ip };
  }

  async setPassword(actor: Actor, user: User, password: string): Promise<void> {
    await this.db.update(user, await this.passwords.columnsFor(password));
    await this.audit.record(actor, 'password_changed', user);
    await this.letters.warn(user, 'Пароль изменён', 'На других устройствах придётся войти заново.');
    await this.shutOut([user.id]);
  }

  async setActive(actor: Actor, user: User, active: boolean): Promise<void> {
    if (user.active === active) return;
    await this.db.update(user, { active });
    await this.audit.record(actor, active ? 'activated' : 'deactivated', user);
    await this.shutOut([user.id]);
  }

  /** Ends accounts whose reason to exist is gone. Their e-mails and phones become free for new accounts. */
  async close(actor: Actor, users: Pick<User, 'id' | 'active'>[]): Promise<void> {
    const ids = users.map(({ id }) => id);
    await this.db
      .repo(User)
      .update({ id: Any(ids) }, { active: false, email_confirmed: false, phone_confirmed: false });
    await this.audit.recordEach(
      actor,
      'deactivated',
      User,
      users.filter(({ active }) => active).map(({ id }) => ({ id })),
    );
    await this.shutOut(ids);
  }

  async shutOut(userIds: number[]): Promise<void> {
    this.db.requireTransaction();
    await this.sessions.endAllOf(userIds);
    await this.links.revokeAll(userIds);
    await this.events.emit(new AccountsShutOut(userIds));
  }
}

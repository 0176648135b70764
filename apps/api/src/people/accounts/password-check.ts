import { Database, field, invalid, Throttle, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { wrongPasswordsOf } from './account-limits';
import { Passwords } from './passwords';
import { User } from './user.entity';

export const OwnPassword = z.object({ current_password: field.password('Текущий пароль') }).meta({ id: 'OwnPassword' });
export type OwnPassword = z.output<typeof OwnPassword>;

/** Asks a signed-in user for their password again: an open session alone may not change the ways into an account. */
@Injectable()
export class PasswordCheck {
  constructor(
    private readonly db: Database,
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
  ) {}

  /** The work runs in the check's transaction, under the account's lock. Call it outside any other. */
  async approve<Result>(actor: Actor, typed: string, work: (user: User) => Promise<Result>): Promise<Result> {
    const { login } = await this.db.get(User, actor.user_id);
    const outcome = await this.throttle.countFailure(wrongPasswordsOf(login, actor.ip ?? 'unknown'), async () => {
      const user = await this.db.lock(User, actor.user_id);
      return (await this.passwords.match(user, typed)) ? { result: await work(user) } : null;
    });
    if (!outcome) throw invalid('current_password', 'wrong_password', 'Текущий пароль не подошёл.');
    return outcome.result;
  }

  require(actor: Actor, typed: string): Promise<User> {
    return this.approve(actor, typed, (user) => Promise.resolve(user));
  }
}

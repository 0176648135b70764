import { AppError, Clock, Config, DAY, later } from '#platform';
import { hasRole, STAFF } from '@dopusk/roles';
import { NOUNS, plural } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { User } from './user.entity';

/** A first password lies in a mailbox for good, and one of the staff's opens many companies' records. */
@Injectable()
export class FirstPasswordTerm {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** What to tell the owner of a new account, if its password will expire. */
  noteFor(user: User): string | undefined {
    const days = this.daysFor(user);
    if (!days) return undefined;
    return `Этот пароль действует ${plural(days, NOUNS.day)}. Войдите и задайте свой в меню профиля.`;
  }

  /** For someone who has typed the right password. */
  refuseExpired(user: User): void {
    const days = this.daysFor(user);
    if (!days || this.clock.now() < later(user.created_at, days * DAY)) return;
    const advice = 'Нажмите «Не помню пароль» и задайте свой по ссылке из письма.';
    throw new AppError(401, 'first_password_expired', `Срок действия первого пароля истёк. ${advice}`);
  }

  /** Whoever could not get a recovery letter keeps their password, or the only admin might be shut out. */
  private daysFor(user: User): number | undefined {
    const { STAFF_FIRST_PASSWORD_DAYS, SMTP_URL } = this.config.env;
    const canRecover = user.email && SMTP_URL;
    return user.sealed_source_password && hasRole(user, STAFF) && canRecover ? STAFF_FIRST_PASSWORD_DAYS : undefined;
  }
}

import { Audit, conflict, Database, found, SettingsService, type Actor } from '#platform';
import { STAFF } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { AccountAccess } from '../accounts/account-access';
import { AccountLetters } from '../accounts/account-letters';
import { PasswordCheck } from '../accounts/password-check';
import { User } from '../accounts/user.entity';
import { USER_NOT_FOUND } from '../users/user-search';
import { SecondFactor } from './second-factor.entity';
import { SecondStep } from './second-step';
import type { StaffRuleChange } from './two-factor.schemas';

@Injectable()
export class TwoFactorAdminService {
  constructor(
    private readonly db: Database,
    private readonly step: SecondStep,
    private readonly password: PasswordCheck,
    private readonly access: AccountAccess,
    private readonly letters: AccountLetters,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async staffRule() {
    const not_enrolled = await this.db.sql<{ id: number; name: string }>(
      `SELECT users.id, name FROM users JOIN managers ON managers.user_id = users.id
       WHERE active AND roles && $1
         AND NOT EXISTS (SELECT FROM second_factors WHERE user_id = users.id AND enabled_at IS NOT NULL)
       ORDER BY name, users.id`,
      [STAFF],
    );
    return { required: (await this.settings.centre()).staff_need_second_factor, not_enrolled };
  }

  async setStaffRule(actor: Actor, { required, current_password }: StaffRuleChange) {
    await this.password.approve(actor, current_password, async () => {
      if (required && !(await this.step.factorOf(actor.user_id))) {
        throw conflict('enrol_first', 'Сначала включите двухэтапный вход себе: это делается в меню профиля.');
      }
      await this.audit.update(actor, await this.settings.centre(), { staff_need_second_factor: required });
    });
    return this.staffRule();
  }

  async reset(actor: Actor, userId: number, password: string): Promise<void> {
    found(await this.db.repo(User).findOneBy({ id: userId }), USER_NOT_FOUND);
    if (userId === actor.user_id) {
      throw conflict('own_account', 'Свой двухэтапный вход выключают в меню профиля, с кодом.');
    }
    await this.password.require(actor, password);
    await this.remove(actor, userId);
  }

  /** For the command line, where the only admin has no colleague to ask. */
  async resetByLogin(login: string): Promise<void> {
    const user = await this.db.repo(User).findOneBy({ login: login.toLowerCase() });
    await this.remove(null, found(user, `Пользователя с логином «${login}» нет.`).id);
  }

  /** The lost phone may be signed in, so all the account's sessions end. */
  private remove(actor: Actor | null, userId: number): Promise<void> {
    return this.db.transaction(async () => {
      const user = await this.db.lock(User, userId);
      const factor = await this.step.factorOf(userId);
      if (!factor) throw conflict('two_factor_off', 'У этого пользователя двухэтапный вход не включён.');
      await this.db.repo(SecondFactor).delete(factor.id);
      await this.access.shutOut([userId]);
      await this.audit.record(actor, 'two_factor_reset', user);
      await this.letters.warn(
        user,
        'Двухэтапный вход сброшен',
        'Администратор отключил вход с кодом. Войдите по паролю и настройте приложение заново.',
      );
    });
  }
}

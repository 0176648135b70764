import {
  AppError,
  Audit,
  Clock,
  Database,
  DAY,
  invalid,
  Log,
  MINUTE,
  ROW_LOCK,
  Throttle,
  Vault,
  type Limits,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { AccountLetters } from '../accounts/account-letters';
import { Actors } from '../accounts/actors';
import { User } from '../accounts/user.entity';
import { isAppCode, stepOf, withoutRecoveryCode } from './codes';
import { SecondFactor } from './second-factor.entity';

const QUARTER = 15 * MINUTE;

/** Six digits can be guessed, so all addresses share the count. */
const appCodeLimits = ({ id }: SecondFactor): Limits => [
  { key: `app code ${id}`, max: 5, windowMs: QUARTER },
  { key: `app codes in a day ${id}`, max: 20, windowMs: DAY },
];

/** A recovery code cannot, so a stranger's tries never close this way to the owner. */
const recoveryCodeLimits = ({ id }: SecondFactor, ip: string): Limits => [
  { key: `recovery code ${id} from ${ip}`, max: 5, windowMs: QUARTER },
];

const CODE_NEEDED = 'Введите код из приложения или резервный код.';

const wrongCode = () =>
  invalid('otp', 'wrong_otp', 'Код не подошёл или уже использован. Дождитесь нового и проверьте время на телефоне.');

/** Takes the code of an authenticator app, or a recovery code. Call it outside any transaction, or a miss is not counted. */
@Injectable()
export class SecondStep {
  constructor(
    private readonly db: Database,
    private readonly throttle: Throttle,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly actors: Actors,
    private readonly letters: AccountLetters,
    private readonly audit: Audit,
    private readonly log: Log,
  ) {}

  async factorOf(userId: number): Promise<SecondFactor | undefined> {
    return (await this.db.find(SecondFactor, 'user_id = $1 AND enabled_at IS NOT NULL', [userId]))[0];
  }

  /** For every way in, once the first proof is found good and before it is spent. */
  async demand(userId: number, otp: string | null | undefined, ip: string): Promise<void> {
    const factor = await this.factorOf(userId);
    if (!factor) return;
    if (!otp) throw new AppError(401, 'otp_required', CODE_NEEDED, { otp: [CODE_NEEDED] });
    await this.approve(factor, otp, ip, () => Promise.resolve());
  }

  /** Spends the code together with the work that it approves. */
  async approve<Result>(
    seen: SecondFactor,
    otp: string,
    ip: string,
    work: (factor: SecondFactor, user: User) => Promise<Result>,
  ): Promise<Result> {
    const limits = isAppCode(otp) ? appCodeLimits(seen) : recoveryCodeLimits(seen, ip);
    const outcome = await this.throttle.countFailure(limits, async () => {
      const user = await this.db.lock(User, seen.user_id);
      const factor = await this.db.repo(SecondFactor).findOne({ where: { id: seen.id }, lock: { mode: ROW_LOCK } });
      if (!factor) return null;
      const isSpent = isAppCode(otp)
        ? await this.spendAppCode(factor, otp)
        : await this.spendRecoveryCode(factor, user, otp, ip);
      return isSpent ? { result: await work(factor, user) } : null;
    });
    this.log.info('second step', { user_id: seen.user_id, ip, by_app: isAppCode(otp), passed: outcome !== null });
    if (!outcome) throw wrongCode();
    return outcome.result;
  }

  private async spendAppCode(factor: SecondFactor, code: string): Promise<boolean> {
    const last_step = stepOf(code, this.vault.open(factor.sealed_secret), this.clock.now(), factor.last_step);
    if (last_step === null) return false;
    await this.db.update(factor, { last_step });
    return true;
  }

  private async spendRecoveryCode(factor: SecondFactor, user: User, code: string, ip: string): Promise<boolean> {
    const recovery_hashes = await withoutRecoveryCode(factor.recovery_hashes, code);
    if (!recovery_hashes) return false;
    await this.db.update(factor, { recovery_hashes });
    const owner = await this.actors.ofUser(user.id);
    await this.audit.record(owner && { ...owner, ip }, 'recovery_code_used', user);
    await this.letters.warn(user, 'Использован резервный код', `Осталось кодов: ${recovery_hashes.length}.`);
    return true;
  }
}

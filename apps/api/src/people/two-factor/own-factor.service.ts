import {
  Audit,
  Clock,
  Config,
  conflict,
  Database,
  Every,
  HOUR,
  later,
  MINUTE,
  SessionStore,
  SettingsService,
  Vault,
  type Actor,
} from '#platform';
import { hasRole, STAFF } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, MoreThan } from 'typeorm';
import { AccountLetters } from '../accounts/account-letters';
import { PasswordCheck } from '../accounts/password-check';
import type { User } from '../accounts/user.entity';
import { enrolmentUri, newRecoveryCodes, newSecret } from './codes';
import { SecondFactor } from './second-factor.entity';
import { SecondStep } from './second-step';
import type { BothFactors } from './two-factor.schemas';

/** Time enough to install an app. */
const ENROLMENT_MS = 30 * MINUTE;

const alreadyOn = () => conflict('two_factor_on', 'Двухэтапный вход уже включён.');

/** What an owner does with their second factor. */
@Injectable()
export class OwnFactorService {
  constructor(
    private readonly db: Database,
    private readonly step: SecondStep,
    private readonly password: PasswordCheck,
    private readonly sessions: SessionStore,
    private readonly letters: AccountLetters,
    private readonly settings: SettingsService,
    private readonly vault: Vault,
    private readonly audit: Audit,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async state(actor: Actor) {
    const factor = await this.step.factorOf(actor.user_id);
    return {
      enabled_at: factor?.enabled_at ?? null,
      required: hasRole(actor, STAFF) && (await this.settings.centre()).staff_need_second_factor,
      recovery_codes_left: factor?.recovery_hashes.length ?? 0,
    };
  }

  /** Replaces an enrolment that was left unfinished. */
  async begin(actor: Actor, password: string) {
    const secret = newSecret();
    const login = await this.password.approve(actor, password, async ({ id: user_id, login }) => {
      if (await this.step.factorOf(user_id)) throw alreadyOn();
      await this.db.repo(SecondFactor).delete({ user_id });
      await this.db.insert(SecondFactor, { user_id, sealed_secret: this.vault.seal(secret), recovery_hashes: [] });
      return login;
    });
    // The centre's Russian name would make the code too dense to scan.
    const uri = enrolmentUri(secret, new URL(this.config.publicUrl).hostname, login);
    const { toDataURL } = await import('qrcode');
    return { secret, uri, qr_code: await toDataURL(uri, { errorCorrectionLevel: 'L', scale: 6 }) };
  }

  /** The other sessions were opened without the second step, so they end. */
  async confirm(actor: Actor, sessionId: string, otp: string, ip: string) {
    const begun = await this.db
      .repo(SecondFactor)
      .findOneBy({ user_id: actor.user_id, enabled_at: IsNull(), created_at: MoreThan(this.enrolmentCutOff()) });
    if (!begun) throw conflict('no_enrolment', 'Настройка не начата, устарела или уже закончена. Начните её заново.');
    return this.step.approve(begun, otp, ip, async (factor, user) => {
      if (factor.enabled_at) throw alreadyOn();
      await this.db.update(factor, { enabled_at: this.clock.now() });
      await this.sessions.endOthers(user.id, sessionId);
      await this.audit.record(actor, 'two_factor_enabled', user);
      await this.letters.warn(user, 'Двухэтапный вход включён', 'Теперь при входе нужен ещё и код из приложения.');
      return this.issueRecoveryCodes(factor);
    });
  }

  renewRecoveryCodes(actor: Actor, proof: BothFactors, ip: string) {
    return this.withBothFactors(actor, proof, ip, async (factor, user) => {
      await this.audit.record(actor, 'recovery_codes_renewed', user);
      await this.letters.warn(user, 'Выпущены новые резервные коды', 'Прежние коды больше не действуют.');
      return this.issueRecoveryCodes(factor);
    });
  }

  /** Open to staff who must have one too: this is how they move to a new phone. */
  disable(actor: Actor, sessionId: string, proof: BothFactors, ip: string): Promise<void> {
    return this.withBothFactors(actor, proof, ip, async (factor, user) => {
      await this.db.repo(SecondFactor).delete(factor.id);
      await this.sessions.endOthers(user.id, sessionId);
      await this.audit.record(actor, 'two_factor_disabled', user);
      await this.letters.warn(user, 'Двухэтапный вход выключен', 'Код из приложения при входе больше не нужен.');
    });
  }

  @Every(HOUR, 'purge-unfinished-enrolments')
  async purgeUnfinished(): Promise<void> {
    await this.db.repo(SecondFactor).delete({ enabled_at: IsNull(), created_at: LessThan(this.enrolmentCutOff()) });
  }

  private async withBothFactors<Result>(
    actor: Actor,
    { current_password, otp }: BothFactors,
    ip: string,
    work: (factor: SecondFactor, user: User) => Promise<Result>,
  ): Promise<Result> {
    const factor = await this.step.factorOf(actor.user_id);
    if (!factor) throw conflict('two_factor_off', 'Двухэтапный вход не включён.');
    await this.password.require(actor, current_password);
    return this.step.approve(factor, otp, ip, work);
  }

  private async issueRecoveryCodes(factor: SecondFactor) {
    const { codes, hashes } = await newRecoveryCodes();
    await this.db.update(factor, { recovery_hashes: hashes });
    return { recovery_codes: codes };
  }

  private enrolmentCutOff(): Date {
    return later(this.clock.now(), -ENROLMENT_MS);
  }
}

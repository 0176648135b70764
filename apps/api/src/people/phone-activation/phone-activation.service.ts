import { Audit, conflict, Database, SettingsService, Sms, Throttle, type Actor, type Visitor } from '#platform';
import { Injectable } from '@nestjs/common';
import { smsLimits } from '../accounts/account-limits';
import { User } from '../accounts/user.entity';
import type { AccountLink } from '../one-time/account-link.entity';
import { AccountLinks } from '../one-time/account-links';
import { OneTimeCodes } from '../one-time/one-time-codes';

/** A code sent to one number must not confirm the next. */
const subjectOf = ({ user_id, contact }: AccountLink) => `phone ${user_id} ${contact}`;

@Injectable()
export class PhoneActivationService {
  constructor(
    private readonly db: Database,
    private readonly links: AccountLinks,
    private readonly codes: OneTimeCodes,
    private readonly sms: Sms,
    private readonly throttle: Throttle,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async begin({ user_id }: Actor) {
    const user = await this.db.repo(User).findOneByOrFail({ id: user_id });
    if (!user.phone) throw conflict('no_phone', 'В учётной записи не указан телефон.');
    if (user.phone_confirmed) throw conflict('already_confirmed', 'Телефон уже подтверждён.');
    return { signed_email: (await this.links.issue('phone_activation', user, user.phone)).token };
  }

  async sendCode(signedEmail: string, { ip }: Visitor) {
    const link = await this.links.open('phone_activation', signedEmail);
    await this.throttle.spend(smsLimits(link.user_id, link.contact, ip));
    const { name } = await this.settings.centre();
    await this.db.transaction(async () => {
      const text = `Код подтверждения: ${await this.codes.issue(subjectOf(link))}. ${name}`;
      await this.sms.send({ to: link.contact, subject: 'Код подтверждения', text });
    });
    return { phone_ending: link.contact.slice(-4) };
  }

  async approve(signedEmail: string, code: string): Promise<void> {
    const link = await this.links.open('phone_activation', signedEmail);
    await this.codes.redeem(subjectOf(link), code, async () => {
      const { user } = await this.links.spend('phone_activation', signedEmail);
      await this.db.update(user, { phone_confirmed: true });
      await this.audit.record(null, 'phone_confirmed', user);
    });
  }
}

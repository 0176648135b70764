import { Clock, conflict, Database, SettingsService, Throttle, type Actor, type Visitor } from '#platform';
import { Injectable } from '@nestjs/common';
import { AccountAccess } from '../accounts/account-access';
import { AccountLetters } from '../accounts/account-letters';
import { registrationLimits } from '../accounts/account-limits';
import { AccountsService } from '../accounts/accounts.service';
import { User } from '../accounts/user.entity';
import type { Company } from '../companies/company.entity';
import { AccountLinks } from '../one-time/account-links';
import { OneTimeCodes } from '../one-time/one-time-codes';
import { consentText } from './consent-text';
import { Consent } from './consent.entity';
import { RegisteredCompanies } from './registered-companies';
import { alreadyRegisteredLetter, claimLetter, codeLetter, welcomeLetter } from './registration-letters';
import type { Registration, RegistrationApproval } from './registration.schemas';

interface Pending {
  form: Registration;
  consent: Visitor & { version: string; text: string; given_at: string };
}

const subjectOf = (email: string) => `registration ${email}`;

@Injectable()
export class RegistrationService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountsService,
    private readonly companies: RegisteredCompanies,
    private readonly access: AccountAccess,
    private readonly codes: OneTimeCodes,
    private readonly links: AccountLinks,
    private readonly letters: AccountLetters,
    private readonly throttle: Throttle,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async consent() {
    return consentText(await this.settings.centre());
  }

  /** Only the letter tells whether the address already has an account: the work and the answer are the same. */
  async start(form: Registration, visitor: Visitor): Promise<void> {
    const consent = { ...(await this.consent()), ...visitor, given_at: this.clock.now().toISOString() };
    if (form.consent_version !== consent.version) {
      throw conflict('consent_outdated', 'Текст согласия изменился. Обновите страницу и прочитайте его снова.');
    }
    await this.throttle.spend(registrationLimits(form.email, visitor.ip));
    await this.db.transaction(async () => {
      const owner = await this.db.repo(User).findOneBy({ email: form.email, email_confirmed: true });
      const code = await this.codes.issue(subjectOf(form.email), { form, consent } satisfies Pending);
      await this.letters.send(form.email, owner ? alreadyRegisteredLetter(owner) : codeLetter(code));
    });
  }

  approve({ email, code, password }: RegistrationApproval, visitor: Visitor): Promise<Actor> {
    return this.codes.redeem(subjectOf(email), code, async ({ form, consent }: Pending) => {
      const customers = await this.companies.lockByInn(form.inn);
      // An ИНН is public, so knowing one opens nothing.
      const company = customers.length === 0 ? await this.companies.create(form) : undefined;
      const account = { name: form.name, email, phone: form.phone, password, company_id: company?.id };
      const user = await this.accounts.create(null, { ...account, roles: ['client'] });
      const claim = company ? {} : { claimed_inn: form.inn, claimed_company_name: form.company_name };
      await this.db.update(user, { email_confirmed: true, ...claim });
      await this.db.insert(Consent, { ...consent, user_id: user.id, given_at: new Date(consent.given_at) });
      await this.announce(user, email, customers);
      return this.access.admit(user, visitor);
    });
  }

  private async announce(user: User, email: string, claimed: Company[]): Promise<void> {
    const phoneLink = user.phone ? await this.links.issue('phone_activation', user, user.phone) : null;
    await this.letters.send(email, welcomeLetter(user, phoneLink));
    for (const company of claimed) {
      if (company.manager) await this.letters.notify(company.manager.user, claimLetter(user, company));
    }
  }
}

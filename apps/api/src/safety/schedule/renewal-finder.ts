import { pricesHidden } from '#catalog';
import { Database, SettingsService, type Actor } from '#platform';
import { addDays, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Assessor, type Employer, type Selection } from '../admission/assessor';
import { Offers } from '../requirements/offers';
import { renewalRows } from '../standings/renewal-rows';
import { StandingRefresher } from '../standings/standing-refresher';
import type { StoredRenewal } from '../standings/standing.entity';
import { coursePicker, renewalsOf, scheduledOn, type Offer } from './renewals';
import { StoredRenewals } from './stored-renewals';

export interface Scan extends Pick<Selection, 'set_id' | 'learner_ids'> {
  days: number;
}

export interface PersonalRenewal extends StoredRenewal {
  /** The last valid day, or today for what is not held. */
  day: IsoDate;
  course?: Offer;
  company: Employer;
  /** Null with no course to order, or where prices are hidden from the actor. */
  price: number | null;
}

/** What people lack or will lack within some days, by name. */
@Injectable()
export class RenewalFinder {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
    private readonly assessor: Assessor,
    private readonly refresher: StandingRefresher,
    private readonly renewals: StoredRenewals,
    private readonly offers: Offers,
  ) {}

  /** It sees what the caller's transaction has changed. */
  async afresh(actor: Actor, companies: Employer[], { days, ...selection }: Scan): Promise<PersonalRenewal[]> {
    const today = await this.settings.today();
    const [until, scheduledOf, pick] = [
      addDays(today, days),
      scheduledOn(today),
      coursePicker(await this.offers.courses()),
    ];
    const people = await this.assessor.assess(
      actor,
      companies.map(({ id }) => id),
      selection,
    );
    const rows = people.flatMap((assessment) =>
      renewalRows(
        assessment.person,
        renewalsOf(scheduledOf(assessment), today, pick).filter(({ day }) => day <= until),
      ),
    );
    return this.described(actor, companies, rows, today);
  }

  /** The same for all of the companies' people, from the stored renewals. */
  async stored(actor: Actor, companies: Employer[], days: number): Promise<PersonalRenewal[]> {
    const companyIds = companies.map(({ id }) => id);
    await this.refresher.refresh(companyIds);
    const today = await this.settings.today();
    const rows = await this.renewals.upTo({ actor, companyIds, today }, addDays(today, days));
    return this.described(actor, companies, rows, today);
  }

  private async described(actor: Actor, companies: Employer[], rows: StoredRenewal[], today: IsoDate) {
    const byId = new Map(companies.map((company) => [company.id, company]));
    const courses = new Map<number | null, Offer>((await this.offers.courses()).map((course) => [course.id, course]));
    const priceOf = await this.prices(actor, [...byId.keys()]);
    return rows.flatMap((row) => {
      const [company, course] = [byId.get(row.company_id), courses.get(row.course_id)];
      const price = priceOf(row.company_id, course);
      return company ? [Object.assign(row, { day: row.due_on ?? today, course, company, price })] : [];
    });
  }

  private async prices(actor: Actor, companyIds: number[]) {
    const rows = await this.db.sql<{ id: number; own: Record<number, number> | null }>(
      `SELECT company.id, (SELECT jsonb_object_agg(course_id, price) FROM company_prices WHERE company_id = company.id) AS own
       FROM companies company WHERE company.id = ANY($1) AND NOT ${pricesHidden(actor, 'company.id')}`,
      [companyIds],
    );
    const shown = new Map(rows.map(({ id, own }) => [id, own ?? {}]));
    return (companyId: number, course?: Offer) => {
      const own = shown.get(companyId);
      return own && course ? (own[course.id] ?? course.price) : null;
    };
  }
}

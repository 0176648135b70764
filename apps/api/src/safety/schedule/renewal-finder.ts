import { pricesHidden } from '#catalog';
import { Database, SettingsService, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Assessor, type Employer, type Selection } from '../admission/assessor';
import { Offers } from '../requirements/offers';
import { coursePicker, renewalsOf, scheduledOn, type Offer, type Renewal } from './renewals';

export interface PersonalRenewal extends Renewal {
  learner_id: number;
  company: Employer;
  /** Null with no course to order, or where prices are hidden from the actor. */
  price: number | null;
}

/** Works renewals out afresh, for orders, which must see their own transaction. */
@Injectable()
export class RenewalFinder {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
    private readonly assessor: Assessor,
    private readonly offers: Offers,
  ) {}

  async find(actor: Actor, companies: Employer[], selection: Omit<Selection, 'date'> = {}) {
    const today = await this.settings.today();
    const pick = coursePicker(await this.offers.courses());
    const scheduledOf = scheduledOn(today);
    const byId = new Map(companies.map((company) => [company.id, company]));
    const priceOf = await this.prices(actor, [...byId.keys()]);
    const renewals: PersonalRenewal[] = [];
    for (const assessment of await this.assessor.assess(actor, [...byId.keys()], selection)) {
      const { id: learner_id, company_id } = assessment.person;
      const company = byId.get(company_id);
      if (!company) continue;
      for (const { standing, day, course } of renewalsOf(scheduledOf(assessment), today, pick))
        renewals.push({ standing, day, course, learner_id, company, price: priceOf(company_id, course) });
    }
    return renewals;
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

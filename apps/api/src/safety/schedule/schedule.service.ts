import { totalOf } from '#orders';
import { invalid, mapPage, pageFrom, SettingsService, type Actor, type PageQuery } from '#platform';
import { addDays, addMonths, foldText, fullName, yearOf, type IsoDate, type RequirementKind } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Assessor, type Employer } from '../admission/assessor';
import { subjectOf } from '../admission/rules/dossier';
import { Offers } from '../requirements/offers';
import { SubjectTitles } from '../requirements/subject-titles';
import { StandingRefresher } from '../standings/standing-refresher';
import { occurrences, type Offer } from './renewals';
import type { PeriodQuery, RenewalsQuery, ScheduleQuery, ScheduleTopic } from './schedule.schemas';
import { StoredRenewals, type Audience, type Bunch, type Round } from './stored-renewals';
import { courseTotals, groupedBy, placesIn } from './totals';

const YEARS_AHEAD = 5;

const TOPICS: Partial<Record<RequirementKind, ScheduleTopic>> = {
  training: 'training',
  introductory_briefing: 'briefings',
  workplace_briefing: 'briefings',
  fire_briefing: 'briefings',
};
const topicOf = ({ kind }: Bunch) => TOPICS[kind] ?? 'other';

type CourseOf = (id: number | null) => Offer | undefined;

/** Those of the twelve months from `start`. */
function roundsFrom<Each extends Bunch>(bunches: Each[], start: IsoDate, courseOf: CourseOf) {
  const end = addMonths(start, 12);
  return bunches.flatMap((bunch) => {
    const course = courseOf(bunch.course_id);
    return occurrences(bunch.day, bunch.kind, course, end)
      .filter((day) => day >= start)
      .map((round_on) => ({ round_on, course, ...bunch }));
  });
}

/** The rounds of the days that a page touches, and how many entries of those days come before the page. */
function roundsOfPage(rounds: Round[], { page, per_page }: PageQuery) {
  const days = groupedBy(rounds, ({ round_on }) => round_on).sort(([a], [b]) => (a.round_on < b.round_on ? -1 : 1));
  const touched: Round[] = [];
  let [offset, taken] = [(page - 1) * per_page, 0];
  for (const day of days) {
    if (taken >= offset + per_page) break;
    const places = placesIn(day);
    if (taken === 0 && places <= offset) offset -= places;
    else {
      touched.push(...day);
      taken += places;
    }
  }
  return { touched, offset };
}

/** When each requirement falls due, and what it will cost at today's prices. */
@Injectable()
export class ScheduleService {
  constructor(
    private readonly settings: SettingsService,
    private readonly assessor: Assessor,
    private readonly refresher: StandingRefresher,
    private readonly renewals: StoredRenewals,
    private readonly offers: Offers,
    private readonly titles: SubjectTitles,
  ) {}

  async list(actor: Actor, filters: ScheduleQuery) {
    const { month = '', topic, search, page, per_page } = filters;
    const start = await this.startOf(filters);
    const { audience, courseOf, nameOf } = await this.prepare(
      actor,
      await this.assessor.companies(actor, filters),
      search,
    );
    const rounds = roundsFrom(await this.renewals.byDay(audience, addMonths(start, 12)), start, courseOf).filter(
      (round) => round.round_on.startsWith(month) && (!topic || topicOf(round) === topic),
    );
    const { touched, offset } = roundsOfPage(rounds, filters);
    const entries = touched.length > 0 ? await this.renewals.entries(audience, touched, offset, per_page) : [];
    const titleOf = await this.titles.of(entries.map(({ key }) => subjectOf(key)));
    const items = entries.map((entry, index) => {
      const { company_id, position, department, kind, course_id, price } = entry;
      const isLaterRound = entry.round_on > entry.day;
      return {
        id: (page - 1) * per_page + index + 1,
        learner_id: entry.id,
        name: fullName(entry),
        position,
        department,
        company_id,
        company_name: nameOf(company_id),
        kind,
        title: courseOf(course_id)?.name ?? titleOf(subjectOf(entry.key)).short_title,
        day: entry.round_on,
        status: isLaterRound ? null : entry.status,
        course_id,
        price,
        order: isLaterRound ? null : entry.open_order,
      };
    });
    return { items, total: placesIn(rounds), page, per_page };
  }

  async byMonth(actor: Actor, period: PeriodQuery) {
    const start = await this.startOf(period);
    const year = period.year ?? yearOf(start) + 1;
    const { audience, courseOf } = await this.prepare(actor, await this.assessor.companies(actor, period));
    const bunches = await this.renewals.byMonth(audience, `${year + 1}-01-01`);
    const rounds = roundsFrom(bunches, start, courseOf);
    const isToPay = ({ round_on, day, is_ordered }: (typeof rounds)[number]) => round_on > day || !is_ordered;

    const items = Array.from({ length: 12 }, (_, index) => {
      const month = addMonths(start, index).slice(0, 7);
      const due = rounds.filter(({ round_on }) => round_on.startsWith(month));
      const counts = { training: 0, briefings: 0, other: 0 };
      for (const round of due) counts[topicOf(round)] += round.places;
      return { month, ...counts, amount: totalOf(courseTotals(due.filter(isToPay))) };
    });

    const toPay = roundsFrom(bunches, `${year}-01-01`, courseOf).filter(
      (round) => topicOf(round) === 'training' && isToPay(round),
    );
    const courses = courseTotals(toPay);
    const unpriced_count = placesIn(toPay.filter(({ course }) => !course));
    return { items, budget: { year, amount: totalOf(courses), courses, unpriced_count } };
  }

  /** The courses that companies will soon need and have not ordered, the largest sale first. */
  async toSell(actor: Actor, filters: RenewalsQuery) {
    const companies = (await this.assessor.companies(actor, {})).filter(
      ({ name, manager_id }) =>
        foldText(name).includes(foldText(filters.search ?? '')) && manager_id === (filters.manager_id ?? manager_id),
    );
    const { audience, courseOf, nameOf } = await this.prepare(actor, companies);
    const until = addDays(audience.today, filters.days);
    const page = pageFrom(await this.renewals.sales(audience, until), filters);
    const companyIds = page.items.map(({ company_id }) => company_id);
    const lines = await this.renewals.saleLines({ ...audience, companyIds }, until);
    return mapPage(page, ({ company_id: id, ...sale }) => {
      const own = lines.filter(({ company_id }) => company_id === id);
      const courses = courseTotals(own.map((line) => ({ course: courseOf(line.course_id), ...line })));
      return { id, name: nameOf(id), ...sale, amount: totalOf(courses), courses };
    });
  }

  private async prepare(actor: Actor, companies: Employer[], search?: string) {
    const names = new Map(companies.map(({ id, name }) => [id, name]));
    const companyIds = [...names.keys()];
    await this.refresher.refresh(companyIds);
    const courses = new Map<number | null, Offer>((await this.offers.courses()).map((course) => [course.id, course]));
    const audience: Audience = { actor, companyIds, search, today: await this.settings.today() };
    const courseOf: CourseOf = (id) => courses.get(id);
    return { audience, courseOf, nameOf: (id: number) => names.get(id) ?? '' };
  }

  private async startOf({ year }: PeriodQuery): Promise<IsoDate> {
    const today = await this.settings.today();
    if (year === undefined) return `${today.slice(0, 7)}-01`;
    const [first, last] = [yearOf(today), yearOf(today) + YEARS_AHEAD];
    if (year < first || year > last)
      throw invalid('year', 'year_out_of_range', `График строится на годы с ${first} по ${last}.`);
    return `${year}-01-01`;
  }
}

import { BasketService, BidsService, totalOf } from '#orders';
import { inDepartments, Learner, Scope } from '#people';
import { conflict, Database, notFound, type Actor } from '#platform';
import { fullName, type BriefingKind } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Assessor, type Employer } from '../admission/assessor';
import { subjectOf } from '../admission/rules/dossier';
import { BriefingPlanner, BriefingSession, type Briefing } from '../briefings';
import { EduSet } from '../edu-sets/edu-set.entity';
import { MET_BY_BRIEFING, Offers, requirementMetBy } from '../requirements/offers';
import { SubjectTitles } from '../requirements/subject-titles';
import { RenewalFinder, type PersonalRenewal, type Scan } from './renewal-finder';
import type { OrderQuery } from './schedule.schemas';
import { courseTotals, groupedBy } from './totals';

interface Wanted extends PersonalRenewal {
  briefing?: Briefing;
  briefingKind?: BriefingKind;
}

const learnerIds = (wanted: Wanted[]) => wanted.map(({ learner_id }) => learner_id);

const counted = (names: string[]) =>
  groupedBy(names, (name) => name).map((same) => ({ name: same[0], count: same.length }));

/** The programme that the requirement names, else the company's own, else the centre's. */
function withBriefing(renewal: PersonalRenewal, programmes: Briefing[]): Wanted {
  const { kind, status, briefing_id } = renewal;
  if (!MET_BY_BRIEFING.includes(kind)) return renewal;
  const isRepeat = kind !== 'introductory_briefing' && status !== 'missing';
  const fitting = programmes.filter(
    (programme) =>
      requirementMetBy(programme) === kind &&
      (isRepeat || programme.kind !== 'repeat') &&
      (programme.company_id ?? renewal.company.id) === renewal.company.id,
  );
  const briefing = fitting.find(({ id }) => id === briefing_id) ?? fitting[0];
  return Object.assign(renewal, { briefing, briefingKind: isRepeat ? 'repeat' : briefing?.kind } as const);
}

/** Turns what people lack, or will soon lack, into draft bids and briefing sessions. */
@Injectable()
export class RenewalOrders {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly assessor: Assessor,
    private readonly finder: RenewalFinder,
    private readonly offers: Offers,
    private readonly titles: SubjectTitles,
    private readonly bids: BidsService,
    private readonly basket: BasketService,
    private readonly planner: BriefingPlanner,
  ) {}

  async preview(actor: Actor, request: OrderQuery) {
    const companies = await this.assessor.customer(actor, request);
    const due =
      request.set_id || request.learner_id
        ? await this.finder.afresh(actor, companies, scanOf(request))
        : await this.finder.stored(actor, companies, request.days);
    return (await this.plan(companies, due)).summary;
  }

  async order(actor: Actor, request: OrderQuery) {
    return this.place(actor, await this.assessor.customer(actor, request), scanOf(request), 'По матрице допуска');
  }

  async startSet(actor: Actor, set_id: number, learner_ids?: number[]) {
    const { company_id, name } = await this.scope.get(actor, EduSet, set_id);
    if (learner_ids) await this.requireWorking(actor, company_id, learner_ids);
    const companies = await this.assessor.companies(actor, { company_id });
    return this.place(actor, companies, { set_id, learner_ids, days: 0 }, `По набору «${name}»`);
  }

  private place(actor: Actor, companies: Employer[], scan: Scan, origin: string) {
    return this.db.transaction(async () => {
      // A second click waits here, and then finds everything on order.
      const ids = companies.map(({ id }) => id).sort((a, b) => a - b);
      await this.db.lockNames(ids.map((id) => `renewals:${id}`));
      const { wanted, summary } = await this.plan(companies, await this.finder.afresh(actor, companies, scan));
      const bids = await this.draftBids(actor, wanted, origin);
      return { ...summary, bids, session_ids: await this.planSessions(actor, wanted) };
    });
  }

  private async plan(companies: Employer[], due: PersonalRenewal[]) {
    const programmes = await this.offers.briefings(companies.map(({ id }) => id));
    const wanted = due.filter(({ open_order }) => !open_order).map((renewal) => withBriefing(renewal, programmes));
    const manual = wanted.filter(({ course, briefing }) => !course && !briefing).map(({ key }) => subjectOf(key));
    const titleOf = await this.titles.of(manual);
    const courses = courseTotals(wanted.map(({ course, price }) => ({ course, places: 1, amount: price })));
    const summary = {
      courses,
      amount: totalOf(courses),
      briefings: counted(wanted.flatMap(({ briefing }) => briefing?.name ?? [])),
      manual: counted(manual.map((subject) => titleOf(subject).short_title)),
      on_order_count: due.length - wanted.length,
      draft_bid_ids: await this.draftsOf(due),
    };
    return { wanted, summary };
  }

  private async draftsOf(due: PersonalRenewal[]): Promise<number[]> {
    const drafted = due.flatMap(({ open_order }) => (open_order?.is_draft ? [open_order] : []));
    const idsOf = (wanted: string) => drafted.filter(({ source }) => source === wanted).map(({ id }) => id);
    const sessions = await this.db.repo(BriefingSession).findBy({ id: Any(idsOf('briefing')) });
    return [...new Set([...idsOf('bid'), ...sessions.flatMap(({ bid_id }) => bid_id ?? [])])];
  }

  private async draftBids(actor: Actor, wanted: Wanted[], origin: string) {
    const bids = [];
    const places = wanted.filter(({ course }) => course);
    for (const ofCompany of groupedBy(places, ({ company }) => company.id)) {
      const [{ company }] = ofCompany;
      const { id } = await this.bids.create(actor, { company_id: company.id, course_ids: [] }, origin);
      for (const line of groupedBy(ofCompany, ({ course }) => course)) {
        if (line[0].course) await this.basket.addLearners(actor, id, line[0].course.id, learnerIds(line));
      }
      bids.push({ id, company_name: company.name });
    }
    return bids;
  }

  /** Those who are due in the same month are briefed together, by the day of the first. */
  private async planSessions(actor: Actor, wanted: Wanted[]): Promise<number[]> {
    const ids = [];
    const crews = groupedBy(wanted, ({ company, briefing, briefingKind, day }) =>
      [company.id, briefing?.id, briefingKind, day.slice(0, 7)].join(),
    );
    for (const crew of crews) {
      const [{ company, briefing, briefingKind: kind, day: first }] = crew;
      if (!briefing) continue;
      const due_on = crew.reduce((earliest, { day }) => (day < earliest ? day : earliest), first);
      const plan = { company_id: company.id, briefing_id: briefing.id, kind, due_on, learner_ids: learnerIds(crew) };
      ids.push((await this.planner.plan(actor, plan)).id);
    }
    return ids;
  }

  private async requireWorking(actor: Actor, company_id: number, ids: number[]): Promise<void> {
    const learners = await this.scope
      .query(actor, Learner, 'learner')
      .andWhere({ company_id, id: Any(ids) })
      .andWhere(inDepartments('learner.id'))
      .getMany();
    if (learners.length < new Set(ids).size) throw notFound('Сотрудник не найден в компании этого набора.');
    const dismissed = learners.find((learner) => learner.dismissed_on);
    if (dismissed) throw conflict('learner_dismissed', `${fullName(dismissed)} больше не работает в компании.`);
  }
}

const scanOf = ({ days, set_id, learner_id }: OrderQuery): Scan => ({
  days,
  set_id,
  learner_ids: learner_id ? [learner_id] : undefined,
});

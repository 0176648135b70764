import { BasketLine, BasketService, Bid, BidEvent, BidsService, CheckoutService } from '#orders';
import { Scope } from '#people';
import { Audit, conflict, Database, forbidden, invalid, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { EduGroupsService } from '../edu-groups/edu-groups.service';
import { requirePeriod } from '../edu-groups/group-guards';
import { Planner } from '../scheduling/planner';
import type { Period } from '../scheduling/timetable';
import { FailedList } from './failed-list';
import type { NewRetake } from './retake.schemas';

/** A retake is a bid of its own, so it has its own group, dates and protocol, and the failure stays on record. */
@Injectable()
export class RetakesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly failed: FailedList,
    private readonly planner: Planner,
    private readonly bids: BidsService,
    private readonly basket: BasketService,
    private readonly checkout: CheckoutService,
    private readonly groups: EduGroupsService,
    private readonly audit: Audit,
  ) {}

  /** With `learnerIds`, for those people alone. */
  async propose(actor: Actor, groupId: number, learnerIds?: number[]) {
    const group = await this.scope.get(actor, EduGroup, groupId, { course: true, bid: true, company: true });
    const waiting = await this.failed.learners(actor, [groupId], true);
    const learners = waiting.filter(({ id }) => learnerIds?.includes(id) ?? true);
    if (waiting.length === 0) throw conflict('nobody_to_retake', 'В этой группе никто не ждёт пересдачи.');
    if (learnerIds && learners.length < new Set(learnerIds).size)
      throw invalid('learner_ids', 'not_failed', 'Пересдача нужна не всем выбранным слушателям. Обновите страницу.');
    const learner_ids = learners.map(({ id }) => id);
    const isInHouse = group.bid.free_education && group.company.free_education;
    return {
      ...(await this.planner.periodAfter(groupId, { hours: group.course.hours, learner_ids })),
      group,
      learners,
      learner_ids,
      isInHouse,
      retake_by: learners.flatMap(({ retake_by }) => retake_by ?? []).sort()[0] ?? null,
      can_be_free: can(actor, 'scheduleGroups') || (isInHouse && !can(actor, 'manageBids')),
    };
  }

  start(actor: Actor, input: NewRetake) {
    return this.db.transaction(async () => {
      await this.db.lockName(`retakes of group ${input.edu_group_id}`);
      const { group, learner_ids, isInHouse, ...proposal } = await this.propose(
        actor,
        input.edu_group_id,
        input.learner_ids,
      );
      const isFree = input.free ?? proposal.can_be_free;
      if (isFree && !proposal.can_be_free) throw forbidden('Бесплатную пересдачу назначает учебный центр.');
      const { company_id, course_id } = group;
      const origin = `Пересдача по заявке № ${group.bid_id}`;
      const draft = isFree ? null : await this.draftOf(actor, origin, course_id, isInHouse);
      const { id: bid_id } =
        draft ?? (await this.bids.create(actor, { company_id, course_ids: [], free: isInHouse }, origin));
      await this.basket.addLearners(actor, bid_id, course_id, learner_ids);
      await this.audit.record(actor, 'retake_ordered', group, { bid_id, learner_ids, free: isFree });
      if (!isFree) return { bid_id, edu_group_id: null };

      // Checkout keeps a price that is already frozen.
      await this.db.repo(BasketLine).update({ bid_id }, { price: 0 });
      const { delivery, postal_address } = group.bid;
      await this.checkout.register(actor, bid_id, { delivery, postal_address, comment: origin });
      const { id } = await this.groups.ofBid(actor, bid_id, course_id);
      await this.groups.setDates(actor, id, await this.datesOf(actor, id, input, proposal));
      return { bid_id, edu_group_id: id };
    });
  }

  /** A second click leads to the same draft, until that is checked out or cancelled. */
  private draftOf(actor: Actor, origin: string, course_id: number, free_education: boolean): Promise<Bid | null> {
    return this.scope
      .query(actor, Bid, 'bid')
      .innerJoin(BidEvent, 'event', `event.bid_id = bid.id AND event.kind = 'created' AND event.detail = :origin`, {
        origin,
      })
      .innerJoin(BasketLine, 'line', 'line.bid_id = bid.id AND line.course_id = :course_id', { course_id })
      .andWhere({ status: 'draft', free_education })
      .getOne();
  }

  private async datesOf(actor: Actor, groupId: number, given: Partial<Period>, proposed: Period): Promise<Period> {
    const start_date = given.start_date ?? proposed.start_date;
    const end_date = given.end_date ?? (await this.planner.periodFrom(actor, [groupId], start_date)).end_date;
    requirePeriod({ start_date, end_date });
    return { start_date, end_date };
  }
}

import { BasketPlace, BasketService, Bid, LinePriceChanging } from '#orders';
import { LearnersService, Scope, type ManyLearnerChanges } from '#people';
import { Audit, conflict, Database, notFound, On, ROW_LOCK, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { requireAdminOnceOver, requireEditable } from '../edu-groups/group-guards';

/** A group's people are the named places of its bid's line, so the bid follows every change made here. */
@Injectable()
export class GroupEdits {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly basket: BasketService,
    private readonly learners: LearnersService,
    private readonly audit: Audit,
  ) {}

  setLock(actor: Actor, id: number, lock: boolean): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, id);
      requireAdminOnceOver(actor, group);
      if (group.lock === lock) return;
      await this.db.update(group, { lock });
      await this.audit.record(actor, lock ? 'locked' : 'unlocked', group);
    });
  }

  /** The place stays paid for and becomes vacant. */
  remove(actor: Actor, id: number, learner_id: number): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.lockWithBid(actor, id);
      await this.basket.removeLearner(actor, group.bid_id, group.course_id, learner_id);
      await this.audit.record(actor, 'learner_removed', group, { learner_id });
    });
  }

  swap(actor: Actor, id: number, from_id: number, to_id: number): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.lockWithBid(actor, id);
      if ((await this.countPlaced(group, [to_id])) > 0)
        throw conflict('already_in_group', 'Этот сотрудник уже есть в группе.');
      await this.basket.swapLearner(actor, group.bid_id, group.course_id, from_id, to_id);
      await this.audit.record(actor, 'learner_swapped', group, { from_id, to_id });
    });
  }

  /** Papers that are already issued keep what they say. */
  editDetails(actor: Actor, id: number, changes: ManyLearnerChanges) {
    return this.db.transaction(async () => {
      const group = await this.scope.get(actor, EduGroup, id);
      requireEditable(actor, group);
      const ids = [...new Set(changes.learners.map((learner) => learner.id))];
      if ((await this.countPlaced(group, ids)) < ids.length) throw notFound('Не все эти слушатели есть в группе.');
      return this.learners.updateMany(actor, changes);
    });
  }

  @On(LinePriceChanging)
  async guardPrice({ actor, bid, course_id }: LinePriceChanging): Promise<void> {
    const where = { bid_id: bid.id, course_id };
    for (const group of await this.db.repo(EduGroup).find({ where, lock: { mode: ROW_LOCK } }))
      requireEditable(actor, group);
  }

  private async lockWithBid(actor: Actor, id: number): Promise<EduGroup> {
    await this.scope.lock(actor, Bid, (await this.scope.get(actor, EduGroup, id)).bid_id);
    const group = await this.scope.lock(actor, EduGroup, id);
    requireEditable(actor, group);
    return group;
  }

  private countPlaced({ bid_id, course_id }: EduGroup, learnerIds: number[]): Promise<number> {
    return this.db.repo(BasketPlace).countBy({ line: { bid_id, course_id }, learner_id: Any(learnerIds) });
  }
}

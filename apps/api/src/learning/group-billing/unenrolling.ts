import { BidSuspending, PlacesCancelling } from '#orders';
import { conflict, Database, On, refuseIfInUse, ROW_LOCK } from '#platform';
import { fullName } from '@dopusk/ru';
import { Learner } from '#people';
import { Injectable } from '@nestjs/common';
import { Any, type FindOptionsWhere } from 'typeorm';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { requireAdminOnceOver, requireUnlocked } from '../edu-groups/group-guards';
import { GroupLifecycle } from '../edu-groups/group-lifecycle';
import { Enrollment } from '../enrollments/enrollment.entity';
import { hasStarted } from '../enrollments/has-started';

/** Groups give up the people whose places or payment are gone, as long as no training is lost by it. */
@Injectable()
export class Unenrolling {
  constructor(
    private readonly db: Database,
    private readonly lifecycle: GroupLifecycle,
  ) {}

  @On(PlacesCancelling)
  async dropPlaces({ bid, actor, course_id, learner_ids, isWholeLine }: PlacesCancelling): Promise<void> {
    for (const group of await this.lockGroups({ bid_id: bid.id, course_id })) {
      if (learner_ids.length > 0) requireAdminOnceOver(actor, group);
      requireUnlocked(group);
      const where = { edu_group_id: group.id, learner_id: Any(learner_ids) };
      const enrollments = await this.db
        .repo(Enrollment)
        .find({ where, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
      const started = enrollments.find(hasStarted);
      if (started) {
        const name = fullName(await this.db.repo(Learner).findOneByOrFail({ id: started.learner_id }));
        throw conflict('learner_started', `${name} уже учится, поэтому это место нельзя отменить.`);
      }
      await this.db
        .repo(Enrollment)
        .delete(where)
        .catch(refuseIfInUse('learner_started', 'Один из выбранных слушателей уже учится, его место нельзя отменить.'));
      if (isWholeLine) await this.lifecycle.drop(group);
      else await this.lifecycle.refreshStatus(group);
    }
  }

  /** Once a group has dates, its people have their logins and may be at work. */
  @On(BidSuspending)
  async suspend(event: BidSuspending): Promise<void> {
    const groups = await this.lockGroups({ bid_id: event.bid.id });
    const where = { edu_group_id: Any(groups.map(({ id }) => id)) };
    const enrollments = await this.db.repo(Enrollment).find({ where, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
    if (groups.some((group) => group.start_date) || enrollments.some(hasStarted)) {
      event.inUse = true;
      return;
    }
    await this.db.repo(Enrollment).delete(where);
    for (const group of groups) await this.lifecycle.refreshStatus(group);
  }

  private lockGroups(where: FindOptionsWhere<EduGroup>): Promise<EduGroup[]> {
    return this.db.repo(EduGroup).find({ where, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
  }
}

import { BasketLine, BasketPlace, Bid, BidCancelled, BidCleared, BidCompleted, BidRegistered } from '#orders';
import { conflict, Database, Every, MINUTE, On, refuseIfInUse, ROW_LOCK, SettingsService } from '#platform';
import { Injectable } from '@nestjs/common';
import { LessThan, LessThanOrEqual } from 'typeorm';
import { Enrollment } from '../enrollments/enrollment.entity';
import { EduGroup } from './edu-group.entity';
import { Flow } from './flow.entity';
import { GroupRoster, HAS_LEFT } from './group-roster';
import { groupStatus, isOver } from './group-status';

/** Groups follow their bid and the calendar by themselves. */
@Injectable()
export class GroupLifecycle {
  constructor(
    private readonly db: Database,
    private readonly roster: GroupRoster,
    private readonly settings: SettingsService,
  ) {}

  @On(BidRegistered)
  async openGroups({ bid }: BidRegistered): Promise<void> {
    for (const { course_id } of await this.db
      .repo(BasketLine)
      .find({ where: { bid_id: bid.id }, order: { id: 'ASC' } })) {
      const flow = await this.db.insert(Flow, { course_id });
      await this.db.insert(EduGroup, { bid_id: bid.id, course_id, company_id: bid.company_id, flow_id: flow.id });
    }
  }

  @On(BidCleared)
  async enroll({ bid }: BidCleared): Promise<void> {
    for (const group of await this.groupsOf(bid)) {
      const places = await this.db.repo(BasketPlace).findBy({ line: { bid_id: bid.id, course_id: group.course_id } });
      await this.db.insertMany(
        Enrollment,
        places.map(({ learner_id }) => ({ edu_group_id: group.id, company_id: group.company_id, learner_id })),
      );
      await this.refreshStatus(group);
    }
  }

  @On(BidCancelled)
  async dropGroups({ bid }: BidCancelled): Promise<void> {
    const groups = await this.db
      .repo(EduGroup)
      .find({ where: { bid_id: bid.id }, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
    // By course, as each takes its course's lock on flows.
    for (const group of groups.toSorted((a, b) => a.course_id - b.course_id)) {
      if (group.status !== 'empty')
        throw conflict('training_started', 'Слушатели уже зачислены, поэтому заявку нельзя отменить.');
      await this.drop(group);
    }
  }

  /** For a locked group with nobody enrolled. */
  async drop({ id, flow_id, course_id }: EduGroup): Promise<void> {
    await this.db.lockName(`flows of course ${course_id}`);
    await this.db
      .repo(EduGroup)
      .delete(id)
      .catch(
        refuseIfInUse(
          'group_has_papers',
          'Курс нельзя отменить целиком: к его группе приложены сканы или в ней выдана справка. Сканы можно удалить.',
        ),
      );
    if (!(await this.db.repo(EduGroup).existsBy({ flow_id }))) await this.db.repo(Flow).delete(flow_id);
  }

  /** A new result needs its papers, so the group returns to the centre's working lists. */
  async reopen(group: EduGroup): Promise<void> {
    await this.db.update(group, { handed_over: false });
    await this.refreshStatus(group);
  }

  /** A delivered group leaves those lists, where its results would then never get their papers. */
  async awaitsPapers({ id: edu_group_id, papers_pending }: EduGroup): Promise<boolean> {
    const owed = this.db
      .query(Enrollment, 'enrollment')
      .andWhere({ edu_group_id, recorded: false })
      .andWhere(`(enrollment.attempts_used > 0 OR enrollment.checked_on IS NOT NULL) AND NOT (${HAS_LEFT})`);
    return papers_pending || owed.getExists();
  }

  @On(BidCompleted)
  async requireTrainingOver({ bid }: BidCompleted): Promise<void> {
    const running = (await this.groupsOf(bid)).find((group) => !isOver(group.status));
    if (running) throw conflict('training_not_over', `Обучение по курсу «${running.course.name}» ещё не закончено.`);
  }

  @Every(MINUTE, 'advance-groups')
  async advanceByDate(): Promise<void> {
    const today = await this.settings.today();
    const due = await this.db.repo(EduGroup).findBy([
      { status: 'planned', start_date: LessThanOrEqual(today) },
      { status: 'inprogress', end_date: LessThan(today) },
    ]);
    for (const { id } of due)
      await this.db.transaction(async () => this.refreshStatus(await this.db.lock(EduGroup, id)));
  }

  /** Call it after any change to a locked group or its enrollments. */
  async refreshStatus(group: EduGroup): Promise<void> {
    const { learners_count, recorded_count } = (await this.roster.count([group]))(group);
    const byPost = await this.db.repo(Bid).existsBy({ id: group.bid_id, delivery: 'post' });
    const facts = { ...group, byPost, enrolled: learners_count, recorded: recorded_count };
    await this.db.update(group, { status: groupStatus(facts, await this.settings.today()) });
  }

  private groupsOf(bid: Bid): Promise<EduGroup[]> {
    return this.db
      .repo(EduGroup)
      .find({ where: { bid_id: bid.id }, relations: { course: true }, order: { id: 'ASC' } });
  }
}

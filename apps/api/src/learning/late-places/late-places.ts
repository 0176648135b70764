import { BidDeliveryChanged, OrderLetters, PlaceFreed, PlacesFilled } from '#orders';
import { conflict, Database, On, ROW_LOCK, SettingsService } from '#platform';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { CredentialsService } from '../credentials/credentials.service';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { requireAdminOnceOver, requireEditable, requireUnlocked } from '../edu-groups/group-guards';
import { GroupLifecycle } from '../edu-groups/group-lifecycle';
import { Enrollment } from '../enrollments/enrollment.entity';
import { hasStarted } from '../enrollments/has-started';

const lock = { mode: ROW_LOCK } as const;

/** Groups follow what changes in a bid after its checkout. */
@Injectable()
export class LatePlaces {
  constructor(
    private readonly db: Database,
    private readonly lifecycle: GroupLifecycle,
    private readonly credentials: CredentialsService,
    private readonly letters: OrderLetters,
    private readonly settings: SettingsService,
  ) {}

  /** In a bid that is not cleared yet, its payment will enroll them with the rest. */
  @On(PlacesFilled)
  async enroll({ bid, actor, course_id, learner_ids }: PlacesFilled): Promise<void> {
    const group = await this.db.repo(EduGroup).findOneOrFail({ where: { bid_id: bid.id, course_id }, lock });
    const today = await this.settings.today();
    // Early papers for all the others do not finish a group that still has both days and a place to fill.
    if (group.handed_over || (group.end_date && group.end_date < today)) requireAdminOnceOver(actor, group);
    requireUnlocked(group);
    if (bid.payment_status !== 'paid' && !bid.on_credit && group.status === 'empty') return;
    await this.db.insertMany(
      Enrollment,
      learner_ids.map((learner_id) => ({ edu_group_id: group.id, company_id: group.company_id, learner_id })),
    );
    // The newcomers' papers are yet to be made, so the group returns to the centre's working lists.
    await this.db.update(group, { handed_over: false });
    await this.lifecycle.refreshStatus(group);
    if (group.start_date) await this.credentials.send(actor, group.id, learner_ids);
    if (group.end_date && group.end_date < today) {
      await this.letters.toManager(group.company_id, {
        subject: `Заявка № ${bid.id}: нужно продлить обучение`,
        text: `На свободные места записаны слушатели, а сроки группы истекли ${formatDate(group.end_date)}. Пока администратор их не продлит, тест закрыт.`,
        path: pathTo('bid', { bid_id: bid.id }),
      });
    }
  }

  @On(PlaceFreed)
  async withdraw({ bid, actor, course_id, learner_id }: PlaceFreed): Promise<void> {
    const group = await this.db.repo(EduGroup).findOneOrFail({ where: { bid_id: bid.id, course_id }, lock });
    requireEditable(actor, group);
    const enrollment = await this.db.repo(Enrollment).findOne({ where: { edu_group_id: group.id, learner_id }, lock });
    if (!enrollment) return;
    if (hasStarted(enrollment))
      throw conflict('learner_started', 'Слушатель уже начал обучение, его место освободить нельзя.');
    await this.db.repo(Enrollment).delete(enrollment.id);
    await this.lifecycle.refreshStatus(group);
  }

  @On(BidDeliveryChanged)
  async refreshStatuses({ bid }: BidDeliveryChanged): Promise<void> {
    for (const group of await this.db.repo(EduGroup).find({ where: { bid_id: bid.id }, order: { id: 'ASC' }, lock }))
      await this.lifecycle.refreshStatus(group);
  }
}

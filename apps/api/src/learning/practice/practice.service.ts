import { Course } from '#catalog';
import { Scope } from '#people';
import { Audit, conflict, Database, invalid, SettingsService, type Actor } from '#platform';
import { formatDate, fullName, listNames, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Completion } from '../attempts/completion';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { EduGroupsService } from '../edu-groups/edu-groups.service';
import { requireAdminOnceOver } from '../edu-groups/group-guards';
import { GroupLifecycle } from '../edu-groups/group-lifecycle';
import { Enrollment } from '../enrollments/enrollment.entity';
import { lockEnrollments } from '../enrollments/lock-enrollments';
import type { PracticeMark } from './practice.schemas';

/** In-person practice, which п. 66 of Decree 2464 does not let anyone pass at a distance. */
@Injectable()
export class PracticeService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly groups: EduGroupsService,
    private readonly lifecycle: GroupLifecycle,
    private readonly completion: Completion,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  /** All or nothing. Those who already stand as asked are left alone. */
  mark(actor: Actor, groupId: number, { learner_ids, passed, date }: PracticeMark) {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, groupId);
      await this.groups.requireScheduler(actor, group, 'Практику этой группы отмечает учебный центр.');
      if (!(await this.db.repo(Course).existsBy({ id: group.course_id, needs_practice: true }))) {
        throw conflict('no_practice', 'В этом курсе нет очной практики.');
      }
      const practice_passed_on = passed ? await this.checkedDate(group, date) : null;
      const enrollments = await lockEnrollments(this.db, group.id, learner_ids);
      const changing = enrollments.filter((enrollment) => (enrollment.practice_passed_on !== null) !== passed);
      const recorded = changing.filter((enrollment) => enrollment.recorded).map(({ learner }) => fullName(learner));
      if (recorded.length > 0) {
        throw conflict(
          'already_recorded',
          `Результат уже в протоколе, отметку изменить нельзя: ${listNames(recorded)}.`,
        );
      }
      // Practice is often held after the last day, so a first mark may come late.
      if (!passed && changing.length > 0) requireAdminOnceOver(actor, group);
      for (const enrollment of changing) {
        await this.db.update(enrollment, { practice_passed_on });
        if (passed) await this.completion.settle(enrollment);
        else if (enrollment.status === 'passed')
          await this.db.update(enrollment, { status: 'studying', checked_on: enrollment.theory_passed_on });
      }
      if (changing.some(({ status }) => status === 'passed')) await this.lifecycle.reopen(group);
      const entries = changing.map(({ id }) => ({ id, details: { practice_passed_on } }));
      await this.audit.recordEach(actor, passed ? 'practice_passed' : 'practice_withdrawn', Enrollment, entries);
      return { changed: changing.length };
    });
  }

  private async checkedDate({ start_date }: EduGroup, given: IsoDate | undefined): Promise<IsoDate> {
    if (!start_date) throw conflict('no_dates', 'Сначала назначьте группе даты обучения.');
    const today = await this.settings.today();
    const date = given ?? today;
    if (date > today) throw invalid('date', 'date_in_future', 'Эта дата ещё не наступила.');
    if (date < start_date)
      throw invalid(
        'date',
        'before_training',
        `Практика не может быть раньше начала обучения, ${formatDate(start_date)}.`,
      );
    return date;
  }
}

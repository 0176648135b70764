import { Scope } from '#people';
import { Audit, conflict, Database, Events, invalid, SettingsService, type Actor } from '#platform';
import { dateInZone, formatDate, formatPeriod, fullName, type IsoDate } from '@dopusk/ru';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Attempt } from '../attempts/attempt.entity';
import { Completion } from '../attempts/completion';
import { ResultsService } from '../attempts/results.service';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { EduGroupsService } from '../edu-groups/edu-groups.service';
import { requireAdminOnceOver } from '../edu-groups/group-guards';
import { GroupLifecycle } from '../edu-groups/group-lifecycle';
import { Enrollment } from '../enrollments/enrollment.entity';
import { lockEnrollments } from '../enrollments/lock-enrollments';
import type { InPersonCheck } from './in-person.schemas';
import { ResultReached } from '../attempts/result.events';

type Entry = InPersonCheck['results'][number];

/** A check held face to face stands in place of the test. Attempts made online stay on record as they are. */
@Injectable()
export class InPersonResults {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly groups: EduGroupsService,
    private readonly results: ResultsService,
    private readonly completion: Completion,
    private readonly lifecycle: GroupLifecycle,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
    private readonly events: Events,
  ) {}

  /** All or nothing. */
  enter(actor: Actor, groupId: number, check: InPersonCheck): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, groupId);
      await this.groups.requireScheduler(actor, group, 'Результаты этой группы вносит учебный центр.');
      // An in-house group has no admin behind it, so its company may enter a first result after the last day.
      if (can(actor, 'scheduleGroups')) requireAdminOnceOver(actor, group);
      const date = check.date ?? (await this.settings.today());
      if (check.results.some(({ passed }) => passed !== null)) await this.checkDate(group, date);
      const entries = new Map(check.results.map((entry) => [entry.learner_id, entry]));
      for (const enrollment of await lockEnrollments(this.db, group.id, [...entries.keys()])) {
        const entry = entries.get(enrollment.learner_id);
        if (enrollment.in_person && !enrollment.recorded) requireAdminOnceOver(actor, group);
        if (entry) await this.write(actor, enrollment, entry, date);
      }
      await this.lifecycle.reopen(group);
    });
  }

  private async checkDate({ start_date, end_date }: EduGroup, date: IsoDate): Promise<void> {
    if (!start_date || !end_date) throw conflict('no_dates', 'Сначала назначьте группе даты обучения.');
    if (date > (await this.settings.today())) throw invalid('date', 'date_in_future', 'Эта дата ещё не наступила.');
    if (date < start_date || date > end_date)
      throw invalid(
        'date',
        'outside_training',
        `Проверку проводят в даты обучения: ${formatPeriod(start_date, end_date)}.`,
      );
  }

  private async write(actor: Actor, enrollment: Enrollment, { passed, score = null }: Entry, date: IsoDate) {
    const name = fullName(enrollment.learner);
    if (enrollment.recorded) throw conflict('already_recorded', `${name}: результат уже в протоколе.`);
    if (await this.results.openAttempt(enrollment)) throw conflict('attempt_open', `${name} сейчас проходит тест.`);
    if (!enrollment.in_person && (passed === null || enrollment.status !== 'studying' || enrollment.theory_passed_on)) {
      throw conflict(
        passed === null ? 'not_in_person' : 'result_stands',
        passed === null ? `${name}: очный результат не вносили.` : `${name}: итог уже есть, его дал тест в системе.`,
      );
    }
    const online = await this.onlineResult(enrollment);
    if (passed === null) {
      await this.db.update(enrollment, { ...online, status: 'studying', theory_passed_on: null, in_person: false });
      return this.audit.record(actor, 'in_person_result_withdrawn', enrollment);
    }
    if (online.checked_on && date < online.checked_on)
      throw invalid(
        'date',
        'before_attempt',
        `${name}: есть более поздняя попытка теста, ${formatDate(online.checked_on)}.`,
      );
    await this.db.update(enrollment, {
      in_person: true,
      status: passed ? 'studying' : 'failed',
      score,
      checked_on: date,
      theory_passed_on: passed ? date : null,
    });
    if (!passed) await this.events.emit(new ResultReached(enrollment));
    await this.completion.settle(enrollment);
    await this.audit.record(actor, 'in_person_result_entered', enrollment, { passed, score, date });
  }

  private async onlineResult({ id }: Enrollment) {
    const last = await this.db.repo(Attempt).findOne({ where: { enrollment_id: id }, order: { number: 'DESC' } });
    if (!last?.finished_at) return { score: null, checked_on: null };
    return { score: last.score, checked_on: dateInZone(last.finished_at, await this.settings.timeZone()) };
  }
}

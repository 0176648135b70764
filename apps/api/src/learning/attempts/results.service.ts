import {
  Audit,
  Clock,
  Database,
  Events,
  Every,
  later,
  ROW_LOCK,
  SECOND,
  SessionStore,
  SettingsService,
} from '#platform';
import { dateInZone } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, LessThanOrEqual } from 'typeorm';
import type { EduGroup } from '../edu-groups/edu-group.entity';
import { Enrollment } from '../enrollments/enrollment.entity';
import { Attempt, AttemptAnswer, IS_OPEN } from './attempt.entity';
import { CLASS_GRACE_MS, Completion } from './completion';
import { grade, isAnsweredRight } from './exam';
import { ResultReached } from './result.events';

/** Turns attempts into results. Every change to an attempt is made under its enrollment's lock. */
@Injectable()
export class ResultsService {
  constructor(
    private readonly db: Database,
    private readonly completion: Completion,
    private readonly sessions: SessionStore,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** The attempt that is still running, if any. An overdue one is graded here and now. */
  async openAttempt(enrollment: Enrollment): Promise<Attempt | null> {
    if (enrollment.attempts_used === 0) return null;
    const [attempt = null] = await this.db.find(Attempt, `enrollment_id = $1 AND ${IS_OPEN}`, [enrollment.id]);
    if (!attempt || attempt.deadline_at > this.clock.now()) return attempt;
    await this.close(enrollment, attempt, attempt.deadline_at);
    return null;
  }

  async close(enrollment: Enrollment, attempt: Attempt, finished_at: Date): Promise<void> {
    const answers = await this.db.find(AttemptAnswer, 'attempt_id = $1', [attempt.id]);
    const result = grade(attempt.questions, answers, attempt.pass_percent);
    const missed = attempt.questions.filter((question) => !isAnsweredRight(question, answers));
    await this.db.update(attempt, {
      ...result,
      finished_at,
      asked_bank_ids: attempt.questions.map(({ bank_question_id }) => bank_question_id),
      missed_bank_ids: missed.map(({ bank_question_id }) => bank_question_id),
    });

    const checked_on = dateInZone(finished_at, await this.settings.timeZone());
    await this.db.update(enrollment, {
      status: !result.passed && attempt.is_last ? 'failed' : 'studying',
      score: result.score,
      checked_on,
      theory_passed_on: result.passed ? checked_on : undefined,
    });
    if (enrollment.status === 'failed') await this.events.emit(new ResultReached(enrollment));
    await this.completion.settle(enrollment);
    await this.sessions.endClassSessionsAt(enrollment.id, later(finished_at, CLASS_GRACE_MS));
    await this.audit.record(null, 'graded', attempt, result);
  }

  @Every(15 * SECOND, 'close-overdue-attempts')
  async closeOverdue(): Promise<void> {
    const overdue = await this.db.repo(Attempt).find({
      select: { enrollment_id: true },
      where: { finished_at: IsNull(), deadline_at: LessThanOrEqual(this.clock.now()) },
    });
    for (const { enrollment_id } of overdue) {
      await this.db.transaction(async () => this.openAttempt(await this.db.lock(Enrollment, enrollment_id)));
    }
  }

  /**
   * Locks and returns the final results that no protocol has yet, with their learners.
   * With `closeRetries`, or once the group's dates are over, a failed test is final even with attempts left.
   * One who has passed the theory and awaits practice has no result yet.
   */
  async unrecorded(group: EduGroup, closeRetries: boolean): Promise<Enrollment[]> {
    const enrollments = await this.db
      .repo(Enrollment)
      .find({ where: { edu_group_id: group.id, recorded: false }, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
    const noRetries = closeRetries || (group.end_date !== null && group.end_date < (await this.settings.today()));
    for (const enrollment of enrollments.filter(
      ({ status, attempts_used }) => status === 'studying' && attempts_used > 0,
    )) {
      const isTesting = await this.openAttempt(enrollment);
      if (noRetries && !isTesting && enrollment.status === 'studying' && !enrollment.theory_passed_on) {
        await this.db.update(enrollment, { status: 'failed' });
        await this.events.emit(new ResultReached(enrollment));
      }
    }
    return this.db.repo(Enrollment).find({
      where: { id: Any(enrollments.filter(({ status }) => status !== 'studying').map(({ id }) => id)) },
      relations: { learner: true },
      order: { learner: { last_name: 'ASC', first_name: 'ASC', middle_name: 'ASC' }, id: 'ASC' },
    });
  }

  async markRecorded(enrollments: Enrollment[]): Promise<void> {
    await this.db.repo(Enrollment).update({ id: Any(enrollments.map(({ id }) => id)) }, { recorded: true });
  }
}

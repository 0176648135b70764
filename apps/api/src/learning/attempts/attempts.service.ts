import { Question } from '#catalog';
import { Scope } from '#people';
import { Clock, conflict, Database, invalid, later, MINUTE, SettingsService, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import type { Enrollment } from '../enrollments/enrollment.entity';
import { ownEnrollment, type GroupKey } from '../enrollments/own-enrollments';
import { Attempt, AttemptAnswer } from './attempt.entity';
import type { AnswersToSave, Finishing, GivenAnswer } from './attempt.schemas';
import { drawQuestions, fitsQuestions } from './exam';
import { ResultsService } from './results.service';
import { testGate } from './test-gate';

function resultOf({ finished_at, passed, score, right_count, questions, ...attempt }: Attempt) {
  if (finished_at === null || passed === null || score === null || right_count === null) return undefined;
  return { ...attempt, finished_at, passed, score, right_count, question_count: questions.length };
}

/** The server owns an attempt: its questions, its deadline and its grade. */
@Injectable()
export class AttemptsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly results: ResultsService,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  standing(actor: Actor, groupId: number) {
    return this.withAttempt(actor, { id: groupId }, async (enrollment, open) => ({
      enrollment,
      test: testGate(enrollment, enrollment.group, await this.settings.today()),
      open_attempt: open && (await this.describe(open)),
      results: await this.resultsOf(enrollment),
    }));
  }

  /** Starting again while an attempt is open returns that attempt. */
  start(actor: Actor, groupId: number) {
    return this.withAttempt(actor, { id: groupId }, async (enrollment, open) =>
      this.describe(open ?? (await this.draw(actor, enrollment))),
    );
  }

  saveAnswers(actor: Actor, groupId: number, { attempt_id, answers }: AnswersToSave): Promise<void> {
    return this.withAttempt(actor, { id: groupId }, async (_, open) => {
      if (open?.id !== attempt_id) throw conflict('attempt_closed', 'Попытка уже завершена, этот ответ не учтён.');
      await this.store(open, answers);
    });
  }

  /** Grades once; finishing again, or after the deadline, returns the result that already stands. */
  finish(actor: Actor, key: GroupKey, { attempt_id, answers }: Finishing) {
    return this.withAttempt(actor, key, async (enrollment, open) => {
      if (open && open.id === (attempt_id ?? open.id)) {
        await this.store(open, answers);
        await this.results.close(enrollment, open, this.clock.now());
      }
      const result = (await this.resultsOf(enrollment)).findLast(({ id }) => id === (attempt_id ?? id));
      if (!result) throw conflict('no_attempt', 'Сначала начните тест.');
      return result;
    });
  }

  private withAttempt<Result>(
    actor: Actor,
    key: GroupKey,
    work: (enrollment: Enrollment, open: Attempt | null) => Promise<Result>,
  ): Promise<Result> {
    return this.db.transaction(async () => {
      const enrollment = await ownEnrollment(this.scope, actor, key, { lock: true });
      return work(enrollment, await this.results.openAttempt(enrollment));
    });
  }

  private async draw({ ip, user_agent }: Actor, enrollment: Enrollment): Promise<Attempt> {
    const gate = testGate(enrollment, enrollment.group, await this.settings.today());
    if (!gate.available) throw conflict(`test_${gate.reason}`, gate.message);
    const { course } = enrollment.group;
    const bank = await this.db.repo(Question).findBy({ course_id: course.id });
    await this.db.update(enrollment, { attempts_used: enrollment.attempts_used + 1 });
    return this.db.insert(Attempt, {
      enrollment_id: enrollment.id,
      number: enrollment.attempts_used,
      questions: drawQuestions(bank, course.test_question_count, (bound) => randomInt(bound)),
      pass_percent: course.test_pass_percent,
      deadline_at: later(this.clock.now(), course.test_minutes * MINUTE),
      ip,
      user_agent,
    });
  }

  private async store(attempt: Attempt, answers: GivenAnswer[]): Promise<void> {
    if (!answers.every((answer) => fitsQuestions(answer, attempt.questions))) {
      throw invalid('answers', 'answer_mismatch', 'Ответ не подходит к вопросам этой попытки. Обновите страницу.');
    }
    await this.db.sql(
      `INSERT INTO attempt_answers (attempt_id, question_id, answer_ids, seq)
       SELECT DISTINCT ON (question_id) $1::int, question_id, answer_ids, seq
       FROM jsonb_to_recordset($2) AS given (question_id int, answer_ids int[], seq int) ORDER BY question_id, seq DESC
       ON CONFLICT (attempt_id, question_id) DO UPDATE SET answer_ids = excluded.answer_ids, seq = excluded.seq
       WHERE excluded.seq > attempt_answers.seq`,
      [attempt.id, JSON.stringify(answers)],
    );
  }

  private async describe(attempt: Attempt) {
    const answers = await this.db
      .repo(AttemptAnswer)
      .find({ where: { attempt_id: attempt.id }, order: { question_id: 'ASC' } });
    return { ...attempt, answers, remaining_ms: attempt.deadline_at.getTime() - this.clock.now().getTime() };
  }

  private async resultsOf({ id }: Enrollment) {
    const attempts = await this.db.repo(Attempt).find({ where: { enrollment_id: id }, order: { number: 'ASC' } });
    return attempts.flatMap((attempt) => resultOf(attempt) ?? []);
  }
}

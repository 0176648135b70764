import { CoursesService, type Material } from '#catalog';
import { Clock, conflict, Database, later, MINUTE, SessionStore, SettingsService, type Actor } from '#platform';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { Enrollment } from '../enrollments/enrollment.entity';
import { ownEnrollment, type GroupKey } from '../enrollments/own-enrollments';
import { AttemptAnswers } from './attempt-answers';
import { ranOutOfTime, resultOf } from './attempt-result';
import { Attempt, type AttemptAnswer } from './attempt.entity';
import type { AnswersToSave, Finishing, Starting } from './attempt.schemas';
import { CLASS_GRACE_MS, Completion } from './completion';
import { isAnsweredRight } from './exam';
import { QuestionBank } from './question-bank';
import { ResultsService } from './results.service';
import { testGate } from './test-gate';

const MAX_OTHER_DEVICES = 20;

/** The server owns an attempt: its questions, its deadline and its grade. */
@Injectable()
export class AttemptsService {
  constructor(
    private readonly db: Database,
    private readonly courses: CoursesService,
    private readonly bank: QuestionBank,
    private readonly answers: AttemptAnswers,
    private readonly results: ResultsService,
    private readonly completion: Completion,
    private readonly sessions: SessionStore,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  standing(actor: Actor, groupId: number) {
    return this.withAttempt(actor, { id: groupId }, async (enrollment, open) => {
      if (open) await this.noteDevice(actor, open);
      else await this.completion.settle(enrollment);
      const attempts = await this.attemptsOf(enrollment);
      const last = attempts.at(-1);
      const contents = await this.courses.contents(enrollment.group.course_id);
      return {
        enrollment,
        contents,
        test: await this.gateOf(enrollment, contents, last),
        open_attempt: open && this.describe(open, await this.answers.of(open)),
        results: attempts.flatMap((attempt) => resultOf(attempt) ?? []),
        to_revise: last && !open && last.score !== 100 ? await this.mistakesIn(last) : [],
      };
    });
  }

  /** Starting again while an attempt is open returns that attempt. */
  start(actor: Actor, groupId: number, starting: Starting = {}) {
    return this.withAttempt(actor, { id: groupId }, async (enrollment, open) => {
      if (!open) return this.describe(await this.draw(actor, enrollment, starting), []);
      await this.noteDevice(actor, open);
      return this.describe(open, await this.answers.of(open));
    });
  }

  async saveAnswers(actor: Actor, groupId: number, { attempt_id, answers }: AnswersToSave): Promise<void> {
    if (await this.answers.storeIfRoutine(actor, groupId, { attempt_id, answers })) return;
    await this.withAttempt(actor, { id: groupId }, async (_, open) => {
      if (open?.id !== attempt_id) throw conflict('attempt_closed', 'Попытка уже завершена, этот ответ не учтён.');
      await this.noteDevice(actor, open);
      await this.answers.store(open, answers);
    });
  }

  /** Grades once; finishing again, or after the deadline, returns the result that already stands. */
  finish(actor: Actor, key: GroupKey, { attempt_id, answers }: Finishing) {
    return this.withAttempt(actor, key, async (enrollment, open) => {
      const isMeant = ({ id }: Attempt) => id === (attempt_id ?? id);
      if (open && isMeant(open)) {
        await this.noteDevice(actor, open);
        await this.answers.store(open, answers);
        await this.results.close(enrollment, open, this.clock.now());
      }
      const attempt = open && isMeant(open) ? open : (await this.attemptsOf(enrollment)).findLast(isMeant);
      if (attempt && ranOutOfTime(attempt)) await this.answers.noteLate(attempt, answers);
      const result = attempt && resultOf(attempt);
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
      const enrollment = await ownEnrollment(this.db, actor, key, { lock: true });
      return work(enrollment, await this.results.openAttempt(enrollment));
    });
  }

  private async gateOf(enrollment: Enrollment, contents: Pick<Material, 'id' | 'title' | 'kind'>[], last?: Attempt) {
    const { course } = enrollment.group;
    const today = await this.settings.today();
    const modules = contents.filter(({ kind }) => kind === 'scorm');
    const until = last?.finished_at ? later(last.finished_at, course.test_pause_minutes * MINUTE) : undefined;
    return testGate(enrollment, enrollment.group, today, {
      isDismissed: enrollment.learner.dismissed_on !== null,
      hasNoTest: course.test_question_count === 0,
      opensAfterDays: course.test_opens_after_days,
      materialsLeft: modules.filter(({ id }) => !enrollment.read_material_ids.includes(id)).map(({ title }) => title),
      pause: until && { until, leftMs: until.getTime() - this.clock.now().getTime() },
    });
  }

  private async draw(actor: Actor, enrollment: Enrollment, { identity_confirmed }: Starting): Promise<Attempt> {
    const { course } = enrollment.group;
    const last = (await this.attemptsOf(enrollment)).at(-1);
    const gate = await this.gateOf(enrollment, await this.courses.contents(course.id), last);
    if (!gate.available) throw conflict(`test_${gate.reason}`, gate.message);
    await this.db.update(enrollment, { attempts_used: enrollment.attempts_used + 1 });
    const deadline_at = later(this.clock.now(), course.test_minutes * MINUTE);
    await this.sessions.endClassSessionsAt(enrollment.id, later(deadline_at, CLASS_GRACE_MS));
    return this.db.insert(Attempt, {
      enrollment_id: enrollment.id,
      number: enrollment.attempts_used,
      is_last: enrollment.attempts_used >= course.test_attempts,
      questions: await this.bank.draw(course),
      pass_percent: course.test_pass_percent,
      deadline_at,
      confirmed_name: identity_confirmed ? fullName(enrollment.learner) : null,
      in_class: actor.class_enrollment_id !== undefined,
      ip: actor.ip ?? null,
      user_agent: actor.user_agent ?? null,
      other_devices: [],
      late_question_ids: [],
    });
  }

  private async noteDevice(actor: Actor, attempt: Attempt): Promise<void> {
    const device = { ip: actor.ip ?? null, user_agent: actor.user_agent ?? null };
    const { other_devices } = attempt;
    const isKnown = [attempt, ...other_devices].some(
      ({ ip, user_agent }) => ip === device.ip && user_agent === device.user_agent,
    );
    if (isKnown || other_devices.length >= MAX_OTHER_DEVICES) return;
    const seen = { ...device, seen_at: this.clock.now().toISOString() };
    await this.db.update(attempt, { other_devices: [...other_devices, seen] });
  }

  private describe(attempt: Attempt, answers: AttemptAnswer[]) {
    const deadline = attempt.deadline_at.getTime();
    return {
      ...attempt,
      answers,
      duration_ms: deadline - attempt.created_at.getTime(),
      remaining_ms: deadline - this.clock.now().getTime(),
    };
  }

  private async mistakesIn(attempt: Attempt): Promise<string[]> {
    const answers = await this.answers.of(attempt);
    return attempt.questions.filter((question) => !isAnsweredRight(question, answers)).map(({ title }) => title);
  }

  private async attemptsOf({ id, attempts_used }: Enrollment): Promise<Attempt[]> {
    return attempts_used === 0 ? [] : this.db.find(Attempt, 'enrollment_id = $1 ORDER BY number', [id]);
  }
}

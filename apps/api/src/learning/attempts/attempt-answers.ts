import { Clock, Database, invalid, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { IS_OWN, ownerOf } from '../enrollments/own-enrollments';
import { AttemptAnswer, IS_OPEN, type Attempt } from './attempt.entity';
import type { AnswersToSave, GivenAnswer } from './attempt.schemas';
import { fitsQuestions, shapeOf } from './exam';

const KEEPING_NEWEST = `ON CONFLICT (attempt_id, question_id) DO UPDATE SET answer_ids = excluded.answer_ids, seq = excluded.seq
  WHERE excluded.seq > attempt_answers.seq`;

/** Locking the attempt too makes a save that waited for a finishing call see that the attempt is over. */
const ROUTINE_SAVE = `INSERT INTO attempt_answers (attempt_id, question_id, answer_ids, seq)
  SELECT attempt.id, $9, $10, $11 FROM enrollments enrollment JOIN attempts attempt ON attempt.enrollment_id = enrollment.id
  WHERE ${IS_OWN} AND edu_group_id = $3 AND attempt.id = $4 AND ${IS_OPEN} AND deadline_at > $5 AND questions @> $8
    AND ((ip, user_agent) IS NOT DISTINCT FROM ($6::text, $7::text)
      OR other_devices @> jsonb_build_array(jsonb_build_object('ip', $6, 'user_agent', $7)))
  FOR NO KEY UPDATE OF enrollment, attempt ${KEEPING_NEWEST} RETURNING seq`;

/** Of all the saves of one question, the one with the highest number stands, in whatever order they come. */
@Injectable()
export class AttemptAnswers {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  of({ id }: Attempt): Promise<AttemptAnswer[]> {
    return this.db.find(AttemptAnswer, 'attempt_id = $1 ORDER BY question_id', [id]);
  }

  /**
   * Nearly every save is one fitting answer to the actor's own running attempt, from a device seen before.
   * One statement checks all that and stores it. Otherwise nothing is stored, and the caller finds out why.
   */
  async storeIfRoutine(actor: Actor, groupId: number, { attempt_id, answers }: AnswersToSave): Promise<boolean> {
    const [answer] = answers;
    if (!answer || answers.length > 1) return false;
    const stored = await this.db.prepared(ROUTINE_SAVE, [
      ...ownerOf(actor),
      groupId,
      attempt_id,
      this.clock.now(),
      actor.ip,
      actor.user_agent,
      JSON.stringify([shapeOf(answer)]),
      answer.question_id,
      answer.answer_ids,
      answer.seq,
    ]);
    return stored.length > 0;
  }

  async store(attempt: Attempt, answers: GivenAnswer[]): Promise<void> {
    if (!answers.every((answer) => fitsQuestions(answer, attempt.questions))) {
      throw invalid('answers', 'answer_mismatch', 'Ответ не подходит к вопросам этой попытки. Обновите страницу.');
    }
    if (answers.length === 0) return;
    await this.db.prepared(
      `INSERT INTO attempt_answers (attempt_id, question_id, answer_ids, seq)
       SELECT DISTINCT ON (question_id) $1::int, question_id, answer_ids, seq
       FROM jsonb_to_recordset($2) AS given (question_id int, answer_ids int[], seq int) ORDER BY question_id, seq DESC
       ${KEEPING_NEWEST}`,
      [attempt.id, JSON.stringify(answers)],
    );
  }

  /** Answers that come after the deadline never count, but the learner and staff are told how many there were. */
  async noteLate(attempt: Attempt, answers: GivenAnswer[]): Promise<void> {
    const stored = new Map((await this.of(attempt)).map(({ question_id, seq }) => [question_id, seq]));
    const late = answers
      .filter(
        (answer) => fitsQuestions(answer, attempt.questions) && answer.seq > (stored.get(answer.question_id) ?? 0),
      )
      .map(({ question_id }) => question_id);
    await this.db.update(attempt, { late_question_ids: [...new Set([...attempt.late_question_ids, ...late])] });
  }
}

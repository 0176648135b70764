import { Clock, conflict, Database, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { Attempt } from '../attempts/attempt.entity';
import { QuestionBank } from '../attempts/question-bank';
import { studiedEnrollment } from '../enrollments/own-enrollments';

export const DRILL_LENGTH = 10;

/** Practice questions with their key and explanations. Nothing is stored. */
@Injectable()
export class DrillService {
  constructor(
    private readonly db: Database,
    private readonly bank: QuestionBank,
    private readonly clock: Clock,
  ) {}

  async draw(actor: Actor, groupId: number) {
    const { group } = await studiedEnrollment(this.db, actor, { id: groupId });
    // In any course: a retake, a copy and a combined course share their questions.
    const isTesting = await this.db.repo(Attempt).existsBy({
      enrollment: { learner: { user_id: actor.user_id } },
      finished_at: IsNull(),
      deadline_at: MoreThan(this.clock.now()),
    });
    if (isTesting)
      throw conflict('attempt_open', 'Пока идёт итоговый тест, тренировка закрыта. Сначала завершите его.');
    return { questions: await this.bank.draw(group.course, DRILL_LENGTH) };
  }
}

import { Question, type Course } from '#catalog';
import { conflict, Database } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { drawQuestions, type DrawnQuestion } from './exam';

/** Draws from a course's bank by its rules: for attempts, drills, previews and paper tickets alike. */
@Injectable()
export class QuestionBank {
  constructor(private readonly db: Database) {}

  async draw(course: Course, count = course.test_question_count): Promise<DrawnQuestion[]> {
    return (await this.drawerOf(course, count))();
  }

  /** Reads the bank once, for many draws. */
  async drawerOf(course: Course, count = course.test_question_count): Promise<() => DrawnQuestion[]> {
    const bank = await this.db.find(Question, 'course_id = $1 ORDER BY position, id', [course.id]);
    if (bank.length === 0 || count === 0) throw conflict('no_questions', 'В этом курсе нет вопросов для теста.');
    return () => drawQuestions(bank, count, (bound) => randomInt(bound), course);
  }

  async hasQuestions(course_id: number): Promise<boolean> {
    return (await this.db.prepared('SELECT FROM questions WHERE course_id = $1 LIMIT 1', [course_id])).length > 0;
  }
}

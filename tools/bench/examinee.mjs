import assert from 'node:assert/strict';
import { QUESTIONS, RIGHT } from './seed.mjs';

/** A learner who gets a known number of answers wrong, so that the grade can be checked. */
class Examinee {
  seq = 0;

  constructor(stand, { learner_id, enrollment_id }) {
    Object.assign(this, { stand, enrollment_id, login: `worker${learner_id}`, mistakes: learner_id % 7 });
  }

  /** Signs in and opens the course. */
  async look() {
    this.client = await this.stand.signIn(this.login);
    const { items } = await this.client.get('/edu-groups/current-user/enrollments');
    this.course = items.find(({ id }) => id === this.enrollment_id);
    this.path = `/edu-groups/${this.course.edu_group_id}/current-user/enrollment`;
    await this.client.get(this.path);
  }

  async begin() {
    await this.look();
    this.attempt = await this.client.post(`${this.path}/attempts`, { identity_confirmed: true });
  }

  /** Answers the next question; after the last one, the first again. */
  answer() {
    const index = this.seq++ % QUESTIONS;
    const { id, answers } = this.attempt.questions[index];
    const chosen = answers.find(({ title }) => title.startsWith(RIGHT) === index >= this.mistakes);
    const body = {
      attempt_id: this.attempt.id,
      answers: [{ question_id: id, answer_ids: [chosen.id], seq: this.seq }],
    };
    return this.client.post(`${this.path}/answers`, body);
  }

  /** Sends no answers along, so the grade shows whether every save was kept. */
  async finish() {
    const { course_id, bid_id } = this.course;
    await this.client.post(`/courseresults/courses/${course_id}/bids/${bid_id}`, { attempt_id: this.attempt.id });
    await this.client.get(this.path);
  }

  async sit() {
    await this.begin();
    for (let question = 0; question < QUESTIONS; question += 1) await this.answer();
    await this.finish();
  }
}

/** The factory's workers, with whatever an earlier measurement left of their exam wiped. */
export async function freshExaminees(stand, count) {
  const exam = `SELECT id FROM edu_groups WHERE company_id = ${stand.seeded.company_id} AND status = 'inprogress'`;
  const enrollments = await stand.rows(
    `UPDATE enrollments SET status = 'studying', attempts_used = 0, score = NULL, checked_on = NULL, theory_passed_on = NULL
     WHERE edu_group_id IN (${exam}) RETURNING learner_id, id AS enrollment_id`,
  );
  await stand.rows('DELETE FROM attempts WHERE enrollment_id = ANY($1)', [enrollments.map((row) => row.enrollment_id)]);
  await stand.settle();
  assert.ok(enrollments.length >= count, 'the factory has enough workers');
  return enrollments.slice(0, count).map((enrollment) => new Examinee(stand, enrollment));
}

export async function checkGrades(stand, examinees) {
  const stored = await stand.rows(
    `SELECT right_count, enrollments.score, status, (SELECT max(seq) FROM attempt_answers WHERE attempt_id = attempts.id) AS seq,
       (SELECT count(*)::int FROM attempt_answers WHERE attempt_id = attempts.id) AS answers
     FROM unnest($1::int[]) WITH ORDINALITY AS sat (id, n) JOIN enrollments USING (id)
     JOIN attempts ON enrollment_id = enrollments.id ORDER BY n`,
    [examinees.map(({ enrollment_id }) => enrollment_id)],
  );
  const expected = examinees.map(({ mistakes, seq }) => ({
    right_count: QUESTIONS - mistakes,
    score: 100 - 5 * mistakes,
    status: mistakes <= 4 ? 'passed' : 'studying',
    seq,
    answers: QUESTIONS,
  }));
  assert.deepEqual(stored, expected);
}

import type { Question } from '#catalog';

export interface DrawnQuestion {
  /** Ids are places in this attempt, so they tell nothing about the bank or its order. */
  id: number;
  bank_question_id: number;
  title: string;
  image_url?: string | null;
  explanation?: string | null;
  multiple: boolean;
  answers: { id: number; title: string; image_url?: string | null; is_right_answer: boolean }[];
}

type BankQuestion = Pick<Question, 'id' | 'title' | 'answers' | 'image_url' | 'explanation'>;

export interface Shuffling {
  test_shuffle_questions: boolean;
  test_shuffle_answers: boolean;
}

/** Returns a whole number from 0 up to, but not including, the bound. */
type Random = (bound: number) => number;

function takeAtRandom<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const rest = [...items];
  return Array.from({ length: Math.min(count, items.length) }).flatMap(() => rest.splice(random(rest.length), 1));
}

/** Which questions are drawn is always random; without shuffling they keep the bank's order. */
export function drawQuestions(
  bank: BankQuestion[],
  count: number,
  random: Random,
  shuffling: Shuffling = { test_shuffle_questions: true, test_shuffle_answers: true },
): DrawnQuestion[] {
  const drawn = takeAtRandom(bank, count, random);
  const ordered = shuffling.test_shuffle_questions ? drawn : bank.filter((question) => drawn.includes(question));
  return ordered.map(({ id, title, image_url, explanation, answers }, index) => ({
    id: index + 1,
    bank_question_id: id,
    title,
    image_url,
    explanation,
    multiple: answers.filter((answer) => answer.is_right_answer).length > 1,
    answers: (shuffling.test_shuffle_answers ? takeAtRandom(answers, answers.length, random) : answers).map(
      (answer, place) => ({ ...answer, id: place + 1 }),
    ),
  }));
}

interface Choice {
  question_id: number;
  answer_ids: number[];
}

interface Key {
  id: number;
  answers: { id: number; is_right_answer: boolean }[];
}

export function fitsQuestions({ question_id, answer_ids }: Choice, questions: DrawnQuestion[]): boolean {
  const question = questions.find(({ id }) => id === question_id);
  if (!question || (!question.multiple && answer_ids.length > 1)) return false;
  return answer_ids.every((id) => question.answers.some((answer) => answer.id === id));
}

/** The same rule for SQL: a choice fits if one of the questions contains this, in the sense of jsonb's `@>`. */
export const shapeOf = ({ question_id, answer_ids }: Choice) => ({
  id: question_id,
  answers: answer_ids.map((id) => ({ id })),
  ...(answer_ids.length > 1 && { multiple: true }),
});

/** A question counts only with all of its right answers and no wrong one. */
export function isAnsweredRight(question: Key, choices: Choice[]): boolean {
  const chosen = choices.find((choice) => choice.question_id === question.id)?.answer_ids ?? [];
  return question.answers.every((answer) => answer.is_right_answer === chosen.includes(answer.id));
}

/** The score is rounded down. */
export function grade(questions: Key[], choices: Choice[], passPercent: number) {
  const right_count = questions.filter((question) => isAnsweredRight(question, choices)).length;
  const score = Math.floor((100 * right_count) / questions.length);
  return { right_count, score, passed: score >= passPercent };
}

import type { Question } from '#catalog';

export interface DrawnQuestion {
  /** Ids are places in this attempt, so they tell nothing about the bank or its order. */
  id: number;
  bank_question_id: number;
  title: string;
  multiple: boolean;
  answers: { id: number; title: string; is_right_answer: boolean }[];
}

/** Returns a whole number from 0 up to, but not including, the bound. */
type Random = (bound: number) => number;

function takeAtRandom<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const rest = [...items];
  return Array.from({ length: Math.min(count, items.length) }).flatMap(() => rest.splice(random(rest.length), 1));
}

export const drawQuestions = (
  bank: Pick<Question, 'id' | 'title' | 'answers'>[],
  count: number,
  random: Random,
): DrawnQuestion[] =>
  takeAtRandom(bank, count, random).map(({ id, title, answers }, index) => ({
    id: index + 1,
    bank_question_id: id,
    title,
    multiple: answers.filter((answer) => answer.is_right_answer).length > 1,
    answers: takeAtRandom(answers, answers.length, random).map((answer, place) => ({ ...answer, id: place + 1 })),
  }));

interface Choice {
  question_id: number;
  answer_ids: number[];
}

export function fitsQuestions({ question_id, answer_ids }: Choice, questions: DrawnQuestion[]): boolean {
  const question = questions.find(({ id }) => id === question_id);
  if (!question || (!question.multiple && answer_ids.length > 1)) return false;
  return answer_ids.every((id) => question.answers.some((answer) => answer.id === id));
}

/** A question counts only with all of its right answers and no wrong one. The score is rounded down. */
export function grade(questions: DrawnQuestion[], choices: Choice[], passPercent: number) {
  const right_count = questions.filter((question) => {
    const chosen = choices.find((choice) => choice.question_id === question.id)?.answer_ids ?? [];
    return question.answers.every((answer) => answer.is_right_answer === chosen.includes(answer.id));
  }).length;
  const score = Math.floor((100 * right_count) / questions.length);
  return { right_count, score, passed: score >= passPercent };
}

import { groupBy } from '#platform/collections/group-by';
import { foldText } from '@dopusk/ru';
import type { Question } from './question.entity';
import type { QuestionInput } from './question.schemas';

/** `id` comes from an exported file, and counts only if the bank has it. */
export type Incoming = QuestionInput & { id?: number };

type Stored = Pick<Question, 'id' | 'title' | 'image_url' | 'explanation' | 'answers'>;

export interface Merge {
  created: QuestionInput[];
  updated: (QuestionInput & { id: number })[];
  unchanged: number;
}

/** A question's columns, in one form whatever was left out. */
export const columnsOf = ({ title, image_url, explanation, answers }: QuestionInput) => ({
  title,
  image_url: image_url ?? null,
  explanation: explanation ?? null,
  answers: answers.map((answer) => ({
    title: answer.title,
    is_right_answer: answer.is_right_answer,
    ...(answer.image_url && { image_url: answer.image_url }),
  })),
});

const contentOf = (question: QuestionInput) => JSON.stringify(columnsOf(question));
const answersOf = ({ answers }: QuestionInput) => answers.map(({ title }) => foldText(title)).sort();
const wordingOf = (question: QuestionInput) => JSON.stringify([foldText(question.title), answersOf(question)]);
const picturesAgree = (stored: Stored, { image_url }: Incoming) => !image_url || image_url === stored.image_url;

/** A source that has no explanation or pictures does not take them away. An exported file has them, so it may. */
function completed(question: Incoming, stored: Stored): QuestionInput {
  if (question.id === stored.id) return question;
  return {
    title: question.title,
    image_url: question.image_url ?? stored.image_url,
    explanation: question.explanation ?? stored.explanation,
    answers: question.answers.map((answer) => ({
      ...answer,
      image_url: answer.image_url ?? stored.answers.find(({ title }) => title === answer.title)?.image_url,
    })),
  };
}

/**
 * Sorts incoming questions into new, changed and known ones, so that bringing the same ones twice adds nothing.
 * Banks repeat titles such as «Какое утверждение верно?», so a title alone never makes a match.
 */
export function mergeQuestions(bank: Stored[], incoming: Incoming[]): Merge {
  const byId = new Map(bank.map((question) => [question.id, question]));
  const byWording = groupBy(bank, wordingOf);
  const named = new Set(incoming.map(({ id }) => id));
  const taken = new Set<Stored>();
  const seen = new Set<string>();
  const merge: Merge = { created: [], updated: [], unchanged: 0 };

  for (const question of incoming) {
    const namesakes = (byWording.get(wordingOf(question)) ?? []).filter(
      (stored) => !named.has(stored.id) && picturesAgree(stored, question),
    );
    const stored = [byId.get(question.id ?? 0), ...namesakes].find((match) => match && !taken.has(match));
    const content = stored ? completed(question, stored) : question;
    if (stored) taken.add(stored);
    if (stored && contentOf(content) !== contentOf(stored))
      merge.updated.push({ ...columnsOf(content), id: stored.id });
    else if (stored || seen.has(contentOf(question))) merge.unchanged += 1;
    else merge.created.push(columnsOf(question));
    seen.add(contentOf(question));
  }
  return merge;
}

export const countsOf = ({ created, updated, unchanged }: Merge) => ({
  created: created.length,
  updated: updated.length,
  unchanged,
});

export const picturesOf = (question: QuestionInput) =>
  [question, ...question.answers].flatMap(({ image_url }) => image_url ?? []);

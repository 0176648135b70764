import { isRequestFailure } from '@dopusk/api-client';
import { useSaveAnswersMutation, type GivenAnswer, type OpenAttempt } from '@dopusk/api-client/study';
import { useEffect, useEffectEvent, useState } from 'react';

const RETRY_MS = 3000;

type ByQuestion<Value> = Record<number, Value | undefined>;

/** Each answer is sent at once, and again and again until the server has it. */
export function useAnswers(groupId: number, attempt: OpenAttempt, onClosed: () => void) {
  const [save] = useSaveAnswersMutation();
  const [local, setLocal] = useState<ByQuestion<GivenAnswer>>({});
  const [savedSeq, setSavedSeq] = useState<ByQuestion<number>>({});
  const [isOffline, setOffline] = useState(false);

  // The server may know a later answer than this page does, from another tab.
  const answerTo = (questionId: number) => {
    const stored = attempt.answers.find((answer) => answer.question_id === questionId);
    const own = local[questionId];
    return own && own.seq > (stored?.seq ?? 0) ? own : stored;
  };
  const given = attempt.questions.flatMap(({ id }) => answerTo(id) ?? []);
  const unsaved = given.filter(
    (answer) => answer === local[answer.question_id] && answer.seq > (savedSeq[answer.question_id] ?? 0),
  );

  async function send(answers: GivenAnswer[]) {
    const { error } = await save({ id: groupId, body: { attempt_id: attempt.id, answers } });
    setOffline(error !== undefined);
    if (isRequestFailure(error) && error.status === 409) onClosed();
    if (error) return;
    setSavedSeq((seqs) => ({
      ...seqs,
      ...Object.fromEntries(
        answers.map(({ question_id, seq }) => [question_id, Math.max(seq, seqs[question_id] ?? 0)]),
      ),
    }));
  }

  const resend = useEffectEvent(() => unsaved.length > 0 && void send(unsaved));
  useEffect(() => {
    const timer = setInterval(() => resend(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);

  return {
    given,
    isOffline: isOffline && unsaved.length > 0,
    isSaved: unsaved.length === 0,
    chosenIn: (questionId: number) => answerTo(questionId)?.answer_ids ?? [],
    choose(question_id: number, answer_ids: number[]) {
      const answer = { question_id, answer_ids, seq: (answerTo(question_id)?.seq ?? 0) + 1 };
      setLocal({ ...local, [question_id]: answer });
      void send([answer]);
    },
  };
}

import { useAddBidLearnersMutation, useRemoveBidLearnerMutation, type BasketLine } from '@dopusk/api-client/orders';
import { toast } from '@dopusk/ui';
import { useRef, useState } from 'react';

/** Who has a place on a line. A tick shows at once; ticks reach the server in order, and a refused one is taken back. */
export function usePlaces(bidId: number, line: BasketLine) {
  const [add] = useAddBidLearnersMutation();
  const [remove] = useRemoveBidLearnerMutation();
  const [ticks, setTicks] = useState<Record<number, boolean | undefined>>({});
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const tick = (ids: number[], value?: boolean) =>
    setTicks((current) => ({ ...current, ...Object.fromEntries(ids.map((id) => [id, value])) }));

  function send(ids: number[], isPlaced: boolean, request: () => Promise<{ error?: unknown }>) {
    tick(ids, isPlaced);
    queue.current = queue.current.then(async () => {
      if (!(await request()).error) return;
      tick(ids, undefined);
      toast.warning('Выбор слушателей не сохранился. Проверьте отметки.');
    });
  }

  const key = { id: line.course_id, bidId };
  return {
    has: (id: number) => ticks[id] ?? line.learner_ids.includes(id),
    add: (learner_ids: number[]) => send(learner_ids, true, () => add({ ...key, body: { learner_ids } })),
    remove: (learnerId: number) => send([learnerId], false, () => remove({ ...key, learnerId })),
  };
}

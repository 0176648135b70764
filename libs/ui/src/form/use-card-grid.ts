import { checkSnils, type PersonName } from '@dopusk/ru';
import { useState } from 'react';
import { optional, required } from './rules';
import { useApiForm } from './use-api-form';

type Card = PersonName & { id: number } & Record<string, unknown>;

interface Options<Learner> {
  learners: Learner[];
  /** The fields that the grid edits. */
  names: readonly (keyof Learner & string)[];
  submit: (body: { learners: { id: number }[]; is_correction: boolean }) => { unwrap(): Promise<unknown> };
  saved: string;
  onDone?: () => void;
}

/** Several employees' cards edited at once. Only the edited cells are sent, so a colleague's changes to the others survive. */
export function useCardGrid<Learner extends Card>({ learners, names, submit, saved, onDone }: Options<Learner>) {
  const cards: Card[] = learners;
  const [stored, setStored] = useState(cards);
  const editedNames = (card: Card, index: number): string[] =>
    names.filter((name) => card[name] !== stored[index]?.[name]);
  const editedCells = (card: Card, index: number) => ({
    id: card.id,
    ...Object.fromEntries(editedNames(card, index).map((name) => [name, card[name]])),
  });
  const form = useApiForm({
    initialValues: { learners: cards, is_correction: true },
    rules: { learners: { last_name: required(), first_name: required(), snils: optional(checkSnils) } },
    submit: (values) => submit({ ...values, learners: values.learners.map(editedCells) }),
    saved,
    onDone() {
      setStored(form.values.learners);
      onDone?.();
    },
  });
  return { form, stored, isEdited: form.values.learners.some((card, index) => editedNames(card, index).length > 0) };
}

import type { Actor } from '#platform';
import { foldText, type IsoDate } from '@dopusk/ru';
import { dateFault, realChanges, type Changes } from '../learners/learner-rules';
import { departmentFault } from '../scope/departments';
import { comparable, matchStaff, type Card } from './staff-matching';
import type { RowFault, StaffField, StaffRow, StaffValues } from './staff-rows';

export interface StaffPlan<Stored> {
  created: StaffRow[];
  updated: { row: number; learner: Stored; changes: Changes }[];
  unchanged: number;
  faults: (RowFault & { row: number })[];
  /** Working people whom no row mentions. */
  missing: Stored[];
  /** Dismissed people whom the list still has. They stay dismissed. */
  stillDismissed: Stored[];
  /** By row: the stored person whom it names, or else the earlier row that it repeats. */
  cards: Map<number, Stored>;
  repeats: Map<number, number>;
}

/** A row about the work before a rehire says nothing of the job since, unless it ends that too. */
function withoutFormerJob(card: Card, values: StaffValues, rehiredOn?: IsoDate): StaffValues {
  // The card's own date may have been corrected to an earlier one since.
  if (!rehiredOn || !values.hired_on || values.hired_on >= rehiredOn || values.hired_on === card.hired_on)
    return values;
  const current = { ...values };
  for (const field of ['hired_on', 'position', 'department'] as const) delete current[field];
  if (values.dismissed_on && values.dismissed_on <= rehiredOn) delete current.dismissed_on;
  return current;
}

function changesFor(card: Card, values: StaffValues): Changes {
  const changes = realChanges(card, values);
  // «Петр» or «СВАРЩИК» in a list is no news about «Пётр» or «Сварщик».
  for (const field of Object.keys(changes) as StaffField[]) {
    const [stored, given] = [card[field], values[field]];
    if (stored && given && comparable(field, stored) === comparable(field, given)) delete changes[field];
  }
  // An old list must undo neither a dismissal nor a rehire; only a later hire date takes a person back.
  if (values.dismissed_on && card.hired_on && values.dismissed_on <= card.hired_on && !card.dismissed_on) {
    delete changes.dismissed_on;
    delete changes.hired_on;
  }
  if (card.dismissed_on && !values.dismissed_on && values.hired_on && values.hired_on > card.dismissed_on)
    changes.dismissed_on = null;
  return changes;
}

const nameOf = ({ last_name, first_name }: Changes) => foldText(`${last_name} ${first_name}`);

/** What a list would do to the stored staff. `hidden` are the cards that the actor may not see, whose identifiers are taken all the same. */
export function planStaff<Stored extends Card>(
  rows: StaffRow[],
  cards: Stored[],
  hidden: Stored[],
  today: IsoDate,
  actor: Pick<Actor, 'departments'> = { departments: null },
  rehiredOn = new Map<number, IsoDate>(),
): StaffPlan<Stored> {
  const plan: StaffPlan<Stored> = {
    created: [],
    updated: [],
    unchanged: 0,
    faults: [],
    missing: [],
    stillDismissed: [],
    cards: new Map(),
    repeats: new Map(),
  };
  const unseen = new Set(hidden);
  const matches = matchStaff(rows, [...cards, ...hidden]);
  const mentioned = new Set<Stored>();
  const refusedNames = new Set<string>();
  for (const row of rows) {
    const { card, fault, repeats } = matches.get(row) ?? {};
    if (repeats) plan.repeats.set(row.row, repeats);
    if (card) plan.cards.set(row.row, card);
    if (card) mentioned.add(card);
    const changes = card ? changesFor(card, withoutFormerJob(card, row.values, rehiredOn.get(card.id))) : row.values;
    const faults = [...row.faults];
    if (card && unseen.has(card))
      faults.push({
        field: 'last_name',
        message: 'Этот сотрудник работает в подразделении, к которому у вас нет доступа.',
      });
    else if (fault) faults.push(fault);
    else {
      const wrongDate = dateFault({ ...card, ...changes }, today);
      if (wrongDate) faults.push(wrongDate);
      const message = departmentFault(actor, card ? changes.department : (changes.department ?? null));
      if (message) faults.push({ field: 'department', message });
    }

    if (faults.length > 0) {
      plan.faults.push(...faults.map(({ field, message }) => ({ row: row.row, field, message })));
      refusedNames.add(nameOf(row.values));
    } else if (!card && !repeats) plan.created.push(row);
    else if (card && Object.keys(changes).length > 0) plan.updated.push({ row: row.row, learner: card, changes });
    else plan.unchanged += 1;
    if (card?.dismissed_on && !unseen.has(card) && !row.values.dismissed_on && changes.dismissed_on !== null)
      plan.stillDismissed.push(card);
  }
  // A mistake in somebody's row is no reason to offer their dismissal.
  plan.missing = cards.filter((card) => !card.dismissed_on && !mentioned.has(card) && !refusedNames.has(nameOf(card)));
  return plan;
}

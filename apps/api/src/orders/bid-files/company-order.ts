import type { Learner, StaffPlan, StaffRow } from '#people';
import { fullName } from '@dopusk/ru';
import type { BasketLineView } from '../basket/basket.schemas';
import { MAX_PLACES_PER_LINE } from '../basket/basket.schemas';
import type { CellFault } from './wanted-courses';

/** A row of the file: whom it names, and for which courses. */
export interface OrderRow extends StaffRow {
  course_ids: number[];
  /** Something is wrong with its courses, which has been reported already. */
  isRefused: boolean;
}

export interface Person {
  /** The row that stands for them. */
  row: OrderRow;
  card?: Learner;
  course_ids: Set<number>;
}

export type OrderFault = CellFault & { row: number };

/** The people whom the sound rows order for. */
export function peopleOf(
  leadOf: Map<OrderRow, OrderRow>,
  staff: StaffPlan<Learner>,
): { people: Person[]; faults: OrderFault[] } {
  const byNumber = new Map([...leadOf.values()].map((row) => [row.row, row]));
  const unsound = new Set(staff.faults.map(({ row }) => row));
  const stillDismissed = new Set(staff.stillDismissed);
  const people = new Map<OrderRow, Person>();
  const faults: OrderFault[] = [];
  for (const [row, twin] of leadOf) {
    const first = byNumber.get(staff.repeats.get(twin.row) ?? twin.row) ?? twin;
    const card = staff.cards.get(first.row);
    if (unsound.has(twin.row) || unsound.has(first.row)) {
      if (row.row !== first.row && !unsound.has(row.row))
        faults.push({ row: row.row, key: 'full_name', message: `У этого сотрудника ошибка в строке ${first.row}.` });
    } else if (first.values.dismissed_on || (card && stillDismissed.has(card))) {
      const message = `${card ? fullName(card) : 'Сотрудник'} больше не работает в компании.`;
      faults.push({ row: row.row, key: 'full_name', message });
    } else if (!row.isRefused) {
      const person = people.get(first) ?? { row: first, card, course_ids: new Set<number>() };
      for (const id of row.course_ids) person.course_ids.add(id);
      people.set(first, person);
    }
  }
  return { people: [...people.values()], faults };
}

/**
 * Gives out the places in the file's order. One who finds any of their courses full gets none.
 * `newcomers` leaves out the places that people already have.
 */
export function seat(people: Person[], lines: BasketLineView[], onlyVacant: boolean, nameOf: (id: number) => string) {
  const placed = new Map(lines.map((line) => [line.course_id, new Set(line.learner_ids)]));
  const room = new Map(
    lines.map((line) => [line.course_id, onlyVacant ? line.vacant_places : MAX_PLACES_PER_LINE - line.learners_count]),
  );
  const newcomers = new Map<number, Person[]>();
  const seated: Person[] = [];
  const faults: OrderFault[] = [];
  for (const person of people) {
    const wanted = [...person.course_ids].filter((id) => !person.card || !placed.get(id)?.has(person.card.id));
    const full = wanted.find((id) => (newcomers.get(id)?.length ?? 0) >= (room.get(id) ?? MAX_PLACES_PER_LINE));
    if (full) {
      const reason = onlyVacant ? `свободных в заявке: ${room.get(full)}` : `их не больше ${MAX_PLACES_PER_LINE}`;
      faults.push({ row: person.row.row, key: 'courses', message: `Не хватило мест на «${nameOf(full)}»: ${reason}.` });
      continue;
    }
    for (const id of wanted) {
      const others = newcomers.get(id);
      if (others) others.push(person);
      else newcomers.set(id, [person]);
    }
    seated.push(person);
  }
  return { seated, newcomers, faults };
}

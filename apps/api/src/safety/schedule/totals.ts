import { totalOf } from '#orders';
import type { Offer } from './renewals';
import type { CourseTotal } from './schedule.schemas';

export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

export const placesIn = (lines: { places: number }[]) => lines.reduce((sum, { places }) => sum + places, 0);

/** The places and cost of each course, the most wanted first. */
export function courseTotals(lines: { course?: Offer; places: number; amount: number | null }[]): CourseTotal[] {
  return groupedBy(lines, ({ course }) => course?.id)
    .flatMap((same) => {
      const [{ course }] = same;
      return course ? [{ id: course.id, name: course.name, places: placesIn(same), amount: totalOf(same) }] : [];
    })
    .sort((a, b) => b.places - a.places || a.id - b.id);
}

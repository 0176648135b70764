import { addMonths, type IsoDate } from './dates';
import type { RequirementKind } from './requirement-kinds';

const YEARLY: RequirementKind[] = ['medical', 'electrical', 'fire_briefing'];
const FIRST_HIGH_RISK_PROGRAM = 6;
/** Until this day п. 60 of Decree 2464 repeated high-risk training yearly. */
const THREE_YEARS_SINCE = '2026-08-31';

interface Termed {
  kind: RequirementKind;
  program_ids: number[];
  held_on: IsoDate;
}

/** The last valid day when the paper names none. Where the rules allow several terms, the usual shorter one is taken. */
export function usualExpiry({ kind, program_ids, held_on }: Termed, courseMonths?: number | null): IsoDate | null {
  if (YEARLY.includes(kind)) return addMonths(held_on, 12);
  if (held_on < THREE_YEARS_SINCE && program_ids.some((id) => id >= FIRST_HIGH_RISK_PROGRAM))
    return addMonths(held_on, 12);
  const months = courseMonths ?? (program_ids.length > 0 ? 36 : null);
  return months ? addMonths(held_on, months) : null;
}

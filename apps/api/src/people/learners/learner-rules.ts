import { formatDate, type IsoDate } from '@dopusk/ru';
import type { HistoryEntry } from './history-entry.entity';
import type { Learner } from './learner.entity';

export type LearnerValues = Omit<Learner, 'id' | 'created_at' | 'company' | 'user'>;
export type Changes = Partial<LearnerValues>;

/** The given values that differ from the stored ones. */
export const realChanges = (stored: Changes, given: Changes): Changes =>
  Object.fromEntries(
    Object.entries(given).filter(([name, value]) => value !== undefined && value !== stored[name as keyof Changes]),
  );

export interface DateFault {
  field: 'birth_date' | 'hired_on' | 'dismissed_on';
  code: string;
  message: string;
}

/** Checks an employee's dates against each other and today. */
export function dateFault({ birth_date, hired_on, dismissed_on }: Changes, today: IsoDate): DateFault | undefined {
  if (birth_date && birth_date >= today) {
    return { field: 'birth_date', code: 'birth_date_in_future', message: 'Дата рождения должна быть в прошлом.' };
  }
  if (birth_date && hired_on && hired_on <= birth_date) {
    return { field: 'hired_on', code: 'hired_before_birth', message: 'Дата приёма должна быть позже даты рождения.' };
  }
  if (dismissed_on && dismissed_on > today) {
    return { field: 'dismissed_on', code: 'date_in_future', message: 'Дата увольнения ещё не наступила.' };
  }
  if (hired_on && dismissed_on && dismissed_on < hired_on) {
    const message = `Дата увольнения ${formatDate(dismissed_on)} раньше даты приёма ${formatDate(hired_on)}.`;
    return { field: 'hired_on', code: 'dismissed_before_hire', message };
  }
  return undefined;
}

const TRACKED = ['last_name', 'position', 'department'] as const;

/** Filling in a value that was unknown is no event. */
export function historyOf(stored: Learner, changes: Changes, date: IsoDate): Partial<HistoryEntry>[] {
  const entries: Partial<HistoryEntry>[] = [];
  if (stored.dismissed_on && changes.dismissed_on === null) {
    entries.push({ kind: 'rehired', date: changes.hired_on ?? date, old_value: stored.hired_on });
  }
  for (const kind of TRACKED) {
    if (stored[kind] && changes[kind] !== undefined)
      entries.push({ kind, date, old_value: stored[kind], new_value: changes[kind] });
  }
  if (changes.dismissed_on && !stored.dismissed_on) entries.push({ kind: 'dismissed', date: changes.dismissed_on });
  return entries.map((entry) => ({ ...entry, learner_id: stored.id }));
}

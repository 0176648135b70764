import type { Learner, StaffPlan } from '#people';

type Edit = StaffPlan<Learner>['updated'][number];

const JOB = ['position', 'department', 'hired_on'] as const;
const MOST_ROWS_LISTED = 20;

/**
 * A change of job voids a person's briefings, which an order must not do, so it only fills the blanks. Someone whom it
 * takes back gets the file's job. `keptRows` are the rows that said otherwise than the card.
 */
export function keepJobs(edits: Edit[]): { updated: Edit[]; keptRows: number[] } {
  const updated: Edit[] = [];
  const keptRows: number[] = [];
  for (const edit of edits) {
    const changes = { ...edit.changes };
    const kept = changes.dismissed_on === null ? [] : JOB.filter((field) => edit.learner[field] && field in changes);
    for (const field of kept) delete changes[field];
    if (kept.length > 0) keptRows.push(edit.row);
    if (Object.keys(changes).length > 0) updated.push({ ...edit, changes });
  }
  return { updated, keptRows };
}

export function keptJobsWarnings(keptRows: number[]): string[] {
  if (keptRows.length === 0) return [];
  const listed = keptRows.toSorted((a, b) => a - b).slice(0, MOST_ROWS_LISTED);
  const rows = listed.join(', ') + (keptRows.length > listed.length ? ' и другие' : '');
  return [
    'Заявка не переводит сотрудников: должность, подразделение и дата приёма останутся как в карточке. ' +
      `Если они изменились, исправьте карточку. Строки с расхождениями: ${rows}.`,
  ];
}

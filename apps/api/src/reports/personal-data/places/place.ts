import type { Retention } from './retention';

/** What stands for a name that is gone. */
export const ERASED = 'Обезличено';
export const ERASED_SQL = `'${ERASED}'`;

/** A column's title, or a title with its SQL and the labels of its codes. */
export type Field = string | [title: string, sql: string, labels?: Readonly<Record<string, string>>];

export interface Erasing {
  /** The SQL of each new value. Without it the rows are deleted. */
  set?: Record<string, string>;
  /** Every other column that can be null is made so, including any that is added later. */
  emptyAllBut?: string[];
  /** SQL for "the row still holds something to erase". */
  isDue?: string;
  /** The column that names a file which goes too. */
  file?: string;
  /** The file also names other people, and goes for them too. */
  isShared?: true;
  /** The row cannot do without a file, so a note takes its place. */
  needsFile?: true;
}

/**
 * Rows of one table that are about a person. Export, preview and erasure all read this one description.
 * Its SQL calls the row `it`, and names the fields of a `Person` as `:user`, `:cards` and so on.
 */
export interface Place {
  /** Its section in the export's JSON. */
  name: string;
  title: string;
  table: string;
  /** What picks a row, if not `id`. */
  key?: string;
  where: string;
  /** Absent where the rows are secrets, or also name other people. */
  fields?: Record<string, Field>;
  /** Absent where the rows hold nothing personal once the account and the cards are anonymous. */
  erasing?: Erasing;
  retention?: Retention;
}

export const OF_USER = 'it.user_id = :user';
export const OF_CARDS = 'it.learner_id = ANY(:cards)';

export const ENROLLMENTS = 'SELECT id FROM enrollments WHERE learner_id = ANY(:cards)';
export const OF_ENROLLMENTS = `it.enrollment_id = ANY(ARRAY(${ENROLLMENTS}))`;

export const nameIn = (table: string, id: string) => `(SELECT name FROM ${table} WHERE id = ${id})`;
export const COMPANY: Field = ['Компания', nameIn('companies', 'it.company_id')];

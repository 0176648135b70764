import type { HistoryEntry } from '#people';
import type { IsoDate, RequirementKind } from '@dopusk/ru';

export interface SubjectFields {
  kind: RequirementKind;
  program_id: number | null;
  course_id: number | null;
  own_kind_id: number | null;
}

const programKey = (id: number) => `program:${id}`;
export const courseKey = (id: number | null) => `course:${id}`;

/** Requirements, waivers and papers meet by this key: `program:3`, `course:12`, `own:7`, `medical`. */
export function subjectKey({ kind, program_id, course_id, own_kind_id }: SubjectFields): string {
  if (kind === 'training') return program_id ? programKey(program_id) : courseKey(course_id);
  return kind === 'own' ? `own:${own_kind_id}` : kind;
}

export function subjectOf(key: string): SubjectFields {
  const [name, id] = key.split(':');
  const idOf = (wanted: string) => (name === wanted ? Number(id) : null);
  const kind = name === 'program' || name === 'course' ? 'training' : (name as RequirementKind);
  return { kind, program_id: idOf('program'), course_id: idOf('course'), own_kind_id: idOf('own') };
}

export const trainingKeys = (programIds: number[], courseId: number | null) => [
  ...programIds.map(programKey),
  ...(courseId ? [courseKey(courseId)] : []),
];

/** A stored requirement. */
export interface Demand extends SubjectFields {
  id: number;
  key: string;
  set_id: number | null;
  briefing_id: number | null;
  electrical_group: number | null;
}

export interface SetRule {
  positions: string[];
  departments: string[];
  demands: Demand[];
}

export const EVIDENCE_SOURCES = ['document', 'bid', 'briefing', 'record'] as const;

/** A paper, a failed check or an open order. */
export interface Evidence {
  keys: string[];
  /** `drafted` is an order that has not been checked out. */
  outcome: 'passed' | 'failed' | 'ordered' | 'drafted';
  /** The day of the check, or the day that it was ordered. */
  on: IsoDate;
  expires_on: IsoDate | null;
  /** The last day that an order stays open with no result. */
  open_until: IsoDate | null;
  electrical_group: number | null;
  source: (typeof EVIDENCE_SOURCES)[number];
  id: number;
  number: string | null;
  course_id: number | null;
  has_file: boolean;
}

export interface Exemption {
  id: number;
  key: string;
  reason: string;
  starts_on: IsoDate;
  ends_on: IsoDate | null;
}

export type JobChange = Pick<HistoryEntry, 'date' | 'kind' | 'old_value'>;

export interface Employment {
  position: string | null;
  department: string | null;
  hired_on: IsoDate | null;
  dismissed_on: IsoDate | null;
  /** The latest first. */
  changes: JobChange[];
}

/** All that the rules know of one employee. */
export interface Dossier extends Employment {
  personal: Demand[];
  exemptions: Exemption[];
  evidence: Evidence[];
  /** The end of the first year of someone whose first job is high-risk work. */
  quarterly_until: IsoDate | null;
}

import { MINTRUD_PROGRAMS, type Course } from '#catalog';
import { ELECTRICAL_GROUPS, foldText, REQUIREMENT_KIND_LABELS, usualExpiry, type IsoDate } from '@dopusk/ru';
import type { OwnKind } from '../requirements/own-kind.entity';
import { SHORT_PROGRAM_TITLES } from '../requirements/subject-titles';
import type { Education } from './education.entity';
import type { EducationFields } from './education.schemas';

export type RecordValues = Pick<Education, keyof EducationFields>;
export type RecordSubject = Pick<RecordValues, 'kind' | 'program_ids' | 'course_id' | 'own_kind_id' | 'name'>;

/** What a company's records may be of. */
export interface Subjects {
  courses: Course[];
  own_kinds: OwnKind[];
}

export class RecordFault {
  constructor(
    readonly field: keyof EducationFields,
    readonly message: string,
  ) {}
}

function subjectOf(input: EducationFields, { courses, own_kinds }: Subjects): RecordSubject | RecordFault {
  const { kind, course_id = null, own_kind_id = null, name = null } = input;
  // Only training has a free title, so an examination has no place for a diagnosis.
  const bare = { kind, program_ids: [], course_id: null, own_kind_id: null, name: null };
  if (kind === 'own')
    return own_kinds.some(({ id }) => id === own_kind_id)
      ? { ...bare, own_kind_id }
      : new RecordFault('own_kind_id', 'Выберите одно из требований этой компании.');
  if (kind !== 'training') return bare;
  const course = courses.find(({ id }) => id === course_id);
  if (course_id && !course) return new RecordFault('course_id', 'Курс не найден.');
  const unknown = input.program_ids.find((id) => !MINTRUD_PROGRAMS.has(id));
  if (unknown) return new RecordFault('program_ids', `В реестре Минтруда нет программы № ${unknown}.`);
  const program_ids = [...new Set([...input.program_ids, ...(course?.mintrud_program_ids ?? [])])].sort(
    (a, b) => a - b,
  );
  if (program_ids.length === 0 && !course && !name)
    return new RecordFault('program_ids', 'Выберите программу или курс либо впишите название обучения.');
  return { ...bare, program_ids, course_id, name };
}

/** A record as it is stored, or what is wrong with it. The form and the spreadsheet share these rules. */
export function recordOf(input: EducationFields, subjects: Subjects, today: IsoDate): RecordValues | RecordFault {
  const subject = subjectOf(input, subjects);
  if (subject instanceof RecordFault) return subject;
  const { status, held_on, number = null, provider = null } = input;
  if (status !== 'planned' && held_on > today)
    return new RecordFault('held_on', 'Эта дата ещё не наступила. Для будущего укажите результат «Запланировано».');
  if (status === 'planned' && held_on < today)
    return new RecordFault('held_on', 'Эта дата уже прошла. Укажите результат или перенесите дату.');
  const electrical_group = subject.kind === 'electrical' ? (input.electrical_group ?? null) : null;
  if (subject.kind === 'electrical' && status === 'passed' && !electrical_group)
    return new RecordFault('electrical_group', 'Укажите группу по электробезопасности, от I до V.');

  const months = subjects.courses.find(({ id }) => id === subject.course_id)?.validity_months;
  const term = input.expires_on === undefined ? usualExpiry({ ...subject, held_on }, months) : input.expires_on;
  const expires_on = status === 'passed' && subject.kind !== 'workplace_briefing' ? term : null;
  if (expires_on && expires_on < held_on)
    return new RecordFault('expires_on', 'Срок действия кончается раньше даты проведения.');
  return { ...subject, electrical_group, status, held_on, expires_on, number, provider };
}

/** Equal for two records of one person that tell of the same event. */
export function eventKey(record: RecordValues & { learner_id: number }): string {
  const { learner_id, kind, program_ids, course_id, own_kind_id, name, held_on, status } = record;
  const subject = program_ids.join() || (course_id ?? own_kind_id ?? foldText(name ?? ''));
  return [learner_id, kind, subject, held_on, status].join('|');
}

/** `reference` is the name of its course or of its own kind. */
export function recordTitle(
  { kind, program_ids, name, electrical_group }: RecordSubject & Partial<Pick<RecordValues, 'electrical_group'>>,
  reference?: string | null,
): string {
  const programs = [...SHORT_PROGRAM_TITLES].flatMap(([id, title]) => (program_ids.includes(id) ? title : []));
  const title = programs.join(', ') || (reference ?? name ?? REQUIREMENT_KIND_LABELS[kind]);
  return electrical_group ? `${title}: ${ELECTRICAL_GROUPS[electrical_group - 1]}` : title;
}

import type { Course } from '#catalog';
import type { Learner } from '#people';
import { isForeigner } from '@dopusk/ru';

export type NeedyCourse = Pick<Course, 'document_kind' | 'mintrud_program_ids'>;
export type NeedyLearner = Pick<
  Learner,
  'position' | 'snils' | 'citizenship' | 'birth_date' | 'sex' | 'education_level'
>;

const TITLES = {
  position: 'должность',
  snils: 'СНИЛС',
  birth_date: 'дата рождения',
  sex: 'пол',
  education_level: 'образование',
};
export type NeededField = keyof typeof TITLES;

export interface DocumentGaps {
  /** Fields that the document or its registry needs, and the card lacks. */
  missing: NeededField[];
  /** `pending`: a student gets a ДПО document only together with the main diploma. `insufficient` bars it. */
  education: 'enough' | 'pending' | 'insufficient';
}

const isFurtherEducation = ({ document_kind }: NeedyCourse) =>
  document_kind === 'qualification' || document_kind === 'diploma';

/** Every protocol names the position. Mintrud's registry takes the СНИЛС, and ФРДО also the birth date and sex. */
function neededFields(course: NeedyCourse, learner: NeedyLearner): NeededField[] {
  const goesToFrdo = course.document_kind !== 'labor_safety';
  const fields: (NeededField | false)[] = [
    'position',
    (goesToFrdo || course.mintrud_program_ids.length > 0) && !isForeigner(learner) && 'snils',
    goesToFrdo && 'birth_date',
    goesToFrdo && 'sex',
    isFurtherEducation(course) && 'education_level',
  ];
  return fields.filter((name) => name !== false);
}

/** What stands between a learner and the document of a course. */
export function documentGaps(course: NeedyCourse, learner: NeedyLearner): DocumentGaps {
  const missing = neededFields(course, learner).filter((name) => !learner[name]);
  const level = isFurtherEducation(course) ? learner.education_level : null;
  if (level === 'school' || level === 'without') return { missing, education: 'insufficient' };
  return { missing, education: level?.startsWith('incomplete') ? 'pending' : 'enough' };
}

export const listFields = (fields: NeededField[]) => fields.map((name) => TITLES[name]).join(', ');

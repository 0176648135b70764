import type { Course } from '#catalog';
import type { Learner } from '#people';
import { isForeigner } from '@dopusk/ru';
import type { CoursePaper, PaperDetails } from '../course-papers/course-paper.entity';
import { gradeFieldOf, gradeOf } from '../frdo/frdo-grade';

export type PaperRules = Pick<CoursePaper, 'fields' | 'with_photo'>;
type Details = Pick<PaperDetails, 'field_values' | 'photo_file_id'>;
type Card = Pick<Learner, 'position' | 'education_level' | 'snils' | 'citizenship' | 'birth_date'>;

export const NO_POSITION = 'не указана должность';

const isAdditionalEducation = (kind: Course['document_kind']) => kind === 'qualification' || kind === 'diploma';

/** Ст. 76 of 273-ФЗ admits to ДПО those who have, or are getting, vocational or higher education. */
export const hasTooLittleEducation = (kind: Course['document_kind'], { education_level }: Card) =>
  isAdditionalEducation(kind) && (education_level === 'school' || education_level === 'without');

export const fieldValuesOf = ({ fields }: PaperRules, details?: Details) =>
  fields.map(({ label, default_value }) => {
    const own = details && Object.hasOwn(details.field_values, label) ? details.field_values[label] : undefined;
    return { label, value: own ?? default_value ?? '' };
  });

interface Candidate {
  course: Pick<Course, 'document_kind' | 'mintrud_program_ids'>;
  rules: PaperRules;
  learner: Card;
  details?: Details;
  /** Someone who failed gets no award, so needs only what the protocol prints. */
  hasFailed: boolean;
}

const those = (...notes: (string | false)[]) => notes.filter((note) => note !== false);

/** `lacks` stop the person's issue. `warnings` do not, though a registry will ask for some of them later. */
export function readinessOf({ course, rules, learner, details, hasFailed }: Candidate) {
  const kind = course.document_kind;
  const isForMintrud = course.mintrud_program_ids.length > 0;
  const isForFrdo = kind !== 'labor_safety' && !hasFailed;
  const needsEducation = isAdditionalEducation(kind) && !hasFailed;
  const fields = hasFailed ? [] : fieldValuesOf(rules, details);
  const emptyFields = fields.filter(({ value }) => !value);
  const unlistedGrade = kind === 'worker' && !gradeOf({ fields }) && gradeFieldOf({ fields });
  return {
    lacks: those(
      (kind === 'labor_safety' || isForMintrud) && !learner.position && NO_POSITION,
      needsEducation && !learner.education_level && 'не указано образование',
      needsEducation && hasTooLittleEducation(kind, learner) && 'нужно среднее профессиональное или высшее образование',
      ...emptyFields.map(({ label }) => `не заполнено поле «${label}»`),
      !hasFailed && rules.with_photo && !details?.photo_file_id && 'нет фотографии',
    ),
    warnings: those(
      (isForMintrud || isForFrdo) && !learner.snils && !isForeigner(learner) && 'для реестра понадобится СНИЛС',
      isForFrdo && !learner.birth_date && 'для ФРДО понадобится дата рождения',
      unlistedGrade
        ? `ФРДО не примет «${unlistedGrade.value}» в поле «${unlistedGrade.label}»: нужен один разряд от 1 до 8 или одна категория, например B`
        : false,
      needsEducation &&
        Boolean(learner.education_level?.startsWith('incomplete')) &&
        'образование не окончено: документ вручают вместе с основным дипломом',
    ),
  };
}

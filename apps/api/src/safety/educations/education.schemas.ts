import { field, filter, PageQuery, russianMessage, TableLayout, view } from '#platform';
import { MAX_RECORDS_AT_ONCE } from '@dopusk/roles';
import { REQUIREMENT_KINDS } from '@dopusk/ru';
import { z } from 'zod';
import { EDUCATION_STATUSES } from './education.entity';

const EDUCATION_TYPES = ['internal', 'external', 'planned'] as const;

export const EducationFields = z
  .object({
    kind: field.choice('Вид', REQUIREMENT_KINDS).default('training'),
    program_ids: z.array(field.id('Программа')).max(30).default([]).meta({ title: 'Программы' }),
    course_id: field.optional(field.id('Курс')),
    own_kind_id: field.optional(field.id('Своё требование')),
    electrical_group: field.optional(field.whole('Группа', 1, 5)),
    name: field.optional(field.text('Название по документу', 500)).describe('Kept only for training'),
    status: field.choice('Результат', EDUCATION_STATUSES).default('passed'),
    held_on: field.date('Дата'),
    expires_on: field.optional(field.date('Действует до')).describe('Left out, the usual term; null, it never expires'),
    number: field.optional(field.text('Номер документа', 100)),
    provider: field.optional(field.text('Кто проводил', 300)),
  })
  .meta({ id: 'EducationFields' });
export type EducationFields = z.output<typeof EducationFields>;

export const NewEducation = EducationFields.extend({ learner_id: field.id('Сотрудник') }).meta({ id: 'NewEducation' });
export type NewEducation = z.output<typeof NewEducation>;

const NewEducations = z.array(NewEducation).min(1).max(MAX_RECORDS_AT_ONCE).meta({ title: 'Записи' });

/** Each shape is checked by itself first, since a union's own error names no field. */
export const OneOrMany = z.preprocess(
  (body, context) => {
    const { error } = (Array.isArray(body) ? NewEducations : NewEducation).safeParse(body, { error: russianMessage });
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: 'custom', path, message });
    return body;
  },
  z.union([NewEducation, NewEducations]),
);
export type OneOrMany = z.output<typeof OneOrMany>;

export const ManyQuery = z.object({ many: filter.flag().describe('The body is a list') });
export type ManyQuery = z.output<typeof ManyQuery>;

export const ScanTarget = z.object({
  education_ids: z
    .string()
    .regex(/^\[?\d{1,9}(, ?\d{1,9}){0,999}\]?$/, 'Перечислите до 1000 записей через запятую')
    .meta({ title: 'Записи' }),
});
export type ScanTarget = z.output<typeof ScanTarget>;

export const EducationsQuery = PageQuery.extend({
  search: filter.text(),
  learner_id: filter.id(),
  kind: field.choice('Вид', REQUIREMENT_KINDS).optional(),
  education_type: field
    .choice('Где пройдено', EDUCATION_TYPES)
    .optional()
    .describe('Held at the centre, held elsewhere, or still ahead'),
  without_scan: filter.flag().describe('Only outside records that lack a scan'),
});
export type EducationsQuery = z.output<typeof EducationsQuery>;

export const EducationView = z
  .object({
    id: z.int().describe('Of the record, the document or the bid, as `source` says'),
    source: z.enum(['record', 'document', 'bid']),
    education_type: z.enum(EDUCATION_TYPES),
    learner_id: z.int(),
    learner_name: z.string(),
    position: view.maybeText,
    title: z.string(),
    kind: z.enum(REQUIREMENT_KINDS),
    program_ids: z.array(z.int()),
    course_id: view.maybeInt,
    own_kind_id: view.maybeInt,
    electrical_group: view.maybeInt,
    name: view.maybeText,
    status: z.enum(EDUCATION_STATUSES),
    held_on: view.date.nullable(),
    expires_on: view.date.nullable(),
    number: view.maybeText,
    provider: view.maybeText,
    file_url: view.maybeText,
  })
  .meta({ id: 'Education' });
export type EducationView = z.output<typeof EducationView>;

const Named = z.array(z.object({ id: z.int(), name: z.string() }));
export const EducationSubjects = z
  .object({ programs: Named, courses: Named, own_kinds: Named })
  .meta({ id: 'EducationSubjects' });

export const EducationPreview = z
  .object({
    layout: TableLayout.nullable(),
    subjects: z
      .array(
        z.object({
          text: z.string(),
          title: view.maybeText.describe('Null if it meets no requirement'),
          rows: z.int(),
        }),
      )
      .optional()
      .describe('How each wording in the file was understood'),
  })
  .meta({ id: 'EducationPreview' });

import { field, filter, PageQuery, view } from '#platform';
import { FRDO_FUNDING, FRDO_STUDY_FORMS, FRDO_TRADE_PROGRAMMES } from '@dopusk/ru';
import { z } from 'zod';
import { FRDO_SECTIONS } from './frdo.entities';

const section = field.choice('Раздел', FRDO_SECTIONS);

export const DueQuery = PageQuery.extend({
  section: section.optional(),
  search: filter.text(),
  incomplete: filter.flag(),
});
export type DueQuery = z.output<typeof DueQuery>;

export const WorkbookRequest = z.object({ section });
export type WorkbookRequest = z.output<typeof WorkbookRequest>;

export const ProgrammeInput = z.object({
  study_form: field.choice('Форма обучения', FRDO_STUDY_FORMS),
  funding: field.choice('Источник финансирования', FRDO_FUNDING).default('Платное обучение'),
  activity_area: field.optional(field.text('Область профессиональной деятельности', 300)),
  speciality_group: field.optional(field.text('Укрупнённая группа специальностей', 300)),
  trade_programme: field.optional(field.choice('Вид программы', FRDO_TRADE_PROGRAMMES)),
});
export type ProgrammeInput = z.output<typeof ProgrammeInput>;

export const DiplomaInput = z.object({
  last_name: field.text('Фамилия в дипломе'),
  series: field.optional(field.text('Серия диплома', 20)),
  number: field.text('Номер диплома', 40),
});
export type DiplomaInput = z.output<typeof DiplomaInput>;

export const DueDocument = z
  .object({
    id: z.int(),
    section: z.enum(FRDO_SECTIONS),
    number: z.string(),
    is_duplicate: z.boolean(),
    issued_on: view.date,
    due_on: view.date,
    is_overdue: z.boolean(),
    learner_id: view.maybeInt,
    company_id: view.maybeInt,
    learner_name: z.string(),
    course_id: view.maybeInt,
    course_name: z.string(),
    workbook_name: view.maybeText.describe('The workbook that holds it and has not been uploaded yet'),
    missing: z.array(
      z.object({
        where: z.enum(['card', 'diploma', 'course', 'paper', 'earlier_workbook', 'by_hand']),
        what: z.string(),
      }),
    ),
    diploma: z.object({ last_name: z.string(), series: view.maybeText, number: z.string() }).nullable(),
    programme: z
      .object({
        study_form: z.enum(FRDO_STUDY_FORMS),
        funding: z.enum(FRDO_FUNDING),
        activity_area: view.maybeText,
        speciality_group: view.maybeText,
        trade_programme: z.enum(FRDO_TRADE_PROGRAMMES).nullable(),
      })
      .nullable(),
  })
  .meta({ id: 'FrdoDocument' });

export const WorkbookView = z
  .object({
    id: z.int(),
    created_at: view.instant,
    section: z.enum(FRDO_SECTIONS),
    name: z.string(),
    rows_count: z.int(),
    uploaded_on: view.date.nullable(),
    to_fill_in: z.array(z.string()).describe('What a person must type into the file. Empty once it is uploaded'),
  })
  .meta({ id: 'FrdoWorkbook' });

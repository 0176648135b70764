import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';
import { EDUCATION_LEVELS, SEXES } from './learner.entity';

const textFields = {
  middle_name: field.optional(field.text('Отчество', 100)),
  snils: field.optional(field.snils()),
  birth_date: field.optional(field.date('Дата рождения')),
  position: field.optional(field.text('Должность', 300)),
  department: field.optional(field.text('Подразделение', 300)),
  personnel_number: field.optional(field.text('Табельный номер', 50)),
  email: field.optional(field.email()),
  phone: field.optional(field.phone()),
  hired_on: field.optional(field.date('Дата приёма')),
};

const Details = z.object({
  last_name: field.text('Фамилия', 100),
  first_name: field.text('Имя', 100),
  ...textFields,
  sex: field.optional(field.choice('Пол', SEXES)),
  education_level: field.optional(field.choice('Образование', EDUCATION_LEVELS)),
});

export const NewLearner = Details.extend({
  company_id: field.id('Компания'),
  is_self: field.flag('Это я').optional().describe('A client adds themselves, and studies under their own login'),
}).meta({ id: 'NewLearner' });
export type NewLearner = z.output<typeof NewLearner>;

export const LearnerChanges = Details.partial().meta({ id: 'LearnerChanges' });
export type LearnerChanges = z.output<typeof LearnerChanges>;

export const LearnersQuery = PageQuery.extend({ search: filter.text() });
export type LearnersQuery = z.output<typeof LearnersQuery>;

export const LearnerView = z
  .object({
    id: z.int(),
    company_id: z.int(),
    last_name: z.string(),
    first_name: z.string(),
    ...view.textsOf(textFields),
    sex: z.enum(SEXES).nullable(),
    education_level: z.enum(EDUCATION_LEVELS).nullable(),
    dismissed_on: view.date.nullable(),
  })
  .meta({ id: 'Learner' });

export const LearnerCard = LearnerView.extend({ login: z.string() }).meta({ id: 'LearnerCard' });

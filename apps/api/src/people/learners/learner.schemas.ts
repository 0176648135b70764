import { field, filter, PageQuery, view } from '#platform';
import { MAX_PAGE_SIZE, MAX_SPREADSHEET_ROWS } from '@dopusk/roles';
import { z } from 'zod';
import { countryName } from './countries';
import { HISTORY_KINDS } from './history-entry.entity';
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
  citizenship: field.optional(
    field
      .text('Гражданство', 3)
      .refine(countryName, 'Нужен код страны по ОКСМ, например 643')
      .meta({ title: 'Гражданство', description: 'An ОКСМ code from /countries' }),
  ),
  foreign_snils: field.optional(field.text('Иностранный страховой номер', 50)),
  hired_on: field.optional(field.date('Дата приёма')),
};

export const LearnerDetails = z.object({
  last_name: field.text('Фамилия', 100),
  first_name: field.text('Имя', 100),
  ...textFields,
  sex: field.optional(field.choice('Пол', SEXES)),
  education_level: field.optional(field.choice('Образование', EDUCATION_LEVELS)),
});

export const NewLearner = LearnerDetails.extend({
  company_id: field.id('Компания'),
  is_self: field.flag('Это я').optional().describe('A client adds themselves, and studies under their own login'),
}).meta({ id: 'NewLearner' });
export type NewLearner = z.output<typeof NewLearner>;

const Edit = LearnerDetails.partial();
const is_correction = field
  .flag('Исправление ошибки')
  .optional()
  .describe('Mends a mistake, so the history gets no entry');

export const LearnerChanges = Edit.extend({ is_correction }).meta({ id: 'LearnerChanges' });
export type LearnerChanges = z.output<typeof LearnerChanges>;

export const ManyLearnerChanges = z
  .object({
    learners: z
      .array(Edit.extend({ id: field.id('Сотрудник') }))
      .min(1)
      .max(MAX_PAGE_SIZE)
      .meta({ title: 'Сотрудники' }),
    is_correction,
  })
  .meta({ id: 'ManyLearnerChanges' });
export type ManyLearnerChanges = z.output<typeof ManyLearnerChanges>;

const ids = z.array(field.id('Сотрудник')).min(1).max(MAX_SPREADSHEET_ROWS).meta({ title: 'Сотрудники' });
const date = field.date('Дата').optional().describe('Today when absent');
const { position, department, personnel_number } = textFields;

export const Transfer = z
  .object({
    ids,
    date,
    position,
    department,
    company_id: field.id('Компания').optional().describe('Another member of the same holding'),
    keep_current: field.flag('По совместительству').optional().describe('Stays in the present company too'),
  })
  .meta({ id: 'Transfer' });
export type Transfer = z.output<typeof Transfer>;

export const Dismissal = z.object({ ids, date }).meta({ id: 'Dismissal' });
export type Dismissal = z.output<typeof Dismissal>;

export const Rehire = z
  .object({
    date,
    position,
    department,
    personnel_number,
    is_correction: field
      .flag('Уволен по ошибке')
      .optional()
      .describe('Takes back the dismissal, so the employment goes on unbroken'),
  })
  .meta({ id: 'Rehire' });
export type Rehire = z.output<typeof Rehire>;

export const SurnameChange = z
  .object({ last_name: field.text('Новая фамилия', 100), date })
  .meta({ id: 'SurnameChange' });
export type SurnameChange = z.output<typeof SurnameChange>;

export const LearnerFilters = z.object({
  search: filter.text(),
  position: field.text('Должность', 300).optional(),
  department: field.text('Подразделение', 300).optional(),
  status: z.enum(['working', 'dismissed', 'all']).optional().describe('`working` when absent'),
  fio_exact: filter.text().describe('The whole full name: finds namesakes'),
});
export type LearnerFilters = z.output<typeof LearnerFilters>;

export const LearnersQuery = PageQuery.extend(LearnerFilters.shape);
export type LearnersQuery = z.output<typeof LearnersQuery>;

export const AllLearnersQuery = LearnersQuery.extend({ company_id: filter.id() });
export type AllLearnersQuery = z.output<typeof AllLearnersQuery>;

export const ValuesQuery = PageQuery.extend({ search: filter.text() });
export type ValuesQuery = z.output<typeof ValuesQuery>;

export const ValueInUse = z.object({ name: z.string(), learners_count: z.int() }).meta({ id: 'ValueInUse' });

export const HistoryEntryView = z
  .object({
    id: z.int(),
    date: view.date,
    kind: z.enum(HISTORY_KINDS),
    old_value: view.maybeText,
    new_value: view.maybeText,
  })
  .meta({ id: 'HistoryEntry' });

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

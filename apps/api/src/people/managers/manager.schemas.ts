import { field, filter, PageQuery, view } from '#platform';
import { ROLES, STAFF } from '@dopusk/roles';
import { z } from 'zod';

export const loginField = () =>
  field
    .text('Логин', 40)
    .regex(/^[a-z][a-z0-9._-]+$/i, 'Нужны латинские буквы и цифры, первая — буква')
    .meta({ title: 'Логин' });

const Profile = z.object({
  name: field.text('ФИО'),
  email: field.email(),
  phone: field.optional(field.phone()),
  work_position: field.optional(field.text('Должность')),
});

export const NewManager = Profile.extend({
  role: field.choice('Роль', STAFF),
  login: field.optional(loginField()),
  parent_id: field.optional(field.id('Наставник')),
}).meta({ id: 'NewManager' });
export type NewManager = z.output<typeof NewManager>;

export const ManagerChanges = Profile.extend({
  role: field.choice('Роль', STAFF).describe('Admin and komdir only; ignored from others'),
  parent_id: field.optional(field.id('Наставник')).describe('Likewise'),
})
  .partial()
  .meta({ id: 'ManagerChanges' });
export type ManagerChanges = z.output<typeof ManagerChanges>;

export const ManagersQuery = PageQuery.extend({
  fio: filter.text(),
  search: filter.text().describe('Name, login, e-mail or phone'),
  role: z.enum(STAFF).optional(),
  exclude_id: filter.id(),
  mentor_id: filter.id(),
  runs_companies: filter.flag().describe('Only those who can be given a company'),
});
export type ManagersQuery = z.output<typeof ManagersQuery>;

export const CompaniesToMove = z
  .object({
    manager_id: field.id('Новый менеджер'),
    company_ids: z
      .array(field.id('Компания'))
      .min(1)
      .max(5000)
      .meta({ title: 'Компании' })
      .optional()
      .describe('All of them when left out'),
  })
  .meta({ id: 'CompaniesToMove' });
export type CompaniesToMove = z.output<typeof CompaniesToMove>;

export const ManagerView = z
  .object({
    id: z.int(),
    name: z.string(),
    email: view.maybeText,
    phone: view.maybeText,
    work_position: view.maybeText,
    roles: z.array(z.enum(ROLES)),
    login: z.string(),
    active: z.boolean(),
    parent_id: view.maybeInt,
    parent_name: view.maybeText,
    companies_count: z.int(),
    team_count: z.int(),
  })
  .meta({ id: 'Manager' });
export type ManagerRow = z.output<typeof ManagerView>;

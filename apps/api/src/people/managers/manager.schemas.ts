import { field, view } from '#platform';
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

export const ManagerChanges = Profile.partial().meta({ id: 'ManagerChanges' });
export type ManagerChanges = z.output<typeof ManagerChanges>;

export const ManagerView = z
  .object({
    id: z.int(),
    name: z.string(),
    email: view.maybeText,
    phone: view.maybeText,
    work_position: view.maybeText,
    roles: z.array(z.enum(ROLES)),
    login: z.string(),
    parent_id: view.maybeInt,
  })
  .meta({ id: 'Manager' });

import { field, view } from '#platform';
import { ROLES } from '@dopusk/roles';
import { z } from 'zod';
import { secondStepFields } from '../two-factor/two-factor.schemas';

export const SignIn = z
  .object({
    login: field.optional(field.text('Логин')),
    email: field.optional(field.text('Почта')),
    phone: field.optional(field.text('Телефон')),
    password: field.password('Пароль'),
    ...secondStepFields,
  })
  .refine((input) => input.login ?? input.email ?? input.phone, {
    path: ['login'],
    error: 'Укажите логин, почту или телефон',
  })
  .meta({ id: 'SignIn' });

const CompanyRef = z.object({ id: z.int(), name: z.string() });

export const CurrentUser = z
  .object({
    id: z.int(),
    active: z.boolean(),
    roles: z.array(z.enum(ROLES)),
    name: z.string(),
    email: view.maybeText,
    phone: view.maybeText,
    email_confirmed: z.boolean(),
    phone_confirmed: z.boolean(),
    subscribed: z.boolean(),
    claimed_inn: view.maybeText.describe('The ИНН of the company that an unlinked user waits to be let into'),
    user_name: z.string(),
    user_email: view.maybeText,
    user_phone: view.maybeText,
    convenient_login: z.string(),
    user_convenient_login: z.string(),
    source_password: view.maybeText.describe('The generated first password, until its owner sets their own'),
    manager_id: view.maybeInt,
    work_position: view.maybeText,
    org_id: view.maybeInt.describe('The company or the holding that the user owns'),
    org_type: z.enum(['company', 'holding']).nullable(),
    company: CompanyRef.extend({ child: z.array(CompanyRef).describe("The holding's other members") }).nullable(),
    free_education: z.boolean(),
    in_class: z.boolean().describe('Signed in by a class code, to study one course at a shared computer'),
    must_enrol: z.boolean().describe('Must set up a second factor; until then other calls answer 403 `#must_enrol`'),
    company_ids: z.array(z.int()).nullable().describe('The companies of an invited colleague; null for an owner'),
    departments: z.array(z.string()).nullable().describe('Set for a colleague who sees only these departments'),
  })
  .meta({ id: 'CurrentUser' });

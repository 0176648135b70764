import { field, filter, legalFields, PageQuery, view } from '#platform';
import { z } from 'zod';
import { loginField } from '../managers/manager.schemas';
import { COMPANY_KINDS } from './company.entity';

const textFields = {
  ...legalFields,
  postal_address: field.optional(field.text('Почтовый адрес', 500)),
  email: field.optional(field.email()),
  phone: field.optional(field.phone()),
};

export const NewCompany = z
  .object({ ...textFields, name: field.text('Название', 300), inn: field.inn() })
  .meta({ id: 'NewCompany' });
export type NewCompany = z.output<typeof NewCompany>;

export const CompanyChanges = NewCompany.partial().meta({ id: 'CompanyChanges' });
export type CompanyChanges = z.output<typeof CompanyChanges>;

export const NewClient = z
  .object({
    name: field.text('ФИО'),
    email: field.email(),
    phone: field.optional(field.phone()),
    login: field.optional(loginField()),
  })
  .meta({ id: 'NewClient' });
export type NewClient = z.output<typeof NewClient>;

export const CompanyNamesQuery = PageQuery.extend({ search: filter.text(), holding_id: filter.id() });
export type CompanyNamesQuery = z.output<typeof CompanyNamesQuery>;

export const CompanyName = z.object({ id: z.int(), name: z.string(), inn: view.maybeText }).meta({ id: 'CompanyName' });

const Contact = z.object({ name: z.string(), email: view.maybeText, phone: view.maybeText });

export const ClientView = Contact.extend({ id: z.int(), login: z.string() }).meta({ id: 'Client' });

export const CompanyView = z
  .object({
    ...view.textsOf(textFields),
    id: z.int(),
    kind: z.enum(COMPANY_KINDS),
    name: z.string(),
    tags: z.array(z.string()),
    prices_are_available: z.boolean(),
    free_education: z.boolean(),
    holding_id: view.maybeInt,
    holding: z.object({ id: z.int(), name: z.string() }).nullable(),
    manager_id: view.maybeInt,
    manager: Contact.nullable(),
    clients: z.array(ClientView),
  })
  .meta({ id: 'Company' });

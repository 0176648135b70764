import { field, filter, legalFields, PageQuery, view } from '#platform';
import { foldText } from '@dopusk/ru';
import { z } from 'zod';
import { loginField } from '../managers/manager.schemas';
import { COMPANY_KINDS } from './company.entity';
import { PromoView } from './promo';

const MAX_TAGS = 20;

const textFields = {
  ...legalFields,
  postal_address: field.optional(field.text('Почтовый адрес', 500)),
  email: field.optional(field.email()),
  phone: field.optional(field.phone()),
};

/** Keeps the first of the spellings that differ only in case or ё. */
export const distinctNames = (names: string[]) =>
  names.filter((name, index) => names.findIndex((other) => foldText(other) === foldText(name)) === index);

const STAFF_ONLY = "Staff only; a client's value is ignored";

const Details = z.object({
  ...textFields,
  name: field.text('Название', 300),
  tags: z
    .array(field.text('Метка', 50))
    .max(MAX_TAGS)
    .overwrite(distinctNames)
    .meta({ title: 'Метки' })
    .optional()
    .describe(STAFF_ONLY),
  prices_are_available: field.flag('Показывать цены').optional().describe(STAFF_ONLY),
  free_education: field.flag('Бесплатное обучение').optional().describe(STAFF_ONLY),
});

const hasInnIfNeeded = (input: { kind?: string; inn?: string | null }) => input.kind === 'person' || Boolean(input.inn);

export const NewCompany = Details.extend({
  kind: field
    .choice('Вид клиента', COMPANY_KINDS)
    .optional()
    .describe('`person` for a private person, who needs no `inn`; the other two follow from it'),
})
  .refine(hasInnIfNeeded, {
    path: ['inn'],
    error: 'Заполните это поле',
    when: ({ issues }) => !issues.some(({ path = [] }) => path.length === 0 || path[0] === 'inn'),
  })
  .meta({ id: 'NewCompany' });
export type NewCompany = z.output<typeof NewCompany>;

export const CompanyChanges = Details.partial().meta({ id: 'CompanyChanges' });
export type CompanyChanges = z.output<typeof CompanyChanges>;

export const ManagerChoice = z.object({ manager_id: field.id('Менеджер') });
export type ManagerChoice = z.output<typeof ManagerChoice>;

export const MintrudKey = z.object({
  mintrud_api_key: field.text('Ключ API Минтруда', 2000).nullable().describe('Null removes the key'),
});
export type MintrudKey = z.output<typeof MintrudKey>;

export const NewClient = z
  .object({
    name: field.text('ФИО'),
    email: field.email(),
    phone: field.optional(field.phone()),
    login: field.optional(loginField()),
    owns_holding: field
      .flag('Весь холдинг')
      .optional()
      .describe("The account opens every member of the company's holding"),
  })
  .meta({ id: 'NewClient' });
export type NewClient = z.output<typeof NewClient>;

export const CompanyNamesQuery = PageQuery.extend({ search: filter.text(), holding_id: filter.id() });
export type CompanyNamesQuery = z.output<typeof CompanyNamesQuery>;

export const NameQuery = PageQuery.extend({ search: filter.text() });
export type NameQuery = z.output<typeof NameQuery>;

export const CompanyTag = z.object({ name: z.string(), companies_count: z.int() }).meta({ id: 'CompanyTag' });
export type CompanyTag = z.output<typeof CompanyTag>;

export const CompanyName = z.object({ id: z.int(), name: z.string(), inn: view.maybeText }).meta({ id: 'CompanyName' });

const Contact = z.object({ name: z.string(), email: view.maybeText, phone: view.maybeText });

export const ClientView = Contact.extend({
  id: z.int(),
  login: z.string(),
  holding_id: view.maybeInt,
  company_ids: z.array(z.int()).nullable().describe('The companies of an invited colleague; null for an owner'),
  departments: z.array(z.string()).nullable().describe('Null for all of them'),
}).meta({ id: 'Client' });

export const CompanyView = z
  .object({
    ...view.textsOf(textFields),
    id: z.int(),
    kind: z.enum(COMPANY_KINDS),
    name: z.string(),
    tags: z.array(z.string()).describe("The centre's own notes; empty for a client"),
    promo: PromoView.describe('The UTM tags with which it registered; null for a client'),
    prices_are_available: z.boolean(),
    free_education: z.boolean(),
    has_mintrud_api_key: z.boolean(),
    holding_id: view.maybeInt,
    holding: z.object({ id: z.int(), name: z.string() }).nullable(),
    manager_id: view.maybeInt,
    manager: Contact.nullable(),
    clients: z.array(ClientView).describe('An invited colleague finds only themselves here'),
  })
  .meta({ id: 'Company' });

import { field, filter, orderByField, PageQuery, view } from '#platform';
import { MAX_PAGE_SIZE, ROLES } from '@dopusk/roles';
import { z } from 'zod';

export const UnlinkedUsersQuery = PageQuery.extend({ search: filter.text() });
export type UnlinkedUsersQuery = z.output<typeof UnlinkedUsersQuery>;

export const UsersQuery = UnlinkedUsersQuery.extend({
  role: field.choice('Роль', ROLES).optional(),
  active: filter.flag(),
  order_by: orderByField(['name', 'created_at', 'last_access_at']),
});
export type UsersQuery = z.output<typeof UsersQuery>;

export const UserIds = z
  .object({ ids: z.array(field.id('Пользователь')).min(1).max(MAX_PAGE_SIZE).meta({ title: 'Пользователи' }) })
  .meta({ id: 'UserIds' });

export const UserLink = z.object({ company_id: field.id('Компания') }).meta({ id: 'UserLink' });

const CompanyRefs = z.array(z.object({ id: z.int(), name: z.string() }));

export const UserSummary = z
  .object({
    id: z.int(),
    name: z.string(),
    login: z.string(),
    roles: z.array(z.enum(ROLES)),
    email: view.maybeText,
    phone: view.maybeText,
    active: z.boolean(),
    created_at: view.instant,
    last_access_at: view.instant.nullable(),
    companies: CompanyRefs.describe('Those that the user owns or works in, as far as the caller sees them'),
    is_manageable: z.boolean().describe('Whether the caller may deactivate and restore this account'),
  })
  .meta({ id: 'UserSummary' });
export type UserSummary = z.input<typeof UserSummary>;

export const UserView = UserSummary.extend({
  email_confirmed: z.boolean(),
  phone_confirmed: z.boolean(),
  subscribed: z.boolean(),
  two_factor: z.boolean().describe('Whether signing in takes a second step'),
  open_sessions: z.int(),
  consent: z.object({ version: z.string(), text: z.string(), given_at: view.instant, ip: z.string() }).nullable(),
}).meta({ id: 'User' });

export const UnlinkedUser = UserSummary.pick({
  id: true,
  name: true,
  login: true,
  email: true,
  phone: true,
  created_at: true,
})
  .extend({
    claimed_inn: view.maybeText,
    claimed_company_name: view.maybeText,
    matches: CompanyRefs.describe("The caller's companies that have the claimed ИНН"),
  })
  .meta({ id: 'UnlinkedUser' });
export type UnlinkedUser = z.input<typeof UnlinkedUser>;

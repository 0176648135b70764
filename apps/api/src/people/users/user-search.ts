import { Clock, Database, found, paginateRows, paginateSorted, search, Session, sort, type Actor } from '#platform';
import { hasRole, STAFF } from '@dopusk/roles';
import { normalizePhone } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { User } from '../accounts/user.entity';
import { Consent } from '../registration/consent.entity';
import { SecondStep } from '../two-factor/second-step';
import { IS_UNLINKED, UserScope, type VisibleUsers } from './user-scope';
import type { UnlinkedUser, UnlinkedUsersQuery, UsersQuery, UserSummary } from './user.schemas';

export const USER_NOT_FOUND = 'Пользователь не найден.';

const columnsOf = <Name extends keyof User>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, `account.${name}`])) as Record<Name, string>;

const CONTACTS = columnsOf('name', 'login', 'email', 'phone');
const CLAIM = columnsOf('claimed_inn', 'claimed_company_name');
const STATE = columnsOf('id', 'roles', 'active', 'created_at', 'last_access_at');

const summaryColumns = ({ companies, is_manageable }: VisibleUsers['columns']) => ({
  ...CONTACTS,
  ...STATE,
  companies,
  is_manageable,
});

const HAS_ROLE = 'account.roles @> ARRAY[:role]';
/**
 * Found beforehand, or PostgreSQL would walk all the accounts in the list's order for these few.
 * Not for thousands: it may then scan the array for each account.
 */
const HAS_STAFF_ROLE = `account.id = ANY(ARRAY(SELECT id FROM users account WHERE ${HAS_ROLE}))`;

/** A phone is found however it is typed. */
const wordsOf = (text?: string) => (text && normalizePhone(text)?.slice(2)) ?? text;

@Injectable()
export class UserSearch {
  constructor(
    private readonly db: Database,
    private readonly scope: UserScope,
    private readonly secondStep: SecondStep,
    private readonly clock: Clock,
  ) {}

  list(actor: Actor, { role, active, order_by = 'name', ...filters }: UsersQuery) {
    const { query, columns, seesAll } = this.scope.of(actor);
    if (role) query.andWhere(hasRole({ roles: [role] }, STAFF) ? HAS_STAFF_ROLE : HAS_ROLE, { role });
    if (active !== undefined) query.andWhere({ active });
    search(query, ['account.search_text'], wordsOf(filters.search));
    sort(query, columnsOf('name', 'created_at', 'last_access_at'), order_by);
    // An import makes thousands of accounts in one instant. Read backwards, their index gives the last of them first.
    if (order_by === '-created_at') query.addOrderBy('account.id', 'DESC');
    const shown = summaryColumns(columns);
    if (!seesAll) return paginateSorted<UserSummary>(query, shown, filters);
    return paginateRows<UserSummary>(query, shown, filters, { isNameSearch: Boolean(filters.search) });
  }

  /** The longest waiting first. */
  unlinked(actor: Actor, filters: UnlinkedUsersQuery) {
    const { query, columns } = this.scope.of(actor);
    query.andWhere(IS_UNLINKED).andWhere({ active: true }).orderBy('account.id');
    search(query, Object.values({ ...CONTACTS, ...CLAIM }), wordsOf(filters.search));
    const shown = { ...CONTACTS, ...CLAIM, ...columnsOf('id', 'created_at'), matches: columns.matches };
    return paginateRows<UnlinkedUser>(query, shown, filters);
  }

  /** All of them, or a 404. */
  async summaries(actor: Actor, ids: number[]): Promise<UserSummary[]> {
    const { query, columns } = this.scope.of(actor);
    query.andWhere('account.id = ANY(:ids)', { ids });
    const all = { page: 1, per_page: ids.length };
    const { items } = await paginateRows<UserSummary>(query, summaryColumns(columns), all);
    return found(items.length === new Set(ids).size ? items : null, USER_NOT_FOUND);
  }

  async describe(actor: Actor, id: number) {
    const summary = found((await this.summaries(actor, [id]))[0], USER_NOT_FOUND);
    const { email_confirmed, phone_confirmed, subscribed } = await this.db.repo(User).findOneByOrFail({ id });
    const consent = await this.db.repo(Consent).findOne({ where: { user_id: id }, order: { id: 'DESC' } });
    const two_factor = Boolean(await this.secondStep.factorOf(id));
    const open_sessions = await this.db.repo(Session).countBy({ user_id: id, expires_at: MoreThan(this.clock.now()) });
    return { ...summary, email_confirmed, phone_confirmed, subscribed, two_factor, open_sessions, consent };
  }
}

import { Database, type Actor } from '#platform';
import { can, hasRole, ROLES } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { User } from '../accounts/user.entity';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';

export const IS_UNLINKED = `(account.roles[1] = 'client' AND account.company_id IS NULL AND account.holding_id IS NULL)`;

/** The companies that an account owns or works in. */
const ITS_COMPANIES = `SELECT id FROM companies WHERE deleted_at IS NULL AND id = ANY(ARRAY(
  SELECT account.company_id
  UNION SELECT company_id FROM learners WHERE user_id = account.id
  UNION SELECT id FROM companies
    WHERE holding_id = account.holding_id AND (account.company_ids IS NULL OR id = ANY(account.company_ids))))`;

const OUTRANKS = '(account.roles && CAST(:higher_roles AS text[]))';

const listOf = (condition: string) =>
  `(SELECT coalesce(json_agg(json_build_object('id', id, 'name', name) ORDER BY name, id), '[]')
    FROM companies WHERE ${condition})`;

export interface VisibleUsers {
  /** Its alias is `account`. */
  query: SelectQueryBuilder<User>;
  /** The SQL of what depends on who is asking. */
  columns: Record<'companies' | 'matches' | 'is_manageable', string>;
  seesAll: boolean;
}

/** Whose accounts a member of staff sees. It follows from the companies that `Scope` shows them. */
@Injectable()
export class UserScope {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
  ) {}

  of(actor: Actor): VisibleUsers {
    const companies = this.scope.query(actor, Company, 'visible').select('visible.id');
    const visible = `(${companies.getQuery()})`;
    const claimed = `inn = account.claimed_inn AND id IN ${visible}`;
    const query = this.db.query(User, 'account').setParameters({
      ...companies.getParameters(),
      higher_roles: ROLES.slice(
        0,
        ROLES.findIndex((role) => hasRole(actor, [role])),
      ),
      actor_user: actor.user_id,
      actor_manager: actor.manager_id,
    });
    query.andWhere('NOT EXISTS (SELECT FROM users gone WHERE gone.id = account.id AND gone.erased_at IS NOT NULL)');
    const seesAll = can(actor, 'accessAllBids');
    if (!seesAll) {
      // A union, since an OR of these would be tried on every account; an array, to read the table in its own order.
      const ways = [
        `SELECT id FROM users WHERE company_id IN ${visible}`,
        `SELECT user_id FROM learners WHERE company_id IN ${visible}`,
        'SELECT user_id FROM managers WHERE :actor_manager IN (id, parent_id)',
        `SELECT id FROM users account WHERE ${IS_UNLINKED} AND EXISTS (SELECT FROM companies WHERE ${claimed})`,
      ];
      query.andWhere(`account.id = ANY(ARRAY(${ways.join(' UNION ALL ')}))`).andWhere(`NOT ${OUTRANKS}`);
    }
    const isShared = seesAll ? 'FALSE' : `EXISTS (SELECT FROM (${ITS_COMPANIES}) its WHERE its.id NOT IN ${visible})`;
    const columns = {
      companies: listOf(`id IN (${ITS_COMPANIES}) AND id IN ${visible}`),
      matches: listOf(claimed),
      is_manageable: `(account.id <> :actor_user AND NOT ${OUTRANKS} AND NOT ${isShared})`,
    };
    return { query, columns, seesAll };
  }
}

import { Company, Scope } from '#people';
import { filter, orderByField, pageQuery, paginateRows, search, sort, view, type Actor } from '#platform';
import { COMPANY_PAGE_SIZE } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';

export const CompanyListQuery = pageQuery(COMPANY_PAGE_SIZE).extend({
  name: filter.text(),
  order_by: orderByField([
    'name',
    'bids_count',
    'date_created_last_bid',
    'learners_count',
    'client_last_access',
    'date_created',
  ]),
});
export type CompanyListQuery = z.output<typeof CompanyListQuery>;

export const CompanyRow = z
  .object({
    id: z.int(),
    name: z.string(),
    inn: view.maybeText,
    holding_name: view.maybeText,
    manager_name: view.maybeText,
    company_legal_address: view.maybeText,
    bids_count: z.int(),
    learners_count: z.int(),
    date_created_last_bid: view.instant.nullable(),
    client_last_access: view.instant.nullable(),
    date_created: view.instant,
  })
  .meta({ id: 'CompanyRow' });
type CompanyRow = z.input<typeof CompanyRow>;

const PLACED_BIDS = `bids WHERE company_id = company.id AND status IN ('registered', 'completed')`;

const COLUMNS: Record<keyof CompanyRow, string> = {
  id: 'company.id',
  name: 'company.name',
  inn: 'company.inn',
  holding_name: 'holding.name',
  manager_name: 'account.name',
  company_legal_address: 'company.legal_address',
  bids_count: `(SELECT count(*) FROM ${PLACED_BIDS})`,
  learners_count: '(SELECT count(*) FROM learners WHERE company_id = company.id AND dismissed_on IS NULL)',
  date_created_last_bid: `(SELECT max(created_at) FROM ${PLACED_BIDS})`,
  client_last_access: '(SELECT max(last_access_at) FROM users WHERE company_id = company.id)',
  date_created: 'company.created_at',
};

@Injectable()
export class CompanyList {
  constructor(private readonly scope: Scope) {}

  page(actor: Actor, filters: CompanyListQuery) {
    const query = this.scope
      .query(actor, Company, 'company')
      .leftJoin('company.holding', 'holding')
      .leftJoin('company.manager', 'manager')
      .leftJoin('manager.user', 'account');
    search(query, ['company.name', 'company.inn'], filters.name);
    return paginateRows<CompanyRow>(sort(query, COLUMNS, filters.order_by ?? 'name'), COLUMNS, filters);
  }
}

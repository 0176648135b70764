import { IssuedDocument } from '#documents';
import { EduGroup, Enrollment, isOpenFailure } from '#learning';
import { Bid } from '#orders';
import { Company, Learner, Scope } from '#people';
import { mapPage, paginateRows, search, searchBy, sort, type Actor, type HasWord, type Row } from '#platform';
import { AdmissionMatrix, BriefingSession, Education, PollSession } from '#safety';
import { can } from '@dopusk/roles';
import { digitsOf } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { ObjectType, SelectQueryBuilder } from 'typeorm';
import { isOwnDocument } from '../employee-list/own-documents';
import type { CompanyListQuery, CompanyRow } from './company-list.schemas';

/** An aggregate over the records of the listed company that the actor sees; each is `item` in it. */
type Over = (entity: ObjectType<Row>, aggregate: string, condition?: string) => string;

const PLACED = `item.status IN ('registered', 'completed')`;
const STUDYING = `item.status = 'studying' AND item.edu_group_id IN (SELECT id FROM edu_groups WHERE status = 'inprogress')`;

const CLIENTS =
  'users WHERE company_id = company.id OR holding_id = company.holding_id AND (company_ids IS NULL OR company.id = ANY(company_ids))';

/** One line gives a counter its value, its sort and its scope. */
const counters = (over: Over) => ({
  bids_count: over(Bid, 'count(*)', PLACED),
  date_created_last_bid: over(Bid, 'max(item.created_at)', PLACED),
  learners_count: over(Learner, 'count(*)', 'item.dismissed_on IS NULL'),
  planned_educations_count: [
    over(EduGroup, 'count(*)', `item.status IN ('withoutdate', 'planned')`),
    over(Education, 'count(*)', `item.status = 'planned'`),
  ].join(' + '),
  studying_count: over(Enrollment, 'count(DISTINCT item.learner_id)', STUDYING),
  retakes_count: over(Enrollment, 'count(*)', isOpenFailure('item')),
  documents_count: over(IssuedDocument, 'count(*)', isOwnDocument('item')),
  free_educations_count: over(Bid, 'count(*)', `${PLACED} AND item.free_education`),
  briefings_count: over(BriefingSession, 'count(*)', `item.status <> 'draft'`),
  polls_count: over(PollSession, 'count(*)', `item.status = 'finished'`),
});

const DETAILS = {
  id: 'company.id',
  name: 'company.name',
  kind: 'company.kind',
  inn: 'company.inn',
  holding_id: 'company.holding_id',
  holding_name: 'holding.name',
  manager_id: 'company.manager_id',
  manager_name: 'account.name',
  company_legal_address: 'company.legal_address',
  prices_are_available: 'company.prices_are_available',
  free_education: 'company.free_education',
  client_last_access: `(SELECT max(last_access_at) FROM ${CLIENTS})`,
  date_created: 'company.created_at',
};

const contacts = (column: string) => [`company.${column}`, `(SELECT string_agg(${column}, ' ') FROM ${CLIENTS})`];

/** «8 (900) 123» and «+7 900 123» are the same start of a number; text with no digits matches no phone. */
const phoneDigits = (text: string) => digitsOf(text.replace(/^8(?=[\s(-]|\d{10}$)/, '7')) || text;

/** Searches the courses once, not each line's course anew. */
const inCourse = (column: string) => (has: HasWord) =>
  `line.course_id = ANY(ARRAY(SELECT id FROM courses WHERE ${has(column)}))`;

@Injectable()
export class CompanyList {
  constructor(
    private readonly scope: Scope,
    private readonly admission: AdmissionMatrix,
  ) {}

  /** `condition` narrows the list further; it may name `company` and `manager`. */
  async page(actor: Actor, filters: CompanyListQuery, condition = 'TRUE') {
    const over: Over = (entity, aggregate, only = 'TRUE') =>
      `(${this.itemsOf(actor, entity).andWhere(only).select(aggregate).getQuery()})`;
    const tags = can(actor, 'editContractData') ? 'company.tags' : `CAST('{}' AS text[])`;
    const columns = { ...DETAILS, ...counters(over), tags };

    const query = this.scope
      .query(actor, Company, 'company')
      .leftJoin('company.holding', 'holding')
      .leftJoin('company.manager', 'manager')
      .leftJoin('manager.user', 'account')
      .andWhere(condition);
    const { manager_id, mentor_id, holding_id, client_phone } = filters;
    if (manager_id) query.andWhere({ manager_id });
    if (mentor_id) query.andWhere(':mentor_id IN (manager.id, manager.parent_id)', { mentor_id });
    if (holding_id) query.andWhere({ holding_id });
    if (filters.without_manager) query.andWhere('company.manager_id IS NULL');
    search(query, ['company.name', 'company.inn', 'holding.name'], filters.name);
    search(query, [`array_to_string(${tags}, ' ')`], filters.tags);
    search(query, contacts('email'), filters.client_email);
    search(query, contacts('phone'), client_phone && phoneDigits(client_phone));
    this.searchBids(actor, query, filters);
    sort(query, columns, filters.order_by ?? 'name');
    const page = await paginateRows<Omit<CompanyRow, 'barred_count'>>(query, columns, filters);
    const counts = await this.admission.barredCounts(
      actor,
      page.items.map(({ id }) => id),
    );
    return mapPage(page, (row) => ({ ...row, barred_count: counts.get(row.id) ?? null }));
  }

  /** One bid, and one course in it, must fit all that is asked. */
  private searchBids(
    actor: Actor,
    query: SelectQueryBuilder<Company>,
    { bid_id, course_name, cipher }: CompanyListQuery,
  ) {
    if (!bid_id && !course_name && !cipher) return;
    // The outer parameters go in first, so that the words of the two searches get different names.
    const bids = this.itemsOf(actor, Bid)
      .setParameters(query.getParameters())
      .leftJoin('basket_lines', 'line', 'line.bid_id = item.id')
      .select('1');
    if (bid_id) bids.andWhere('item.id = :bid_id', { bid_id });
    searchBy(bids, inCourse('name'), course_name);
    searchBy(bids, inCourse('cipher'), cipher);
    query.andWhere(`EXISTS (${bids.getQuery()})`, bids.getParameters());
  }

  private itemsOf(actor: Actor, entity: ObjectType<Row>) {
    return this.scope.query(actor, entity, 'item').andWhere('item.company_id = company.id');
  }
}

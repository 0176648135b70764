import { Company, inDepartments, Scope } from '#people';
import {
  conflict,
  paginateRows,
  searchBy,
  SettingsService,
  sort,
  type Actor,
  type Download,
  type HasWord,
} from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { totalSeenBy } from '../billing/seen-total';
import { filterBids, tagsSeen, VACANT_PLACES } from './bid-filters';
import { bidListSheet } from './bid-list-sheet';
import { Bid } from './bid.entity';
import type { BidFilters, BidsQuery, BidSummary } from './bid.schemas';

const MOST_EXPORTED = 20_000;

const LINES = 'basket_lines line JOIN courses course ON course.id = line.course_id';
const PLACES = `${LINES} JOIN basket_places place ON place.line_id = line.id WHERE line.bid_id = bid.id AND ${inDepartments('place.learner_id')}`;

const COLUMNS: Record<Exclude<keyof BidSummary, 'total'>, string> = {
  id: 'bid.id',
  kind: 'bid.kind',
  company_id: 'bid.company_id',
  company_name: 'company.name',
  status: 'bid.status',
  payment_status: 'bid.payment_status',
  created_at: 'bid.created_at',

  learners_count: `(SELECT count(DISTINCT place.learner_id) FROM ${PLACES})`,
  vacant_places: VACANT_PLACES,
  tags: 'bid.tags',
  course_names: `ARRAY(SELECT course.name FROM ${LINES} WHERE line.bid_id = bid.id ORDER BY line.id)`,
};

const holdsWord = (has: HasWord, isStaff: boolean) => `${has('bid.id', tagsSeen(isStaff))}
  OR bid.company_id IN (SELECT id FROM companies WHERE ${has('name', 'inn')})
  OR EXISTS (SELECT FROM ${LINES} WHERE line.bid_id = bid.id AND ${has('course.name')})`;

@Injectable()
export class BidList {
  constructor(
    private readonly scope: Scope,
    private readonly settings: SettingsService,
  ) {}

  async export(actor: Actor, filters: BidFilters): Promise<Download> {
    const { items, total } = await this.page(actor, { ...filters, page: 1, per_page: MOST_EXPORTED });
    if (total > MOST_EXPORTED)
      throw conflict('too_many_bids', `За раз выгружается до ${MOST_EXPORTED} заявок. Выберите месяц или компанию.`);
    return bidListSheet(items, await this.settings.timeZone(), can(actor, 'manageBids'));
  }

  async page(actor: Actor, filters: BidsQuery, company_id?: number) {
    const query = this.scope.query(actor, Bid, 'bid').innerJoin('bid.company', 'company');
    if (company_id) query.andWhere({ company_id: (await this.scope.get(actor, Company, company_id)).id });
    if (filters.status) query.andWhere({ status: filters.status });
    if (filters.payment_status) query.andWhere({ payment_status: filters.payment_status });
    const isStaff = can(actor, 'manageBids');
    filterBids(query, filters, isStaff, await this.settings.timeZone());
    searchBy(query, (has) => holdsWord(has, isStaff), filters.search);
    const columns = { ...COLUMNS, total: totalSeenBy(actor) };
    return paginateRows<BidSummary>(
      sort(query, columns, filters.order_by ?? '-id'),
      { ...columns, tags: tagsSeen(isStaff) },
      filters,
    );
  }
}

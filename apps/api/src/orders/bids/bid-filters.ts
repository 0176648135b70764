import type { SelectQueryBuilder } from 'typeorm';
import { vacantPlacesSeen } from '../basket/vacant-places';
import type { Bid } from './bid.entity';
import type { BidsQuery } from './bid.schemas';

export const VACANT_PLACES = `(SELECT CAST(coalesce(sum(${vacantPlacesSeen()}), 0) AS int) FROM basket_lines line WHERE line.bid_id = bid.id)`;

export const tagsSeen = (isStaff: boolean) => (isStaff ? 'bid.tags' : `CAST('{}' AS text[])`);

/** For a query with the aliases `bid` and `company`. Dates are days in the centre's time zone. */
export function filterBids(query: SelectQueryBuilder<Bid>, filters: BidsQuery, isStaff: boolean, zone: string): void {
  const day = 'CAST(bid.created_at AT TIME ZONE :zone AS date)';
  const conditions: Partial<Record<keyof BidsQuery, string>> = {
    company_id: 'bid.company_id = :company_id',
    course_id: 'EXISTS (SELECT FROM basket_lines WHERE bid_id = bid.id AND course_id = :course_id)',
    manager_id: 'company.manager_id = :manager_id',
    mentor_id: 'company.manager_id IN (SELECT id FROM managers WHERE :mentor_id IN (id, parent_id))',
    tag: `:tag = ANY(${tagsSeen(isStaff)})`,
    created_from: `${day} >= :created_from`,
    created_to: `${day} <= :created_to`,
    has_vacant_places: `bid.status = 'registered' AND ${VACANT_PLACES} > 0`,
  };
  for (const [name, condition] of Object.entries(conditions)) {
    const value = filters[name as keyof BidsQuery];
    if (value) query.andWhere(condition, { [name]: value, zone });
  }
}

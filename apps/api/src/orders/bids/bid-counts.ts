import { Company, Scope } from '#people';
import { search, SettingsService, type Actor } from '#platform';
import { addMonths } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Bid, BidEvent } from './bid.entity';

const MONTHS = 12;

@Injectable()
export class BidCounts {
  constructor(
    private readonly scope: Scope,
    private readonly settings: SettingsService,
  ) {}

  /** Bids that are not cancelled, by the month of their checkout in the centre's time zone. */
  async byMonth(actor: Actor, companyId?: number) {
    const query = this.scope
      .query(actor, Bid, 'bid')
      .innerJoin(BidEvent, 'checkout', `checkout.bid_id = bid.id AND checkout.kind = 'registered'`)
      .andWhere(`bid.status <> 'cancelled'`);
    if (companyId) query.andWhere({ company_id: (await this.scope.get(actor, Company, companyId)).id });
    const rows = await query
      .select(`to_char(checkout.created_at AT TIME ZONE :zone, 'YYYY-MM')`, 'month')
      .addSelect('count(*)', 'count')
      .setParameters({ zone: await this.settings.timeZone() })
      .groupBy('1')
      .getRawMany<{ month: string; count: number }>();
    const today = await this.settings.today();
    const months = Array.from({ length: MONTHS }, (_, index) => {
      const month = addMonths(today, index + 1 - MONTHS).slice(0, 7);
      return { month, count: rows.find((row) => row.month === month)?.count ?? 0 };
    });
    return { count: months.at(-1)?.count ?? 0, months };
  }

  /** The tags of the bids that the actor sees, the most used first. */
  tags(actor: Actor, text?: string) {
    const query = this.scope
      .query(actor, Bid, 'bid')
      .innerJoin('(SELECT id, unnest(tags) AS name FROM bids)', 'tag', 'tag.id = bid.id');
    return search(query, ['tag.name'], text)
      .select('tag.name', 'name')
      .addSelect('count(*)', 'bids_count')
      .groupBy('tag.name')
      .orderBy('count(*)', 'DESC')
      .addOrderBy('tag.name')
      .getRawMany<{ name: string; bids_count: number }>();
  }
}

import { Audit, Database, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { BidEvent, type Bid } from './bid.entity';

@Injectable()
export class BidHistory {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  async record(actor: Actor, bid: Bid, kind: BidEvent['kind']): Promise<void> {
    await this.db.insert(BidEvent, { bid_id: bid.id, kind, user_id: actor.user_id });
    await this.audit.record(actor, kind, bid);
  }

  of(bid_id: number): Promise<BidEvent[]> {
    return this.db.repo(BidEvent).find({ where: { bid_id }, relations: { user: true }, order: { id: 'ASC' } });
  }
}

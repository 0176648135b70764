import { CENTRE_ISSUER, conflict, Database, invalid, Numbering } from '#platform';
import { formatDate, yearOf, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { Bid } from '../bids/bid.entity';
import { Contract } from './contract.entity';

const SERIES = { issuer: CENTRE_ISSUER, kind: 'contract', pattern: '{n}/{yy}' };

/** Within a year a number is one payer's for good. Several of its bids may cite it, as under a standing contract. */
@Injectable()
export class ContractNumbers {
  constructor(
    private readonly db: Database,
    private readonly numbering: Numbering,
  ) {}

  /** A typed number leaves the counter alone, and the counter steps over it. */
  async take(bid: Bid, wanted: string | null | undefined, date: IsoDate): Promise<string> {
    await this.db.lockName('contract numbers');
    if (!wanted) {
      for (;;) {
        const number = await this.numbering.next(SERIES, date);
        if ((await this.holdersOf(number, date)).length === 0) return number;
      }
    }
    const holders = await this.holdersOf(wanted, date);
    const others = holders.filter(({ bid_id }) => bid_id !== bid.id);
    if (others.some((other) => other.bid.payer_id !== bid.payer_id))
      throw conflict('contract_number_taken', `Номер ${wanted} в этом году уже носит договор с другим заказчиком.`);
    const dated = others.find(({ voided_at, issued_on }) => !voided_at && issued_on !== date);
    // A wrong date is corrected one bid at a time, so only a bid that is new to the number must agree with the rest.
    if (dated && !holders.some(({ bid_id, voided_at }) => bid_id === bid.id && !voided_at)) {
      const known = formatDate(dated.issued_on);
      throw invalid('date', 'contract_date_differs', `Договор № ${wanted} с этим заказчиком заключён ${known}.`);
    }
    return wanted;
  }

  /** Whether another payer's bid has this contract's number, as when the bid has changed its payer. */
  async isForeign(bid: Bid, { number, issued_on }: Contract): Promise<boolean> {
    return (await this.holdersOf(number, issued_on)).some((holder) => holder.bid.payer_id !== bid.payer_id);
  }

  private holdersOf(number: string, date: IsoDate): Promise<Contract[]> {
    return this.db.repo(Contract).find({ where: { number, year: yearOf(date) }, relations: { bid: true } });
  }
}

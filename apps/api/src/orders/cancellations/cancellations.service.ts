import { Scope } from '#people';
import { Database, Events, found, invalid, notFound, type Actor } from '#platform';
import { NOUNS, plural } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { BasketLine, BasketPlace } from '../basket/basket.entity';
import { BidHistory } from '../bids/bid-history';
import { Bid } from '../bids/bid.entity';
import { Billing } from '../billing/billing';
import { PlacesCancelling } from '../billing/billing.events';
import { Settlement } from '../billing/settlement';
import { requireOpenBill } from '../billing/standing';
import { TariffLedger } from '../tariffs/tariff-ledger';
import type { PlacesCancellation } from './cancellation.schemas';

/** Gives up unused places. What was paid for them stays on the bid as an overpayment, to be refunded or credited. */
@Injectable()
export class CancellationsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly billing: Billing,
    private readonly tariffs: TariffLedger,
    private readonly settlement: Settlement,
    private readonly history: BidHistory,
    private readonly events: Events,
  ) {}

  cancelPlaces(actor: Actor, bid_id: number, input: PlacesCancellation): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, bid_id);
      requireOpenBill(bid);
      const where = { bid_id, course_id: input.course_id };
      const line = found(
        await this.db.repo(BasketLine).findOne({ where, relations: { course: true } }),
        'В заявке нет этого курса.',
      );
      const before = await this.billing.of(bid);
      const count = await this.removePlaces(line, input);

      const lines = await this.billing.lines(bid);
      const isWholeLine = lines.some(({ id, quantity }) => id === line.id && quantity === 0);
      const isWholeBid = lines.every(({ quantity }) => quantity === 0);
      await this.events.emit(new PlacesCancelling(bid, actor, line.course_id, input.learner_ids, isWholeLine));
      await this.tariffs.returnSurplus(actor, bid, lines);
      // The last line stays, to tell what the cancelled bid was for.
      if (isWholeLine && !isWholeBid) await this.db.repo(BasketLine).delete(line.id);
      await this.history.record(actor, bid, 'places_cancelled', `«${line.course.name}»: ${plural(count, NOUNS.place)}`);
      await this.settlement.shrink(actor, bid, before.subtotal);
    });
  }

  private async removePlaces(line: BasketLine, { vacant_places, learner_ids }: PlacesCancellation): Promise<number> {
    if (vacant_places > line.vacant_places) {
      throw invalid('vacant_places', 'too_few_vacant', `Свободных мест на этом курсе: ${line.vacant_places}.`);
    }
    const named = new Set(learner_ids).size;
    const { affected } = await this.db.repo(BasketPlace).delete({ line_id: line.id, learner_id: Any(learner_ids) });
    if (affected !== named) throw notFound('Этот сотрудник не записан на курс.');
    await this.db.update(line, { vacant_places: line.vacant_places - vacant_places });
    return vacant_places + named;
  }
}

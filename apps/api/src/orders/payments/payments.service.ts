import { Scope } from '#people';
import { conflict, Database, Events, invalid, SettingsService, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { BidHistory } from '../bids/bid-history';
import { statusAfter } from '../bids/bid-moves';
import { Bid } from '../bids/bid.entity';
import { BidCleared } from '../bids/bid.events';
import { Payment } from './payment.entity';
import type { PaymentConfirmation } from './payment.schemas';

@Injectable()
export class PaymentsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly history: BidHistory,
    private readonly settings: SettingsService,
    private readonly events: Events,
  ) {}

  /** Records that all that was owed has come. */
  confirm(actor: Actor, id: number, { paid_on, reference }: PaymentConfirmation): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, id);
      statusAfter(bid, 'pay');
      const amount = (bid.total ?? 0) - bid.paid_amount;
      if (amount <= 0) throw conflict('bid_paid', 'Заявка уже оплачена.');
      const today = await this.settings.today();
      if (paid_on && paid_on > today)
        throw invalid('paid_on', 'paid_in_future', 'Дата оплаты не может быть в будущем.');

      await this.db.insert(Payment, {
        bid_id: id,
        amount,
        paid_on: paid_on ?? today,
        reference,
        confirmed_by: actor.user_id,
      });
      await this.db.update(bid, { payment_status: 'paid', paid_amount: bid.paid_amount + amount });
      await this.history.record(actor, bid, 'paid');
      if (!bid.on_credit) await this.events.emit(new BidCleared(bid));
    });
  }
}

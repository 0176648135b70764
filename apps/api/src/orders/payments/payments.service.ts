import { Scope } from '#people';
import { conflict, Database, Events, invalid, SettingsService, type Actor } from '#platform';
import { formatMoney } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { BidHistory } from '../bids/bid-history';
import { statusAfter } from '../bids/bid-moves';
import { Bid } from '../bids/bid.entity';
import { Settlement } from '../billing/settlement';
import { debtOf, overpaymentOf, requireOpenBill, requirePriced } from '../billing/standing';
import { Payment } from './payment.entity';
import type { PaymentConfirmation } from './payment.schemas';
import { PaymentReceived } from './payment.events';

export interface IncomingPayment {
  amount: number;
  paid_on?: string | null;
  reference?: string | null;
  payer_name?: string | null;
  payer_inn?: string | null;
}

function outcomeOf(bid: Bid): string {
  if (debtOf(bid) > 0) return `, осталось ${formatMoney(debtOf(bid))}`;
  return overpaymentOf(bid) > 0 ? `, переплата ${formatMoney(overpaymentOf(bid))}` : '';
}

@Injectable()
export class PaymentsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly history: BidHistory,
    private readonly settings: SettingsService,
    private readonly settlement: Settlement,
    private readonly events: Events,
  ) {}

  confirm(actor: Actor, id: number, { amount, expected_paid_amount, ...details }: PaymentConfirmation): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.lockPayable(actor, id);
      if (!amount && debtOf(bid) === 0) throw conflict('bid_paid', 'Заявка уже оплачена.');
      if (expected_paid_amount !== undefined && expected_paid_amount !== bid.paid_amount) {
        const paid = formatMoney(bid.paid_amount);
        throw conflict('payments_changed', `По заявке уже учтено ${paid}. Проверьте, не внесён ли этот платёж.`);
      }
      await this.record(actor, id, { ...details, amount: amount ?? debtOf(bid) });
    });
  }

  /**
   * Records money that has come, be it less or more than is owed.
   * It locks the bid and then its payer's balances, so give each bid's payment a transaction of its own.
   */
  record(actor: Actor, bidId: number, incoming: IncomingPayment): Promise<Payment> {
    return this.db.transaction(async () => {
      const bid = await this.lockPayable(actor, bidId);
      const payment = await this.db.insert(Payment, {
        ...incoming,
        bid_id: bidId,
        paid_on: await this.dateOf(incoming.paid_on),
        confirmed_by: actor.user_id,
      });
      await this.settlement.addToPaid(actor, bid, payment.amount);
      const kind = debtOf(bid) > 0 ? 'part_paid' : 'paid';
      await this.history.record(actor, bid, kind, formatMoney(payment.amount) + outcomeOf(bid));
      await this.events.emit(new PaymentReceived(bid, payment));
      return payment;
    });
  }

  setCredit(actor: Actor, id: number, onCredit: boolean): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, id);
      requireOpenBill(bid);
      if (bid.on_credit === onCredit) return;
      if (onCredit) requirePriced(bid);
      if (onCredit && debtOf(bid) === 0) throw conflict('bid_paid', 'Заявка уже оплачена.');
      await this.settlement.setCredit(actor, bid, onCredit);
      await this.history.record(actor, bid, onCredit ? 'credit' : 'credit_revoked');
    });
  }

  async dateOf(paidOn: string | null | undefined): Promise<string> {
    const today = await this.settings.today();
    if (paidOn && paidOn > today) throw invalid('paid_on', 'paid_in_future', 'Дата оплаты не может быть в будущем.');
    return paidOn ?? today;
  }

  private async lockPayable(actor: Actor, id: number): Promise<Bid> {
    const bid = await this.scope.lock(actor, Bid, id);
    statusAfter(bid, 'pay');
    requirePriced(bid);
    return bid;
  }
}

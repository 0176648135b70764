import { Company, Scope } from '#people';
import { conflict, Database, Events, invalid, type Actor } from '#platform';
import { formatMoney } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { BasketLine } from '../basket/basket.entity';
import { BasketService } from '../basket/basket.service';
import { BidHistory } from '../bids/bid-history';
import { statusAfter } from '../bids/bid-moves';
import { Bid } from '../bids/bid.entity';
import { BidRegistered } from '../bids/bid.events';
import { Billing, needsPrice } from '../billing/billing';
import { OrderLetters } from '../billing/order-letters';
import { Settlement } from '../billing/settlement';
import { BidBonuses } from '../bonuses/bid-bonuses';
import { TariffDraws } from '../tariffs/tariff-draws';
import type { Checkout } from './checkout.schemas';
import { Quotes } from './quotes';
import { requireAddress } from '../bids/postal-address';

@Injectable()
export class CheckoutService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly basket: BasketService,
    private readonly quotes: Quotes,
    private readonly billing: Billing,
    private readonly draws: TariffDraws,
    private readonly bonuses: BidBonuses,
    private readonly settlement: Settlement,
    private readonly history: BidHistory,
    private readonly letters: OrderLetters,
    private readonly events: Events,
  ) {}

  /**
   * Freezes the prices that the actor sees, and the invoice follows. A bid that costs nothing starts at once;
   * one whose prices are hidden from the actor waits for the manager.
   */
  register(actor: Actor, id: number, input: Checkout): Promise<void> {
    const { payer_id, expected_total, tariff_course_ids, bonus_spent_amount, free_education, ...wishes } = input;
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, id);
      const status = statusAfter(bid, 'register');
      const payer = await this.quotes.payerOf(actor, bid, payer_id ?? bid.company_id);
      const isFree = free_education ?? bid.free_education;
      requireAddress(bid, wishes);
      await this.requireReady(actor, bid, isFree);

      for (const line of await this.quotes.pricedLines(actor, bid, isFree)) {
        await this.db.repo(BasketLine).update(line.id, { price: line.price });
      }
      const terms = await this.bonuses.terms();
      await this.db.update(bid, { ...wishes, ...terms, status, payer_id: payer.id, free_education: isFree });
      await this.history.record(actor, bid, 'registered');
      if (tariff_course_ids?.length) await this.draws.drawFor(actor, bid, tariff_course_ids);
      const awaitsPrice = (await this.billing.lines(bid)).some(needsPrice);
      if (bonus_spent_amount) await this.spendBonuses(actor, bid, bonus_spent_amount);
      if (!awaitsPrice) await this.requireTotal(bid, expected_total);

      await this.events.emit(new BidRegistered(bid, awaitsPrice));
      await this.settlement.reprice(actor, bid);
      if (awaitsPrice) await this.askForPrices(bid);
    });
  }

  private async requireReady(actor: Actor, bid: Bid, isFree: boolean): Promise<void> {
    if (isFree && !(await this.scope.get(actor, Company, bid.company_id)).free_education) {
      throw invalid('free_education', 'free_education_off', 'Этой компании не подключено внутреннее обучение.');
    }
    const lines = await this.basket.lines(bid.id);
    if (lines.length === 0 && (await this.basket.briefings(bid.id)).length === 0)
      throw conflict('basket_empty', 'В заявке нет ни одного курса.');
    const empty = lines.find((line) => line.quantity === 0);
    if (empty) throw conflict('no_learners', `Добавьте слушателей на курс «${empty.name}» или уберите его из заявки.`);
    await this.basket.requireOrderable(actor, bid, lines);
  }

  private async spendBonuses(actor: Actor, bid: Bid, amount: number): Promise<void> {
    await this.bonuses.spend(actor, bid, amount, (await this.billing.of(bid)).subtotal);
    await this.history.record(actor, bid, 'bonuses', `Оплачено бонусами ${formatMoney(amount)}`);
  }

  private async requireTotal(bid: Bid, expected: number | undefined): Promise<void> {
    const { total } = await this.billing.of(bid);
    if (expected === undefined || expected === total) return;
    const now = formatMoney(total);
    throw conflict('total_changed', `Сумма заявки изменилась: теперь ${now}. Проверьте её и оформите снова.`);
  }

  private askForPrices({ id, company_id }: Bid): Promise<void> {
    return this.letters.toManager(company_id, {
      subject: `Заявка № ${id} ждёт расчёта`,
      text: 'Клиент оформил заявку, не видя цен. Назначьте их, и счёт будет выставлен.',
      path: `/bid/${id}`,
    });
  }
}

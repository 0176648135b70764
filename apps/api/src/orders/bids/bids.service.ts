import { Company, Scope } from '#people';
import { conflict, Database, Events, invalid, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { BasketService, totalOf } from '../basket/basket.service';
import { InvoicesService } from '../invoices/invoices.service';
import { BidHistory } from './bid-history';
import { statusAfter } from './bid-moves';
import { Bid } from './bid.entity';
import { BidCancelled, BidCompleted } from './bid.events';
import type { NewBid } from './bid.schemas';

@Injectable()
export class BidsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly basket: BasketService,
    private readonly invoices: InvoicesService,
    private readonly history: BidHistory,
    private readonly events: Events,
  ) {}

  async describe(actor: Actor, id: number) {
    const bid = await this.scope.get(actor, Bid, id, { company: true, payer: true });
    const courses = await this.basket.lines(id, actor);
    // The comment on a bid that departments share may name anyone in it.
    const isShared = await this.scope.isShared(actor, Bid, id);
    return {
      ...bid,
      total: isShared ? totalOf(courses) : (bid.total ?? totalOf(courses)),
      comment: isShared ? null : bid.comment,
      paid_amount: isShared ? null : bid.paid_amount,
      is_shared: isShared,
      tags: can(actor, 'manageBids') ? bid.tags : [],
      basket: { courses, briefings: await this.basket.briefings(id, actor) },
      order: isShared ? null : await this.invoices.describeCurrent(id),
      history: await this.history.of(id, { withDetails: !isShared }),
    };
  }

  create(actor: Actor, { company_id, course_ids, free }: NewBid, origin?: string): Promise<Bid> {
    return this.db.transaction(async () => {
      const company = await this.scope.get(actor, Company, company_id);
      if (free && !company.free_education)
        throw invalid('free', 'no_free_education', `Для ${company.name} не открыто бесплатное обучение.`);
      const bid = await this.db.insert(Bid, {
        company_id,
        payer_id: company_id,
        free_education: free ?? false,
        postal_address: company.postal_address ? null : await this.lastPostalAddress(actor, company_id),
      });
      await this.history.record(actor, bid, 'created', origin);
      for (const courseId of course_ids) await this.basket.addCourse(actor, bid.id, courseId);
      return bid;
    });
  }

  /** So that a company whose card has no postal address types it only once. */
  private async lastPostalAddress(actor: Actor, company_id: number): Promise<string | null> {
    const last = await this.scope
      .query(actor, Bid, 'bid')
      .andWhere({ company_id, delivery: 'post' })
      .orderBy('bid.id', 'DESC')
      .limit(1)
      .getOne();
    return last?.postal_address ?? null;
  }

  complete(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, id);
      await this.db.update(bid, { status: statusAfter(bid, 'complete') });
      const unnamed = (await this.basket.lines(id)).find((line) => line.vacant_places > 0);
      if (unnamed)
        throw conflict(
          'places_vacant',
          `На курсе «${unnamed.name}» остались места без имён. Заполните или отмените их.`,
        );
      await this.events.emit(new BidCompleted(bid));
      await this.history.record(actor, bid, 'completed');
    });
  }

  /** The bid stays on record, and its invoice's number is never used again. */
  cancel(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, id);
      const status = statusAfter(bid, 'cancel');
      if (bid.payment_status !== 'unpaid') throw conflict('bid_paid', 'Оплаченную заявку нельзя отменить.');
      await this.db.update(bid, { status });
      await this.invoices.voidCurrent(id);
      await this.events.emit(new BidCancelled(bid));
      await this.history.record(actor, bid, 'cancelled');
    });
  }
}

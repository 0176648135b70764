import { Scope, User } from '#people';
import { Database, found, HOUR, invalid, Mailer, Throttle, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { formatDate, formatMoney } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { BidHistory } from '../bids/bid-history';
import { Bid } from '../bids/bid.entity';
import { debtOf } from '../billing/standing';
import { inForce } from '../papers/bid-paper';
import { numberAndDate } from '../papers/paper-facts';
import { Invoice } from './invoice.entity';
import { InvoicesService, NO_INVOICE } from './invoices.service';

const LETTERS_AN_HOUR = { staff: 200, client: 20 };

const termOf = ({ due_on, issued_on }: Invoice) =>
  due_on < issued_on ? `(срок истёк ${formatDate(due_on)})` : `не позднее ${formatDate(due_on)}`;

/** It holds nothing that a client has typed, so it cannot carry a stranger free text. */
const letterOf = (invoice: Invoice, debt: number) => ({
  subject: `Счёт ${numberAndDate(invoice)} за обучение`,
  text: [
    'Здравствуйте!',
    `Во вложении счёт ${numberAndDate(invoice)} на ${formatMoney(invoice.total)} по заявке № ${invoice.bid_id}.`,
    debt > 0
      ? `Просим оплатить ${formatMoney(debt)} ${termOf(invoice)} и указать номер счёта в назначении платежа.`
      : 'Счёт уже оплачен.',
  ].join('\n\n'),
});

@Injectable()
export class InvoiceMail {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly invoices: InvoicesService,
    private readonly history: BidHistory,
    private readonly mailer: Mailer,
    private readonly throttle: Throttle,
  ) {}

  async send(actor: Actor, bidId: number, email?: string | null): Promise<{ email: string }> {
    const seen = await this.scope.get(actor, Bid, bidId, { payer: true });
    const to = email ?? (await this.usualAddress(actor, seen));
    const max = LETTERS_AN_HOUR[can(actor, 'manageBids') ? 'staff' : 'client'];
    await this.throttle.spend([{ key: `invoice mail ${actor.user_id}`, max, windowMs: HOUR }]);
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, bidId);
      const current = async () => found(await this.db.repo(Invoice).findOneBy(inForce(bidId)), NO_INVOICE);
      await this.invoices.fileOf(await current());
      const invoice = await current();
      const letter = letterOf(invoice, debtOf(bid));
      await this.mailer.send(`invoice ${invoice.id} ${randomUUID()}`, {
        ...letter,
        to,
        attachment_id: invoice.file_id,
      });
      await this.history.record(actor, bid, 'invoice_sent', `№ ${invoice.number} на ${to}`);
      return { email: to };
    });
  }

  /** The payer's own address, or else that of the client who asks or who ordered. */
  private async usualAddress(actor: Actor, bid: Bid): Promise<string> {
    if (bid.payer.email) return bid.payer.email;
    const client = await this.db
      .query(User, 'client')
      .andWhere(`'client' = ANY(client.roles) AND client.email IS NOT NULL`)
      .andWhere('(client.id = :asker OR client.id IN (SELECT user_id FROM bid_events WHERE bid_id = :bid))')
      .orderBy('client.id = :asker', 'DESC')
      .addOrderBy('client.id')
      .setParameters({ asker: actor.user_id, bid: bid.id })
      .getOne();
    if (client?.email) return client.email;
    throw invalid('email', 'no_email', 'У плательщика не указана почта. Введите адрес.');
  }
}

import { Company, Scope } from '#people';
import {
  API_PREFIX,
  CENTRE_ISSUER,
  Clock,
  conflict,
  Database,
  Events,
  Files,
  found,
  Handles,
  JobKind,
  Jobs,
  Numbering,
  PdfRenderer,
  SettingsService,
  type Actor,
  type Download,
} from '#platform';
import { addDays } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { BidHistory } from '../bids/bid-history';
import { Bid } from '../bids/bid.entity';
import { Billing } from '../billing/billing';
import { inForce } from '../papers/bid-paper';
import { frozenSums, numberAndDate, requireCharge, saysTheSame } from '../papers/paper-facts';
import { amountDue, invoiceContent, linesOf, partyOf, sumsOf, type InvoiceContent } from './invoice-content';
import { invoicePdf } from './invoice-pdf';
import { Invoice } from './invoice.entity';
import { debtOf } from '../billing/standing';
import { wholeBid } from '../billing/whole-bid';
import { InvoiceIssued } from './invoice.events';

const SERIES = { issuer: CENTRE_ISSUER, kind: 'invoice', pattern: '{n}' };
const RENDER_INVOICE = new JobKind<{ invoice_id: number }>('render-invoice');
export const NO_INVOICE = 'У этой заявки нет действующего счёта.';

const detailsOf = (content: InvoiceContent) => ({ ...content, logo_file_id: null, replaces: '', paid_before: 0 });

@Injectable()
export class InvoicesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly billing: Billing,
    private readonly history: BidHistory,
    private readonly settings: SettingsService,
    private readonly numbering: Numbering,
    private readonly jobs: Jobs,
    private readonly files: Files,
    private readonly pdf: PdfRenderer,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** Brings a locked bid's invoice in line with its bill and its payer. */
  async followBill(actor: Actor, bid: Bid): Promise<void> {
    const current = await this.currentOf(bid.id);
    if (!bid.total) return current ? this.annul(actor, bid, current) : undefined;
    if (current) {
      const { lines, payer } = current.content;
      const fresh = [sumsOf(linesOf(await this.billing.of(bid))), partyOf(await this.payerOf(bid)).inn];
      if (saysTheSame([sumsOf(lines), payer.inn], fresh)) return;
    }
    await this.issue(actor, bid, current);
  }

  /** An invoice that counts a payment as made asks for too little once that payment is undone. */
  async followDebt(actor: Actor, bid: Bid): Promise<void> {
    const current = await this.currentOf(bid.id);
    if (current && amountDue(current) < debtOf(bid)) await this.issue(actor, bid, current);
  }

  /** Asked twice, it issues once. */
  issueOrRenew(actor: Actor, bidId: number): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, bidId);
      requireCharge(bid, 'счёт');
      const current = await this.currentOf(bidId);
      if (current) {
        const centre = await this.settings.centre();
        const fresh = invoiceContent(centre, await this.payerOf(bid), await this.billing.of(bid));
        if (current.vat_rate === centre.vat_rate && saysTheSame(detailsOf(current.content), detailsOf(fresh))) return;
        if (bid.payment_status === 'paid') throw conflict('bid_paid', 'Оплаченный счёт заменить нельзя.');
      }
      await this.issue(actor, bid, current);
    });
  }

  voidUnpaid(actor: Actor, bidId: number): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, bidId);
      const current = found(await this.currentOf(bidId), NO_INVOICE);
      if (bid.paid_amount > 0) throw conflict('bid_paid', 'По счёту уже есть оплата, поэтому аннулировать его нельзя.');
      await this.annul(actor, bid, current);
    });
  }

  async voidCurrent(bidId: number): Promise<void> {
    await this.db.repo(Invoice).update(inForce(bidId), { voided_at: this.clock.now() });
  }

  /** For a bid whose access the caller has checked. */
  async describeCurrent(bidId: number) {
    const invoice = await this.currentOf(bidId);
    return invoice && { ...invoice, file_url: `${API_PREFIX}/bids/${bidId}/order/file` };
  }

  async describe(actor: Actor, bidId: number) {
    await wholeBid(this.scope, actor, bidId);
    return found(await this.describeCurrent(bidId), NO_INVOICE);
  }

  async download(actor: Actor, bidId: number): Promise<Download> {
    await wholeBid(this.scope, actor, bidId);
    return this.fileOf(found(await this.currentOf(bidId), NO_INVOICE));
  }

  @Handles(RENDER_INVOICE)
  async render({ invoice_id }: typeof RENDER_INVOICE.payload): Promise<void> {
    await this.fileOf(await this.db.repo(Invoice).findOneByOrFail({ id: invoice_id }));
  }

  fileOf(invoice: Invoice): Promise<Download> {
    return this.files.madeOnce(invoice, async () => {
      const logo = await this.settings.logoDataUrl(invoice.content.logo_file_id);
      return this.pdf.render(`Счёт ${numberAndDate(invoice)}`, invoicePdf(invoice, logo));
    });
  }

  private async issue(actor: Actor, bid: Bid, replaced: Invoice | null): Promise<void> {
    const centre = await this.settings.centre();
    const today = await this.settings.today();
    const bill = await this.billing.of(bid);
    const content = invoiceContent(centre, await this.payerOf(bid), bill);
    if (replaced) await this.annul(actor, bid, replaced);
    // Only a dearer bill earns a new term; otherwise a corrected address would put off a debt.
    const keptTerm = replaced && bill.total <= replaced.total && replaced.due_on;
    const invoice = await this.db.insert(Invoice, {
      ...frozenSums(bill.total, centre.vat_rate, today),
      bid_id: bid.id,
      content: { ...content, replaces: replaced ? numberAndDate(replaced) : undefined, paid_before: bid.paid_amount },
      due_on: keptTerm || addDays(today, centre.invoice_due_days),
      number: await this.numbering.next(SERIES, today),
    });
    await this.history.record(actor, bid, 'invoice_issued', numberAndDate(invoice));
    await this.events.emit(new InvoiceIssued(invoice));
    await this.jobs.start(actor, RENDER_INVOICE, { invoice_id: invoice.id });
  }

  private async annul(actor: Actor, bid: Bid, invoice: Invoice): Promise<void> {
    await this.voidCurrent(bid.id);
    await this.history.record(actor, bid, 'invoice_voided', numberAndDate(invoice));
  }

  private currentOf(bidId: number): Promise<Invoice | null> {
    return this.db.repo(Invoice).findOneBy(inForce(bidId));
  }

  private payerOf(bid: Bid): Promise<Company> {
    return this.db.repo(Company).findOneByOrFail({ id: bid.payer_id });
  }
}

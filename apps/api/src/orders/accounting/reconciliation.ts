import { Company, Scope } from '#people';
import { Database, forbidden, PdfRenderer, SettingsService, type Actor, type Download } from '#platform';
import { dateInZone, formatDate, formatPeriod } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { Act } from '../acts/act.entity';
import { sumOf } from '../billing/bill';
import { numberAndDate } from '../papers/paper-facts';
import { Payment } from '../payments/payment.entity';
import { periodOf, type Period, type ReconciliationView } from './accounting.schemas';
import { reconciliationPdf } from './reconciliation-pdf';

type Entry = ReconciliationView['entries'][number];

function paymentEntry({ kind, paid_on, reference, amount, bid_id }: Payment): Entry {
  const order = reference ? `, п/п № ${reference} от ${formatDate(paid_on)}` : '';
  return kind === 'refund'
    ? { date: paid_on, title: `Возврат по заявке № ${bid_id}${order}`, debit: amount, credit: 0 }
    : { date: paid_on, title: `Оплата по заявке № ${bid_id}${order}`, debit: 0, credit: amount };
}

/** A voided act is reversed on the day of its voiding, so a period that was reconciled keeps its figures. */
function actEntries(act: Act, timeZone: string): Entry[] {
  const issued = { date: act.issued_on, title: `Акт ${numberAndDate(act)}`, debit: act.total, credit: 0 };
  if (!act.voided_at) return [issued];
  const title = `Сторно акта ${numberAndDate(act)}`;
  return [issued, { date: dateInZone(act.voided_at, timeZone), title, debit: -act.total, credit: 0 }];
}

@Injectable()
export class Reconciliation {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly pdf: PdfRenderer,
  ) {}

  /** It covers all that the company pays for, whoever's workers were trained. */
  async describe(actor: Actor, payer_id: number, wanted: Period): Promise<ReconciliationView> {
    await this.scope.get(actor, Company, payer_id);
    if (actor.departments) throw forbidden('Сверка по всей компании доступна владельцу кабинета.');
    const { from, to } = periodOf(wanted, await this.settings.today());
    const time_zone = await this.settings.timeZone();
    const acts = await this.db.repo(Act).find({ where: { bid: { payer_id } }, order: { id: 'ASC' } });
    // A transfer between two of the payer's bids changes no balance.
    const payments = await this.db.repo(Payment).find({
      where: { bid: { payer_id }, kind: In(['payment', 'refund']), undone_at: IsNull() },
      order: { id: 'ASC' },
    });
    const all = [...payments.map(paymentEntry), ...acts.flatMap((act) => actEntries(act, time_zone))];
    const balanceOf = (entries: Entry[]) => sumOf(entries.map(({ debit, credit }) => debit - credit));
    const entries = all.filter(({ date }) => date >= from && date <= to).sort((a, b) => a.date.localeCompare(b.date));
    return {
      from,
      to,
      entries,
      opening_balance: balanceOf(all.filter(({ date }) => date < from)),
      debit: sumOf(entries.map(({ debit }) => debit)),
      credit: sumOf(entries.map(({ credit }) => credit)),
      closing_balance: balanceOf(all.filter(({ date }) => date <= to)),
    };
  }

  async download(actor: Actor, payerId: number, period: Period): Promise<Download> {
    const figures = await this.describe(actor, payerId, period);
    const layout = reconciliationPdf(
      await this.settings.centre(),
      await this.scope.get(actor, Company, payerId),
      figures,
    );
    return this.pdf.render(`Акт сверки за ${formatPeriod(figures.from, figures.to)}`, layout);
  }
}

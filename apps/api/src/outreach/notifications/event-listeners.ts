import { DocumentsIssued, isAward, ParcelDelivered, ParcelSent } from '#documents';
import { BackdatesRequested, ResultReached } from '#learning';
import { BidCleared, BidRegistered, debtOf, InvoiceIssued, PaymentReceived } from '#orders';
import { On } from '#platform';
import { Injectable } from '@nestjs/common';
import { aboutEnrollment, aboutGroup, ENROLLMENTS, GROUPS } from './group-sources';
import { Occurrences, type Source } from './occurrences';

const BUYER = `SELECT user_id FROM bid_events WHERE bid_id = bid.id AND kind = 'registered'`;

const NEW_BID: Source = {
  key: ['bid.id'],
  subject: 'bid.id',
  company: 'bid.company_id',
  details: { bid_id: 'bid.id', awaits_price: '$2::boolean' },
  actor: `(${BUYER} LIMIT 1)`,
  // Checkout itself asks the manager for the prices.
  mailedTo: `ARRAY(SELECT manager.user_id FROM companies company JOIN managers manager ON manager.id = company.manager_id
    WHERE company.id = bid.company_id AND $2::boolean)`,
  from: `bids bid WHERE bid.id = $1 AND bid.kind = 'training'`,
};

const PAID_BEFORE = `CAST(invoice.content ->> 'paid_before' AS bigint)`;
/** After a part payment an invoice asks only for the rest. */
const ASKED_FOR = `invoice.total - CASE WHEN ${PAID_BEFORE} < invoice.total THEN ${PAID_BEFORE} ELSE 0 END`;

const INVOICE: Source = {
  key: ['invoice.id'],
  subject: 'bid.id',
  company: 'bid.company_id',
  details: { bid_id: 'bid.id', number: 'invoice.number', amount: ASKED_FOR, due_on: 'invoice.due_on' },
  // Whoever waited for a price, or asked for a tariff, gets the first sum in the answer to that.
  mailedTo: `ARRAY(SELECT user_id FROM (
      ${BUYER} AND EXISTS (SELECT FROM bid_events WHERE bid_id = bid.id AND kind = 'priced')
      UNION SELECT user_id FROM tariffs WHERE bid_id = bid.id) answered
    WHERE NOT EXISTS (SELECT FROM invoices WHERE bid_id = bid.id AND id < invoice.id))`,
  from: 'invoices invoice JOIN bids bid ON bid.id = invoice.bid_id WHERE invoice.id = $1',
};

const PAYMENT: Source = {
  key: ['payment.id'],
  subject: 'payment.id',
  company: 'bid.company_id',
  details: { bid_id: 'bid.id', amount: 'payment.amount', debt: '$2::bigint' },
  actor: 'payment.confirmed_by',
  from: 'payments payment JOIN bids bid ON bid.id = payment.bid_id WHERE payment.id = $1',
};

const DATES_NEEDED: Source = {
  key: ['grp.id'],
  ...aboutGroup(),
  from: `${GROUPS} WHERE grp.bid_id = $1 AND grp.start_date IS NULL`,
};

const BACKDATES: Source = {
  // A group may ask again after a refusal.
  key: ['gen_random_uuid()'],
  ...aboutGroup({ starts_on: '$3::date', due_on: '$4::date', reason: '$5::text' }),
  actor: '$2::int',
  from: `${GROUPS} WHERE grp.id = $1`,
};

const RESULT: Source = {
  key: ['enrollment.id', 'enrollment.checked_on'],
  ...aboutEnrollment(),
  from: `${ENROLLMENTS} WHERE enrollment.id = $1`,
  isPrepared: true,
};

const DOCUMENTS_READY: Source = {
  key: ['document.id'],
  ...aboutGroup(),
  learner: 'document.learner_id',
  actor: '$2::int',
  from: `${GROUPS} JOIN documents document ON document.edu_group_id = grp.id WHERE document.id = ANY($1)`,
};

const PARCEL: Source = {
  key: ['parcel.id'],
  subject: 'parcel.id',
  company: 'parcel.company_id',
  details: { number: 'parcel.number' },
  from: 'parcels parcel WHERE parcel.id = $1',
};

/** Each costs the caller one statement. Finding the readers is left to the worker. */
@Injectable()
export class EventListeners {
  constructor(private readonly occurrences: Occurrences) {}

  @On(BidRegistered)
  noteBid({ bid, awaitsPrice }: BidRegistered): Promise<void> {
    return this.occurrences.record('new_bid', NEW_BID, [bid.id, awaitsPrice]);
  }

  @On(InvoiceIssued)
  noteInvoice({ invoice }: InvoiceIssued): Promise<void> {
    return this.occurrences.record('invoice', INVOICE, [invoice.id]);
  }

  @On(PaymentReceived)
  notePayment({ bid, payment }: PaymentReceived): Promise<void> {
    return this.occurrences.record('payment', PAYMENT, [payment.id, debtOf(bid)]);
  }

  /** A company dates its in-house groups itself. */
  @On(BidCleared)
  async noteUndatedGroups({ bid }: BidCleared): Promise<void> {
    if (!bid.free_education) await this.occurrences.record('dates_needed', DATES_NEEDED, [bid.id]);
  }

  @On(BackdatesRequested)
  noteBackdates({ actor, group, request: { start_date, end_date, reason } }: BackdatesRequested): Promise<void> {
    const parameters = [group.id, actor.user_id, start_date, end_date, reason];
    return this.occurrences.record('backdates_requested', BACKDATES, parameters);
  }

  @On(ResultReached)
  noteResult({ enrollment }: ResultReached): Promise<void> {
    return this.occurrences.record(enrollment.status === 'passed' ? 'passed' : 'failed', RESULT, [enrollment.id]);
  }

  @On(DocumentsIssued)
  noteDocuments({ actor, documents }: DocumentsIssued): Promise<void> {
    const ids = documents.filter(({ kind }) => isAward(kind)).map(({ id }) => id);
    return this.occurrences.record('documents_ready', DOCUMENTS_READY, [ids, actor.user_id]);
  }

  @On(ParcelSent)
  noteDispatch({ parcel }: ParcelSent): Promise<void> {
    return this.occurrences.record('parcel_sent', PARCEL, [parcel.id]);
  }

  @On(ParcelDelivered)
  noteDelivery({ parcel }: ParcelDelivered): Promise<void> {
    return this.occurrences.record('parcel_delivered', PARCEL, [parcel.id]);
  }
}

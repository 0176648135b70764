import { groupBy, Audit, Bulk, Database, heavyWork, SettingsService, type Actor } from '#platform';
import { foldText, yearOf } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { BankReceipt } from './bank-receipt.entity';
import type { StatementResult } from './bank-statement.schemas';
import { invoiceMentions } from './invoice-mentions';
import type * as Reader from './read-statement.thread';
import type { IncomingPayment } from './read-statement.thread';
import { ReceiptList } from './receipt-list';

const { readStatement } = heavyWork.module<typeof Reader>('read-statement');

interface NumberedInvoice {
  bid_id: number;
  number: string;
  year: number;
  issued_on: string;
  inn: string | null;
}

const orderKey = ({ number, ordered_on, amount }: IncomingPayment) => `${number} ${ordered_on} ${amount}`;

/** DOS has no «», and banks break and cut lines differently, so only letters and digits are compared. */
const gist = (text: string) => foldText(text).replace(/n(?=\W*\d)|[^а-яa-z\d]/g, '');

const agree = (one: string | null, other: string | null) => !one || !other || one === other;

const beginAlike = (one: string, other: string) => one.startsWith(other) || other.startsWith(one);

/** A bank that gathers people's payments sends them under its own details, and names the person after `//`. */
const personOf = ({ payer_name }: IncomingPayment) => gist(payer_name.split('//')[1] ?? '');

/** Such a bank also reuses order numbers, so the purpose and the person count too. */
const isSamePayment = (one: IncomingPayment, other: IncomingPayment) =>
  agree(one.payer_inn, other.payer_inn) &&
  agree(one.payer_account, other.payer_account) &&
  beginAlike(gist(one.purpose), gist(other.purpose)) &&
  beginAlike(personOf(one), personOf(other));

const fingerprintOf = (payment: IncomingPayment) =>
  createHash('sha256')
    .update(
      [orderKey(payment), payment.payer_inn, payment.payer_account, personOf(payment) + gist(payment.purpose)].join(
        '|',
      ),
    )
    .digest('base64url');

/** With no year beside it, a number is of the last twelve months or so, and the payer's own invoice comes first. */
function namedBids(payment: IncomingPayment, invoices: Map<string, NumberedInvoice[]>): number[] {
  const bids = invoiceMentions(payment.purpose).flatMap(({ number, year }) => {
    const fitting = (invoices.get(number) ?? []).filter(
      (invoice) =>
        invoice.issued_on <= payment.received_on &&
        (year ? invoice.year === year : invoice.year >= yearOf(payment.received_on) - 1),
    );
    return (fitting.find(({ inn }) => inn !== null && inn === payment.payer_inn) ?? fitting[0])?.bid_id ?? [];
  });
  return [...new Set(bids)];
}

@Injectable()
export class StatementImport {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly list: ReceiptList,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async load(actor: Actor, file: Buffer): Promise<StatementResult> {
    const { incoming, outgoing } = await readStatement(file, await this.settings.centre());
    return this.db.transaction(async () => {
      await this.db.lockName('bank statements');
      const fresh = await this.unseen(incoming);
      const invoices = await this.invoicesNamedIn(fresh);
      const ids = await this.bulk.insert(
        BankReceipt,
        fresh.map((payment) => ({
          ...payment,
          fingerprint: fingerprintOf(payment),
          named_bid_ids: namedBids(payment, invoices),
          uploaded_by: actor.user_id,
        })),
      );
      // Stored first and then sifted, so that one rule says what a user may see and what they may add.
      const own = await this.list.visibleTo(actor).andWhere('receipt.id = ANY(:ids)', { ids }).getMany();
      const ownIds = own.map(({ id }) => id);
      await this.db.sql(
        'DELETE FROM bank_receipts WHERE id IN (SELECT unnest($1::int[]) EXCEPT SELECT unnest($2::int[]))',
        [ids, ownIds],
      );
      await this.audit.recordEach(
        actor,
        'created',
        BankReceipt,
        ownIds.map((id) => ({ id })),
      );
      return { added: own.length, known: incoming.length - fresh.length, foreign: ids.length - own.length, outgoing };
    });
  }

  private async unseen(incoming: IncomingPayment[]): Promise<IncomingPayment[]> {
    const dates = [...new Set(incoming.map(({ ordered_on }) => ordered_on))];
    const stored = await this.db
      .query(BankReceipt, 'receipt')
      .andWhere('ordered_on = ANY(:dates)', { dates })
      .getMany();
    const seen = groupBy<string, IncomingPayment>(stored, orderKey);
    return incoming.filter((payment) => {
      const alike = seen.get(orderKey(payment)) ?? [];
      if (alike.some((other) => isSamePayment(payment, other))) return false;
      seen.set(orderKey(payment), [...alike, payment]);
      return true;
    });
  }

  /** Voided ones too: a client often pays by the invoice that it got first. The newest come first. */
  private async invoicesNamedIn(payments: IncomingPayment[]): Promise<Map<string, NumberedInvoice[]>> {
    const numbers = payments.flatMap(({ purpose }) => invoiceMentions(purpose).map(({ number }) => number));
    const invoices = await this.db.sql<NumberedInvoice>(
      `SELECT bid_id, number, year, issued_on::text, content #>> '{payer,inn}' AS inn
       FROM invoices WHERE number = ANY($1) ORDER BY year DESC`,
      [[...new Set(numbers)]],
    );
    return groupBy(invoices, ({ number }) => number);
  }
}

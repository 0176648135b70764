import type { Invoice } from './invoice.entity';

/** A bid's first invoice, or one that replaces another. */
export class InvoiceIssued {
  constructor(readonly invoice: Invoice) {}
}

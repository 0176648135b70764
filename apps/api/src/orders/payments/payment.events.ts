import type { Bid } from '../bids/bid.entity';
import type { Payment } from './payment.entity';

/** The bid already counts the money. */
export class PaymentReceived {
  constructor(
    readonly bid: Bid,
    readonly payment: Payment,
  ) {}
}

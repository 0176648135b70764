import type { Bid } from './bid.entity';

/** Each is emitted with the bid's row locked. A listener that throws stops the change. */
abstract class BidChange {
  constructor(readonly bid: Bid) {}
}

export class BidRegistered extends BidChange {}

/** The bid is paid for, so its learners may be enrolled. */
export class BidCleared extends BidChange {}

export class BidCompleted extends BidChange {}

export class BidCancelled extends BidChange {}

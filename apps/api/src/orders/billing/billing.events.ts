import type { Actor } from '#platform';
import type { Bid } from '../bids/bid.entity';

/**
 * A bid got its bill at checkout or pricing, or the bill changed. The bid is locked and has its new `total`:
 * 0 when nothing is to be paid, null while it waits for a price. Other locks are taken by now, so a counter may be.
 */
export class BidRepriced {
  constructor(
    readonly bid: Bid,
    readonly actor: Actor,
  ) {}
}

/** The payment or credit that let a locked bid start is gone. A listener takes back what it gave, or says that it is in use. */
export class BidSuspending {
  inUse = false;

  constructor(readonly bid: Bid) {}
}

/** Places of a locked bid are being given up. A listener that throws stops it. */
export class PlacesCancelling {
  constructor(
    readonly bid: Bid,
    readonly actor: Actor,
    readonly course_id: number,
    readonly learner_ids: number[],
    /** No place is left on the course. */
    readonly isWholeLine: boolean,
  ) {}
}

/** Staff are giving a line of a locked bid another price. A listener that throws stops it. */
export class LinePriceChanging {
  constructor(
    readonly bid: Bid,
    readonly actor: Actor,
    readonly course_id: number,
  ) {}
}

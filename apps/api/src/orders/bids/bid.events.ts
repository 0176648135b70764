import type { Actor } from '#platform';
import type { Bid } from './bid.entity';

/** Each is emitted with the bid's row locked. A listener that throws stops the change. */
abstract class BidChange {
  constructor(readonly bid: Bid) {}
}

export class BidRegistered extends BidChange {
  constructor(
    bid: Bid,
    readonly awaitsPrice = false,
  ) {
    super(bid);
  }
}

export class BidDeliveryChanged extends BidChange {}

/** Places that were bought without names have got them. */
export class PlacesFilled extends BidChange {
  constructor(
    bid: Bid,
    readonly actor: Actor,
    readonly course_id: number,
    readonly learner_ids: number[],
  ) {
    super(bid);
  }
}

/** A bought place is about to lose its name. */
export class PlaceFreed extends BidChange {
  constructor(
    bid: Bid,
    readonly actor: Actor,
    readonly course_id: number,
    readonly learner_id: number,
  ) {
    super(bid);
  }
}

/** The bid is paid for, so its learners may be enrolled. */
export class BidCleared extends BidChange {}

export class BidCompleted extends BidChange {}

export class BidCancelled extends BidChange {}

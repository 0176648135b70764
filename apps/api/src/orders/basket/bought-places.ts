import type { Learner } from '#people';
import { conflict, Database, Events, type Actor } from '#platform';
import { fullName, listNames, shortName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { BidHistory } from '../bids/bid-history';
import type { Bid } from '../bids/bid.entity';
import { PlaceFreed, PlacesFilled } from '../bids/bid.events';
import { BasketPlace, type BasketLine } from './basket.entity';

const describe = ({ course }: BasketLine, learners: Learner[]) =>
  `${course.cipher}: ${listNames(learners.map((learner) => shortName(fullName(learner))))}`;

/** After checkout names come and go, but a line's quantity, and so the bill, stays. The caller holds the bid's lock. */
@Injectable()
export class BoughtPlaces {
  constructor(
    private readonly db: Database,
    private readonly history: BidHistory,
    private readonly events: Events,
  ) {}

  async fill(actor: Actor, bid: Bid, line: BasketLine, learners: Learner[]): Promise<void> {
    if (learners.length === 0) return;
    if (learners.length > line.vacant_places) {
      throw conflict(
        'no_vacant_places',
        `Свободных мест на курс «${line.course.name}»: ${line.vacant_places}. Для остальных нужна новая заявка.`,
      );
    }
    const ids = learners.map(({ id }) => id);
    await this.db.insertMany(
      BasketPlace,
      ids.map((learner_id) => ({ line_id: line.id, learner_id })),
    );
    await this.db.update(line, { vacant_places: line.vacant_places - ids.length });
    await this.events.emit(new PlacesFilled(bid, actor, line.course_id, ids));
    await this.history.record(actor, bid, 'places_filled', describe(line, learners));
  }

  async free(actor: Actor, bid: Bid, line: BasketLine, place: BasketPlace): Promise<void> {
    await this.events.emit(new PlaceFreed(bid, actor, line.course_id, place.learner_id));
    await this.db.repo(BasketPlace).delete(place.id);
    await this.db.update(line, { vacant_places: line.vacant_places + 1 });
    await this.history.record(actor, bid, 'place_freed', describe(line, [place.learner]));
  }
}

import { CoursesService } from '#catalog';
import { departmentsOf, filterLearners, inDepartments, Learner, Scope, type LearnersQuery } from '#people';
import { conflict, Database, Events, found, invalid, notFound, paginate, type Actor } from '#platform';
import { fullName, RUSSIA } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { statusAfter, type BidMove } from '../bids/bid-moves';
import { Bid } from '../bids/bid.entity';
import { linePrice } from '../billing/line-price';
import { BasketLine, BasketPlace } from './basket.entity';
import { BasketOpened } from './basket.events';
import { MAX_PLACES_PER_LINE, type BasketLineView, type BriefingLineView } from './basket.schemas';
import { BoughtPlaces } from './bought-places';
import { vacantPlacesSeen } from './vacant-places';

/** Null if any line's price is unknown. */
export const totalOf = (lines: { amount: number | null }[]) =>
  lines.reduce<number | null>((sum, { amount }) => (sum === null || amount === null ? null : sum + amount), 0);

@Injectable()
export class BasketService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly courses: CoursesService,
    private readonly bought: BoughtPlaces,
    private readonly events: Events,
  ) {}

  /** For a bid whose access the caller has checked. With a `viewer`, only the places that they see are counted. */
  lines(bidId: number, viewer?: Actor): Promise<BasketLineView[]> {
    const vacant = vacantPlacesSeen('$2');
    return this.db.sql<BasketLineView>(
      `SELECT line.id, line.course_id, course.name, course.cipher, course.hours,
              ${linePrice(viewer)} AS price,
              ${linePrice(viewer)} * (count(learner.id) + ${vacant}) AS amount,
              count(learner.id) + ${vacant} AS quantity,
              ${vacant} AS vacant_places,
              count(learner.id) AS learners_count,
              array_remove(array_agg(learner.id ORDER BY learner.id), NULL) AS learner_ids,
              count(learner.id) FILTER (
                WHERE learner.position IS NULL
                   OR (learner.snils IS NULL AND coalesce(learner.citizenship, $3) = $3 AND course.mintrud_program_ids <> '{}')
              ) AS incomplete_count
       FROM basket_lines line
       JOIN courses course ON course.id = line.course_id
       LEFT JOIN basket_places place ON place.line_id = line.id AND ${inDepartments('place.learner_id', '$2')}
       LEFT JOIN learners learner ON learner.id = place.learner_id
       WHERE line.bid_id = $1 GROUP BY line.id, course.id ORDER BY line.id`,
      [bidId, departmentsOf(viewer), RUSSIA],
    );
  }

  async briefings(bidId: number, viewer?: Actor): Promise<BriefingLineView[]> {
    const basket = new BasketOpened(bidId, viewer);
    await this.db.transaction(() => this.events.emit(basket));
    return basket.briefings;
  }

  async listLines(actor: Actor, bidId: number): Promise<BasketLineView[]> {
    return this.lines((await this.scope.get(actor, Bid, bidId)).id, actor);
  }

  async listLearners(actor: Actor, bidId: number, courseId: number, filters: LearnersQuery) {
    const line = await this.lineOf(await this.scope.get(actor, Bid, bidId), courseId);
    const query = this.scope
      .query(actor, Learner, 'learner')
      .innerJoin(BasketPlace, 'place', 'place.learner_id = learner.id AND place.line_id = :line', { line: line.id });
    return paginate(filterLearners(query, { status: 'all', ...filters }), filters);
  }

  addCourse(actor: Actor, bidId: number, courseId: number): Promise<void> {
    return this.change(actor, bidId, 'edit', async (bid) => {
      await this.ensureLine(bid, courseId);
    });
  }

  removeCourse(actor: Actor, bidId: number, courseId: number): Promise<void> {
    return this.change(actor, bidId, 'edit', async (bid) => {
      await this.db.repo(BasketLine).delete((await this.lineOf(bid, courseId)).id);
    });
  }

  /**
   * Those who already have a place keep it, and the others take vacant places first. A draft also grows for them,
   * and gets the course if it lacks it.
   */
  addLearners(actor: Actor, bidId: number, courseId: number, learnerIds: number[]): Promise<void> {
    return this.change(actor, bidId, 'amend', (bid) => this.place(actor, bid, courseId, learnerIds));
  }

  /** The place becomes vacant, unless the bid is a draft whose line has only named places. */
  removeLearner(actor: Actor, bidId: number, courseId: number, learner_id: number): Promise<void> {
    return this.change(actor, bidId, 'amend', (bid) => this.unplace(actor, bid, courseId, learner_id));
  }

  /** One change, since a foreman no longer sees a bid once his last person has left it. */
  swapLearner(actor: Actor, bidId: number, courseId: number, fromId: number, toId: number): Promise<void> {
    return this.change(actor, bidId, 'amend', async (bid) => {
      await this.unplace(actor, bid, courseId, fromId);
      await this.place(actor, bid, courseId, [toId]);
    });
  }

  setQuantity(actor: Actor, bidId: number, courseId: number, quantity: number): Promise<void> {
    return this.change(actor, bidId, 'edit', async (bid) => {
      const line = await this.ensureLine(bid, courseId);
      const named = await this.db.repo(BasketPlace).countBy({ line_id: line.id });
      if (quantity < named)
        throw invalid('count_of_places', 'fewer_than_named', `Мест не может быть меньше, чем слушателей: ${named}.`);
      await this.db.update(line, { vacant_places: quantity - named });
    });
  }

  /** A draft may lie for weeks, so checkout asks again what was asked when it was filled. */
  async requireOrderable(actor: Actor, bid: Bid, lines: BasketLineView[]): Promise<void> {
    for (const line of lines) {
      await this.requireOffered(line.course_id);
      await this.employeesOf(actor, bid, line.learner_ids);
    }
  }

  /** The bid's lock keeps a change from slipping in during checkout. */
  private change(actor: Actor, bidId: number, move: BidMove, change: (bid: Bid) => Promise<void>): Promise<void> {
    return this.db.transaction(async () => {
      const bid = await this.scope.lock(actor, Bid, bidId);
      statusAfter(bid, move);
      await change(bid);
    });
  }

  private async place(actor: Actor, bid: Bid, courseId: number, learnerIds: number[]): Promise<void> {
    const learners = await this.employeesOf(actor, bid, learnerIds);
    const line = bid.status === 'draft' ? await this.ensureLine(bid, courseId) : await this.lineOf(bid, courseId);
    const places = await this.db.repo(BasketPlace).findBy({ line_id: line.id });
    const placed = new Set(places.map((place) => place.learner_id));
    const newcomers = learners.filter((learner) => !placed.has(learner.id));
    if (bid.status !== 'draft') return this.bought.fill(actor, bid, line, newcomers);
    if (placed.size + newcomers.length > MAX_PLACES_PER_LINE) {
      throw invalid(
        'learner_ids',
        'too_many_learners',
        `На один курс в заявке можно записать до ${MAX_PLACES_PER_LINE} человек.`,
      );
    }
    await this.db.insertMany(
      BasketPlace,
      newcomers.map((learner) => ({ line_id: line.id, learner_id: learner.id })),
    );
    await this.db.update(line, { vacant_places: Math.max(0, line.vacant_places - newcomers.length) });
  }

  private async unplace(actor: Actor, bid: Bid, courseId: number, learner_id: number): Promise<void> {
    const line = await this.lineOf(bid, courseId);
    const place = found(
      await this.db
        .repo(BasketPlace)
        .findOne({ where: { line_id: line.id, learner_id }, relations: { learner: true } }),
      'Этот сотрудник не записан на курс.',
    );
    if (bid.status !== 'draft') return this.bought.free(actor, bid, line, place);
    await this.db.repo(BasketPlace).delete(place.id);
    if (line.vacant_places > 0) await this.db.update(line, { vacant_places: line.vacant_places + 1 });
  }

  private async lineOf(bid: Bid, course_id: number): Promise<BasketLine> {
    return found(
      await this.db.repo(BasketLine).findOne({ where: { bid_id: bid.id, course_id }, relations: { course: true } }),
      'В заявке нет этого курса.',
    );
  }

  private async requireOffered(courseId: number): Promise<void> {
    const course = await this.courses.get(courseId);
    if (course.draft) throw notFound('Курс не найден.');
    if (course.archive) throw conflict('course_archived', `Курс «${course.name}» больше не проводится.`);
  }

  private async ensureLine(bid: Bid, course_id: number): Promise<BasketLine> {
    await this.requireOffered(course_id);
    const key = { bid_id: bid.id, course_id };
    return (await this.db.repo(BasketLine).findOneBy(key)) ?? this.db.insert(BasketLine, key);
  }

  private async employeesOf(actor: Actor, { company_id }: Bid, ids: number[]): Promise<Learner[]> {
    const learners = await this.scope
      .query(actor, Learner, 'learner')
      .andWhere({ company_id, id: Any(ids) })
      .andWhere(inDepartments('learner.id'))
      .getMany();
    if (learners.length < new Set(ids).size) throw notFound('Сотрудник не найден в компании этой заявки.');
    const dismissed = learners.find((learner) => learner.dismissed_on);
    if (dismissed) throw conflict('learner_dismissed', `${fullName(dismissed)} больше не работает в компании.`);
    return learners;
  }
}

import { Scope, staffErrors, StaffPlanner, type Company } from '#people';
import { Clock, HOUR, type Actor, type RowError, type Table } from '#platform';
import { fullName, NOUNS, plural } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { BasketService } from '../basket/basket.service';
import { BidHistory } from '../bids/bid-history';
import { Bid } from '../bids/bid.entity';
import { BidsService } from '../bids/bids.service';
import type { BidFileDetails, PlannedBid } from './bid-file.schemas';
import type { BidKey } from './bid-table';
import { peopleOf, seat, type OrderRow, type Person } from './company-order';
import type { Offer } from './course-matching';
import { keepJobs } from './kept-jobs';
import { personRows } from './person-rows';

/** Staff may leave a bid open long after its training, so only a recent start makes the same file a slip. */
const REPEAT_WINDOW = 7 * 24 * HOUR;

export interface FileContext {
  actor: Actor;
  table: Table<BidKey>;
  offers: Map<number, Offer>;
  /** The locked bid that the file goes into. Without one, each company gets a new draft. */
  target?: Bid;
  free?: boolean;
}

export interface CompanyOrder {
  errors: RowError[];
  people: BidFileDetails['people'];
  bid: PlannedBid;
  /** Rows whose job differs from the card's, which stays. */
  keptRows: number[];
  /** Sets `bid.bid_id`. */
  write(): Promise<void>;
}

/** What a file's rows for one company do to its staff and its bids. */
@Injectable()
export class CompanyOrderPlanner {
  constructor(
    private readonly scope: Scope,
    private readonly staff: StaffPlanner,
    private readonly bids: BidsService,
    private readonly basket: BasketService,
    private readonly history: BidHistory,
    private readonly clock: Clock,
  ) {}

  async plan(file: FileContext, company: Company, rows: OrderRow[]): Promise<CompanyOrder> {
    const { actor, table, offers, target } = file;
    const stored = await this.staff.lock(actor, company);
    const twins = personRows(rows, stored.cards);
    const staff = stored.plan([...new Set(twins.leadOf.values())]);
    const named = peopleOf(twins.leadOf, staff);
    const lines = target ? await this.basket.lines(target.id) : [];
    const nameOf = (id: number) => offers.get(id)?.name ?? '';
    const { seated, newcomers, faults } = seat(named.people, lines, target?.status === 'registered', nameOf);

    const kept = new Set(seated.map(({ row }) => row.row));
    const created = staff.created.filter(({ row }) => kept.has(row));
    const { updated, keptRows } = keepJobs(staff.updated.filter(({ row }) => kept.has(row)));
    const changesByRow = new Map(updated.map(({ row, changes }) => [row, changes]));
    const existing = target ?? (await this.sameBid(file, company, newcomers));
    const bid: PlannedBid = {
      company_id: company.id,
      company_name: company.name,
      bid_id: existing?.id ?? null,
      is_repeat: target ? newcomers.size === 0 : Boolean(existing),
      people_count: seated.length,
      lines: [...offers.values()].flatMap((offer) => {
        const count = newcomers.get(offer.id)?.length;
        return count ? { id: offer.id, name: offer.name, cipher: offer.cipher, count } : [];
      }),
    };
    return {
      bid,
      keptRows,
      errors: [
        ...staffErrors(table, staff),
        ...[...twins.faults, ...named.faults, ...faults].map(({ row, key, message }) =>
          table.errorAt(row, key === 'full_name' ? [key, 'last_name'] : key, message),
        ),
      ],
      people: seated.map(({ row: { row, values }, card, course_ids }) => ({
        row,
        name: fullName({ last_name: '', first_name: '', ...card, ...values }),
        position: (card ? (changesByRow.get(row)?.position ?? card.position) : values.position) ?? null,
        card: card ? (changesByRow.has(row) ? 'changed' : 'same') : 'new',
        ciphers: [...course_ids].map((id) => offers.get(id)?.cipher ?? ''),
      })),
      write: async () => {
        const unchanged = seated.length - created.length - updated.length;
        const hired = await this.staff.write(actor, company, { created, updated, unchanged });
        if (bid.is_repeat) return;
        const filled =
          target ?? (await this.bids.create(actor, { company_id: company.id, course_ids: [], free: file.free }));
        bid.bid_id = filled.id;
        await this.history.record(actor, filled, 'loaded_from_file', plural(seated.length, NOUNS.learner));
        for (const { id } of bid.lines) {
          const learnerIds = (newcomers.get(id) ?? []).flatMap(({ card, row }) => card?.id ?? hired.get(row.row) ?? []);
          await this.basket.addLearners(actor, filled.id, id, learnerIds);
        }
      },
    };
  }

  /** A bid of exactly these places, not yet or only just cleared for training, means that the file is loaded twice. */
  private async sameBid({ actor }: FileContext, { id: company_id }: Company, places: Map<number, Person[]>) {
    const pairs = [...places].flatMap(([course, people]) => people.map(({ card }) => `${course} ${card?.id}`));
    if (pairs.length === 0) return null;
    return this.scope
      .query(actor, Bid, 'bid')
      .andWhere({ company_id })
      .andWhere(`bid.status IN ('draft', 'registered')`)
      .andWhere(
        `(bid.status = 'draft' OR (bid.payment_status <> 'paid' AND NOT bid.on_credit) OR EXISTS (
           SELECT FROM bid_events event
           WHERE event.bid_id = bid.id AND event.kind IN ('registered', 'paid', 'credit') AND event.created_at > :since))`,
        { since: new Date(this.clock.now().getTime() - REPEAT_WINDOW) },
      )
      .andWhere(
        `ARRAY(SELECT (line.course_id || ' ' || place.learner_id) COLLATE "C" AS pair
               FROM basket_lines line JOIN basket_places place ON place.line_id = line.id
               WHERE line.bid_id = bid.id ORDER BY pair) = CAST(:pairs AS text[])`,
        { pairs: pairs.sort() },
      )
      .orderBy('bid.id', 'DESC')
      .getOne();
  }
}

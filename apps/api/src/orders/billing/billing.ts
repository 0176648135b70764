import { Database } from '#platform';
import { NOUNS, plural } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { Bid } from '../bids/bid.entity';
import { Tariff } from '../tariffs/tariff.entity';
import { billOf, type Bill, type BillItem } from './bill';

export interface BilledLine {
  id: number;
  course_id: number;
  name: string;
  hours: number;
  quantity: number;
  /** How many of the places are drawn from a tariff. */
  tariff_places: number;
  /** Null until it is frozen. */
  price: number | null;
}

export const needsPrice = (line: BilledLine) => line.price === null && line.quantity > line.tariff_places;

function itemsOfLine({ course_id, name, hours, quantity, tariff_places, price }: BilledLine): BillItem[] {
  const title = `Обучение по программе «${name}», ${plural(hours, NOUNS.hour)}`;
  const item = { course_id, unit: 'чел.' };
  return [
    { ...item, title, quantity: quantity - tariff_places, price: price ?? 0, by_tariff: false },
    { ...item, title: `${title} (в счёт тарифа)`, quantity: tariff_places, price: 0, by_tariff: true },
  ];
}

function itemsOfTariff(tariff: Tariff): BillItem[] {
  const item = (paper: string, quantity: number, price: number | null) => ({
    course_id: null,
    title: `Обучение с выдачей ${paper} по тарифу № ${tariff.id}`,
    unit: 'чел.',
    quantity,
    price: price ?? 0,
    by_tariff: false,
  });
  return [
    item('диплома', tariff.count_of_diplomas, tariff.diploma_price),
    item('удостоверения', tariff.count_of_certificates, tariff.certificate_price),
  ];
}

/** The one calculation of what a bid is billed for. The caller has checked access to the bid. */
@Injectable()
export class Billing {
  constructor(private readonly db: Database) {}

  /** It knows only frozen prices, so its sums mean nothing while `bid.total` is null: in a draft, or before pricing. */
  async of(bid: Bid): Promise<Bill> {
    const items =
      bid.kind === 'tariff'
        ? itemsOfTariff(await this.db.repo(Tariff).findOneByOrFail({ bid_id: bid.id }))
        : (await this.lines(bid)).flatMap(itemsOfLine);
    return billOf(items, bid.bonus_spent_amount + bid.bonus_internal_amount);
  }

  lines(bid: Bid): Promise<BilledLine[]> {
    return this.db.sql<BilledLine>(
      `SELECT line.id, line.course_id, course.name, course.hours, line.price,
              line.vacant_places + (SELECT count(*) FROM basket_places WHERE line_id = line.id) AS quantity,
              (SELECT coalesce(-sum(amount), 0) FROM tariff_entries
               WHERE bid_id = line.bid_id AND course_id = line.course_id) AS tariff_places
       FROM basket_lines line JOIN courses course ON course.id = line.course_id
       WHERE line.bid_id = $1 ORDER BY line.id`,
      [bid.id],
    );
  }
}

import { pricesHidden } from '#catalog';
import { byLearner, inDepartments, Learner, Scope } from '#people';
import { Database, type Actor } from '#platform';
import type { IsoDate, RequirementKind } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { Card } from '../admission/dossiers';
import { RenewalTally, StoredRenewal } from '../standings/standing.entity';

type Query = SelectQueryBuilder<ObjectLiteral>;

/** Whose renewals, as of which day. The caller has checked access to the companies and refreshed their standings. */
export interface Audience {
  actor: Actor;
  companyIds: number[];
  today: IsoDate;
  search?: string;
}

/** Renewals that are alike. */
export interface Bunch {
  day: IsoDate;
  kind: RequirementKind;
  course_id: number | null;
  places: number;
}

/** Null with no course to order, or where prices are hidden from the actor. */
interface Priced {
  amount: number | null;
}

/** A bunch as it falls due on `round_on`: its own day, or a later one when it comes round again. */
export type Round = Bunch & { round_on: IsoDate };

export type Entry = Omit<Card, 'personnel_number' | 'hired_on' | 'dismissed_on'> &
  Pick<StoredRenewal, 'kind' | 'key' | 'course_id' | 'status' | 'open_order'> &
  Pick<Round, 'day' | 'round_on'> & { price: number | null };

export interface Sale {
  company_id: number;
  places: number;
  overdue_places: number;
  nearest_on: IsoDate;
}

const DAY = 'coalesce(due.due_on, :today)';

const priceFor = (actor: Actor) => `CASE
  WHEN due.company_id NOT IN (SELECT id FROM companies shut WHERE id = ANY(:companyIds) AND ${pricesHidden(actor, 'shut.id')})
  THEN coalesce(own.price, course.price) END`;

const withPrices = (query: Query) =>
  query
    .leftJoin('courses', 'course', 'course.id = due.course_id')
    .leftJoin('company_prices', 'own', 'own.company_id = due.company_id AND own.course_id = due.course_id');

const selecting = (query: Query, columns: Record<string, string>) =>
  query.select(Object.entries(columns).map(([name, sql]) => `${sql} AS "${name}"`));

/** Counts and lists the stored renewals. In every query they are `due`. */
@Injectable()
export class StoredRenewals {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
  ) {}

  /** What first falls due before `end`. */
  byDay(audience: Audience, end: IsoDate): Promise<Bunch[]> {
    const { query, places } = this.counting(audience);
    return selecting(query, { day: DAY, kind: 'due.kind', course_id: 'due.course_id', places: `sum(${places})` })
      .andWhere(`${DAY} < :end`, { end })
      .groupBy(`${DAY}, due.kind, due.course_id`)
      .getRawMany<Bunch>();
  }

  /** The same by month. A bunch's `day` is the earliest in it. */
  byMonth(audience: Audience, end: IsoDate) {
    const { query, places } = this.counting(audience);
    const price = priceFor(audience.actor);
    return selecting(withPrices(query), {
      day: `min(${DAY})`,
      kind: 'due.kind',
      course_id: 'due.course_id',
      is_ordered: 'due.is_ordered',
      places: `sum(${places})`,
      amount: amountOf(places, price),
    })
      .andWhere(`${DAY} < :end`, { end })
      .groupBy(`date_trunc('month', CAST(${DAY} AS timestamp)), due.kind, due.course_id, due.is_ordered`)
      .getRawMany<Bunch & Priced & { is_ordered: boolean }>();
  }

  /** The people behind the rounds, by day and name. */
  entries(audience: Audience, rounds: Round[], offset: number, limit: number): Promise<Entry[]> {
    const query = this.personal(audience)
      .addCommonTableExpression(
        'SELECT * FROM json_to_recordset(:rounds) AS round (day date, kind text, course_id int, round_on date)',
        'rounds',
      )
      .innerJoin(
        'rounds',
        'round',
        `round.day = ${DAY} AND round.kind = due.kind AND coalesce(round.course_id, 0) = coalesce(due.course_id, 0)`,
      )
      .andWhere('(due.due_on = ANY(:days) OR (due.due_on IS NULL AND :today = ANY(CAST(:days AS date[]))))')
      .setParameters({ rounds: JSON.stringify(rounds), days: [...new Set(rounds.map(({ day }) => day))] })
      .orderBy('round.round_on');
    const of = (alias: string, columns: string[]) => columns.map((name) => `${alias}.${name} AS ${name}`);
    // A subquery prices only the page, where joins would price everyone who is due on its days.
    const price = `(SELECT ${priceFor(audience.actor)} FROM courses course
      LEFT JOIN company_prices own ON own.company_id = due.company_id AND own.course_id = course.id
      WHERE course.id = due.course_id)`;
    return byLearner(query)
      .addOrderBy('learner.id')
      .addOrderBy('due.rank')
      .select(of('learner', ['id', 'company_id', 'last_name', 'first_name', 'middle_name', 'position', 'department']))
      .addSelect(of('due', ['kind', 'key', 'course_id', 'status', 'open_order']))
      .addSelect(of('round', ['day', 'round_on']))
      .addSelect(price, 'price')
      .offset(offset)
      .limit(limit)
      .getRawMany<Entry>();
  }

  /** All that falls due up to `until`, by name. */
  upTo(audience: Audience, until: IsoDate): Promise<StoredRenewal[]> {
    return byLearner(this.personal(audience))
      .addOrderBy('learner.id')
      .addOrderBy('due.rank')
      .andWhere(`${DAY} <= :until`, { until })
      .select('due.*')
      .getRawMany<StoredRenewal>();
  }

  /** For each company, the courses that it needs up to `until` and has not ordered. The largest sale comes first. */
  sales(audience: Audience, until: IsoDate): Promise<Sale[]> {
    const { query, places } = this.unordered(audience, until);
    return selecting(query, {
      company_id: 'due.company_id',
      places: `sum(${places})`,
      overdue_places: `coalesce(sum(${places}) FILTER (WHERE due.due_on IS NULL), 0)`,
      nearest_on: `min(${DAY})`,
    })
      .groupBy('due.company_id')
      .orderBy(`coalesce(${amountOf(places, priceFor(audience.actor))}, 0)`, 'DESC')
      .addOrderBy('due.company_id')
      .getRawMany<Sale>();
  }

  /** What those sales consist of. */
  saleLines(audience: Audience, until: IsoDate) {
    const { query, places } = this.unordered(audience, until);
    return selecting(query, {
      company_id: 'due.company_id',
      course_id: 'due.course_id',
      places: `sum(${places})`,
      amount: amountOf(places, priceFor(audience.actor)),
    })
      .groupBy('due.company_id, due.course_id')
      .getRawMany<Priced & { company_id: number; course_id: number; places: number }>();
  }

  private unordered(audience: Audience, until: IsoDate) {
    const { query, places } = this.counting(audience);
    query.andWhere(`due.course_id IS NOT NULL AND NOT due.is_ordered AND ${DAY} <= :until`, { until });
    return { query: withPrices(query), places };
  }

  /** The tallies serve whenever all of a company's people count. `places` is the SQL for how many a row stands for. */
  private counting(audience: Audience): { query: Query; places: string } {
    const { actor, companyIds, today, search } = audience;
    if (actor.departments || search) return { query: this.personal(audience), places: '1' };
    const query = this.db
      .query(RenewalTally, 'due')
      .andWhere('due.company_id = ANY(:companyIds)', { companyIds, today });
    return { query, places: 'due.places' };
  }

  private personal({ actor, companyIds, today, search }: Audience): Query {
    const query = this.scope
      .query(actor, Learner, 'learner')
      .innerJoin(StoredRenewal, 'due', 'due.learner_id = learner.id')
      .andWhere('learner.company_id = ANY(:companyIds) AND due.company_id = ANY(:companyIds)', { companyIds, today })
      .andWhere(inDepartments('learner.id'));
    return byLearner(query, search).orderBy();
  }
}

function amountOf(places: string, price: string): string {
  return `CASE WHEN every(${price} IS NOT NULL) THEN CAST(sum(${places} * ${price}) AS bigint) END`;
}

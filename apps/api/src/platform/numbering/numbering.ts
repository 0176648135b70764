import { yearOf, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';

/** The issuer of the centre's own papers. */
export const CENTRE_ISSUER = 'centre';

export interface Series {
  issuer: string;
  kind: string;
  /** `{n}` is the number, `{n:5}` the same padded to five digits; `{yy}` and `{yyyy}` are the year. */
  pattern: string;
}

export const formatNumber = (pattern: string, number: number, year: number) =>
  pattern
    .replace(/\{n(?::(\d))?\}/g, (_, width = '1') => String(number).padStart(Number(width), '0'))
    .replaceAll('{yyyy}', String(year))
    .replaceAll('{yy}', String(year).slice(-2));

/**
 * Numbers come from a counter row, not a sequence: a rollback gives them back, so there are no gaps.
 * The row stays locked until the commit, so take numbers after every other lock.
 */
@Injectable()
export class Numbering {
  constructor(private readonly db: Database) {}

  async next(series: Series, date: IsoDate): Promise<string> {
    return (await this.reserve(series, date, 1))(0);
  }

  /** Takes `count` numbers in one step, and returns what writes each by its place among them. */
  async reserve({ issuer, kind, pattern }: Series, date: IsoDate, count: number): Promise<(place: number) => string> {
    this.db.requireTransaction();
    const [counter] = await this.db.sql<{ last_number: number }>(
      `INSERT INTO counters (issuer, kind, year, last_number) VALUES ($1, $2, $3, $4)
       ON CONFLICT (issuer, kind, year) DO UPDATE SET last_number = counters.last_number + $4
       RETURNING last_number`,
      [issuer, kind, yearOf(date), count],
    );
    if (!counter) throw new Error('The counter returned no row');
    const first = counter.last_number - count + 1;
    return (place) => formatNumber(pattern, first + place, yearOf(date));
  }
}

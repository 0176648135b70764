import type { Measure } from '@dopusk/ru';
import type { DimensionName } from './dimensions';

export interface Table {
  title: string;
  by: DimensionName;
  /** The first one orders the table, and is compared with the period before. */
  measures: readonly [Measure, ...Measure[]];
  /** A row needs this much of a measure to be shown. */
  least?: readonly [Measure, number];
}

const SELLING = ['sales', 'bids', 'invoiced', 'paid', 'owed'] as const;

/** One slip in two answers says nothing about a question. */
const LEAST_ANSWERS = 5;

export const TABLES = {
  managers: { title: 'Менеджеры', by: 'manager', measures: SELLING },
  mentors: { title: 'Наставники', by: 'mentor', measures: SELLING },
  companies: { title: 'Компании', by: 'company', measures: SELLING },
  tags: { title: 'Метки', by: 'tag', measures: SELLING },
  courses: { title: 'Курсы', by: 'course', measures: ['sales', 'bids', 'places'] },
  passRates: {
    title: 'Сдача по курсам',
    by: 'course',
    measures: ['pass_rate', 'first_try_rate', 'checked', 'trained'],
  },
  questions: {
    title: 'Трудные вопросы',
    by: 'question',
    measures: ['error_rate', 'answers'],
    least: ['answers', LEAST_ANSWERS],
  },
} as const satisfies Record<string, Table>;

export const TRENDS = {
  dashboard: [...SELLING, 'trained'],
  training: ['trained', 'checked', 'pass_rate', 'first_try_rate'],
  renewals: ['renewals', 'renewal_amount'],
  dispatch: ['dispatch_days', 'dispatched'],
} as const satisfies Record<string, readonly Measure[]>;

import { groupBy } from '#platform';
import { MEASURES, type Measure } from '@dopusk/ru';
import { FACTS, type Fact } from './facts';

interface Formula {
  fact: Fact;
  /** What one row gives: a number, or for a share 1 or 0. */
  value: string;
  /** Which of the fact's rows count. */
  only?: string;
}

const FORMULAS: Record<Measure, Formula> = {
  sales: { fact: FACTS.bids, value: 'fact.amount' },
  bids: { fact: FACTS.bids, value: '1' },
  places: { fact: FACTS.lines, value: 'fact.places', only: 'fact.places > 0' },
  invoiced: { fact: FACTS.invoices, value: 'fact.amount' },
  owed: { fact: FACTS.invoices, value: 'fact.owed', only: 'fact.owed > 0' },
  paid: { fact: FACTS.payments, value: 'fact.amount' },
  checked: { fact: FACTS.results, value: '1' },
  trained: { fact: FACTS.results, value: '1', only: 'fact.passed' },
  pass_rate: { fact: FACTS.results, value: 'CAST(fact.passed AS int)' },
  first_try_rate: { fact: FACTS.results, value: 'CAST(fact.passed AND fact.attempts_used <= 1 AS int)' },
  answers: { fact: FACTS.answers, value: '1' },
  error_rate: { fact: FACTS.answers, value: 'CAST(fact.missed AS int)' },
  renewals: { fact: FACTS.expiries, value: '1' },
  renewal_amount: { fact: FACTS.expiries, value: 'fact.amount' },
  dispatch_days: { fact: FACTS.dispatches, value: 'fact.days' },
  dispatched: { fact: FACTS.dispatches, value: '1' },
};

/** Among courses, a bid is read line by line. */
export function formulaOf(measure: Measure, byCourse = false): Required<Formula> {
  const { fact, value, only = 'TRUE' } = FORMULAS[measure];
  return { fact: byCourse && fact === FACTS.bids ? FACTS.lines : fact, value, only };
}

/** With no rows a sum is 0, while a share or a median is unknown. */
export const emptyValue = (measure: Measure) => (['money', 'count'].includes(MEASURES[measure].unit) ? 0 : null);

export function aggregateOf(measure: Measure): string {
  const { value, only } = formulaOf(measure);
  const filter = `FILTER (WHERE ${only})`;
  const { unit } = MEASURES[measure];
  if (unit === 'percent') return `CAST(round(100 * avg(${value}) ${filter}, 1) AS float8)`;
  if (unit === 'days') return `percentile_cont(0.5) WITHIN GROUP (ORDER BY ${value}) ${filter}`;
  return `CAST(sum(${value}) ${filter} AS bigint)`;
}

/** Measures of one fact share a statement. */
export const statementsOf = (measures: readonly Measure[], byCourse = false) =>
  [...groupBy([...measures], (measure) => formulaOf(measure, byCourse).fact)].map(([fact, group]) => ({
    source: `(${fact.sql}) fact`,
    columns: group.map((measure) => `${aggregateOf(measure)} AS ${measure}`).join(', '),
  }));

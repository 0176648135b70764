import { folded, search, type HasWord } from '#platform';
import { foldText } from '@dopusk/ru';
import { IsNull, Not, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import type { Learner } from './learner.entity';
import type { LearnerFilters } from './learner.schemas';

const FOLDED_NAME = folded(`concat_ws(' ', learner.last_name, learner.first_name, learner.middle_name)`);

/** For `searchBy`: the word is in a learner's name, or in the other columns given. The index narrows the rows first. */
export const inNameOf = (learner: string, has: HasWord, ...others: (keyof Learner)[]) => {
  const columns = ['last_name', 'first_name', 'middle_name', ...others].map((column) => `${learner}.${column}`);
  // Outside a CASE, the planner would take the second test for as rare as the first, and expect next to no rows.
  return `(${has(`${learner}.search_text`)} AND CASE WHEN ${has(...columns)} THEN TRUE END)`;
};

/** Searches and orders by name any query that has the alias `learner`. An order set earlier comes first. */
export const byLearner = <Entity extends ObjectLiteral>(query: SelectQueryBuilder<Entity>, text?: string) =>
  search(query, ['learner.search_text'], text)
    .addOrderBy('learner.last_name')
    .addOrderBy('learner.first_name')
    .addOrderBy('learner.middle_name');

export function filterLearners(
  query: SelectQueryBuilder<Learner>,
  filters: LearnerFilters,
): SelectQueryBuilder<Learner> {
  const { position, department, status = 'working', fio_exact } = filters;
  if (position) query.andWhere({ position });
  if (department) query.andWhere({ department });
  if (status !== 'all') query.andWhere({ dismissed_on: status === 'working' ? IsNull() : Not(IsNull()) });
  if (fio_exact) {
    // The search only lets the index find the few rows to compare.
    search(query, ['learner.search_text'], fio_exact);
    query.andWhere(`${FOLDED_NAME} = :fio_exact`, { fio_exact: foldText(fio_exact).trim().replace(/\s+/g, ' ') });
  }
  return byLearner(query, filters.search);
}

import { Database, invalid, MAX_ID, type Actor, type PageQuery } from '#platform';
import { Injectable } from '@nestjs/common';
import { DIMENSIONS } from './dimensions';
import { FACTS } from './facts';
import { aggregateOf, emptyValue, formulaOf } from './formulas';
import { Selections } from './selections';
import type { FactRow, RowsFilters } from './stats.schemas';
import { Tables } from './tables';

const NEWEST_FIRST = 'fact.day DESC, fact.id DESC';
const SOONEST_FIRST = 'fact.day, fact.id';

function checkChoice({ measure, by, key }: RowsFilters): void {
  const { fact } = formulaOf(measure);
  const hasNoCourse = fact === FACTS.invoices || fact === FACTS.payments;
  if ((by === 'question') !== (fact === FACTS.answers) || (by === 'course' && hasNoCourse))
    throw invalid('by', 'no_such_split', 'Этот показатель не считается в таком разрезе.');
  if (key === undefined) return;
  if (!by) throw invalid('by', 'split_needed', 'Укажите разрез, к которому относится строка.');
  if (by !== 'tag' && !(/^\d+$/.test(key) && Number(key) <= MAX_ID))
    throw invalid('key', 'bad_key', 'Строка таблицы задаётся номером записи.');
}

/** The records behind any one number. */
@Injectable()
export class FactRows {
  constructor(
    private readonly db: Database,
    private readonly selections: Selections,
    private readonly tables: Tables,
  ) {}

  async page(actor: Actor, filters: RowsFilters, { page, per_page }: PageQuery) {
    checkChoice(filters);
    const { measure, by, key = null } = filters;
    const { within, period } = await this.selections.of(actor, filters);
    const { fact, value, only } = formulaOf(measure, by === 'course');
    const dimension = by && DIMENSIONS[by];
    const chosen = dimension ? `${dimension.key} ${key === null ? 'IS NULL' : '= :key'}` : 'TRUE';
    const source = `(${fact.sql}) fact ${dimension?.join ?? ''} WHERE ${only} AND ${chosen}`;
    const order = fact === FACTS.expiries ? SOONEST_FIRST : NEWEST_FIRST;
    const parameters = { ...within, ...period, key, per_page, skipped: (page - 1) * per_page };
    const [[sums], items] = await Promise.all([
      this.db.namedSql<{ total: number; sum: number | null; value: number | null }>(
        `SELECT count(*) AS total, CAST(sum(${value}) AS bigint) AS sum, ${aggregateOf(measure)} AS value FROM ${source}`,
        parameters,
      ),
      this.db.namedSql<FactRow>(
        `SELECT fact.id, fact.day, fact.company_id, fact.bid_id, fact.learner_id, company.name AS company_name,
           ${fact.title} AS title, ${fact.note} AS note, CAST(${value} AS bigint) AS value
         FROM (SELECT fact.* FROM ${source} ORDER BY ${order} LIMIT :per_page OFFSET :skipped) fact
         JOIN companies company ON company.id = fact.company_id ORDER BY ${order}`,
        parameters,
      ),
    ]);
    const total = sums?.total ?? 0;
    // Named only when it has rows, so that an id outside the viewer's scope tells nothing.
    const [subject] = by && total > 0 ? await this.tables.names(by, [key]) : [];
    const figure = { value: sums?.value ?? emptyValue(measure), sum: sums?.sum ?? 0, subject: subject?.name ?? null };
    return { items, total, page, per_page, period, ...figure };
  }
}

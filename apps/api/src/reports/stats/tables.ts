import { Database, invalid, pageFrom, type Actor } from '#platform';
import { foldText, type DateRange, type Measure } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { DIMENSIONS, type DimensionName } from './dimensions';
import { emptyValue, statementsOf } from './formulas';
import type { Table } from './reports';
import { Selections, type Selection } from './selections';
import type { TableQuery, TableRow } from './stats.schemas';

type Key = string | null;
type Sums = { key: Key } & Partial<Record<Measure, number | null>>;
type Naming = Pick<TableRow, 'key' | 'name' | 'note'>;

const byName = (a: TableRow, b: TableRow) => a.name.localeCompare(b.name, 'ru') || Number(a.key) - Number(b.key);

function ordered(rows: TableRow[], orderBy: string): TableRow[] {
  const [field, sign] = orderBy.startsWith('-') ? [orderBy.slice(1), -1] : [orderBy, 1];
  if (field === 'name') return rows.sort((a, b) => sign * byName(a, b));
  return rows.sort((a, b) => sign * ((a.values[field] ?? 0) - (b.values[field] ?? 0)) || byName(a, b));
}

/** Figures split by manager, course and so on. SQL adds them up; the few resulting rows are ordered here. */
@Injectable()
export class Tables {
  constructor(
    private readonly db: Database,
    private readonly selections: Selections,
  ) {}

  async page(actor: Actor, table: Table, query: TableQuery) {
    const { by, measures } = table;
    const orderBy = query.order_by ?? `-${measures[0]}`;
    if (![...measures, 'name'].includes(orderBy.replace(/^-/, '')))
      throw invalid('order_by', 'no_such_column', 'В этой таблице нет такого столбца.');
    const selection = await this.selections.of(actor, query);
    const all = await this.rows(table, selection);
    const words = foldText(query.search ?? '').split(' ');
    const found = all.filter(({ name, note }) =>
      words.every((word) => foldText(`${name} ${note ?? ''}`).includes(word)),
    );
    const highest = all[0]?.values[measures[0]] ?? 0;
    return { ...pageFrom(ordered(found, orderBy), query), ...selection, by, measures: [...measures], highest };
  }

  /** Highest first. One who bought only in the period before stays, at zero: a lost customer is worth seeing. */
  async rows({ by, measures, least }: Table, { within, period, previous_period }: Selection): Promise<TableRow[]> {
    const [lead] = measures;
    const [current, before] = await Promise.all([
      this.read(by, measures, within, period),
      previous_period && this.read(by, least ? [lead, least[0]] : [lead], within, previous_period),
    ]);
    if (least) {
      for (const byKey of before ? [current, before] : [current])
        for (const [key, sums] of byKey) if ((sums[least[0]] ?? 0) < least[1]) byKey.delete(key);
    }
    const lost = before && emptyValue(lead) === 0 ? before.keys() : [];
    const names = await this.names(by, [...new Set([...current.keys(), ...lost])]);
    const rows = names.map((naming) => ({
      ...naming,
      values: Object.fromEntries(measures.map((each) => [each, current.get(naming.key)?.[each] ?? emptyValue(each)])),
      previous: before && (before.get(naming.key)?.[lead] ?? emptyValue(lead)),
    }));
    return ordered(rows, `-${lead}`);
  }

  async names(by: DimensionName, keys: Key[]): Promise<Naming[]> {
    const { names, none } = DIMENSIONS[by];
    const named = await this.db.namedSql<Naming>(`SELECT CAST(key AS text), name, note FROM (${names}) named`, {
      keys: keys.filter((key) => key !== null),
    });
    return none && keys.includes(null) ? [...named, { key: null, name: none, note: null }] : named;
  }

  private async read(by: DimensionName, measures: readonly Measure[], within: Selection['within'], period: DateRange) {
    const { join, key } = DIMENSIONS[by];
    const answers = await Promise.all(
      statementsOf(measures, by === 'course').map(({ source, columns }) =>
        this.db.namedSql<Sums>(
          `SELECT CAST(${key} AS text) AS key, ${columns} FROM ${source} ${join} GROUP BY ${key}`,
          {
            ...within,
            ...period,
          },
        ),
      ),
    );
    const byKey = new Map<Key, Sums>();
    for (const sums of answers.flat()) byKey.set(sums.key, { ...byKey.get(sums.key), ...sums });
    return byKey;
  }
}

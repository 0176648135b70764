import { MAX_PAGE_SIZE } from '@dopusk/roles';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';

export const pageQuery = (defaultSize = 50) =>
  z.object({
    page: z.coerce.number().int().min(1).max(1_000_000).default(1).meta({ title: 'Страница' }),
    per_page: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(defaultSize).meta({ title: 'Размер страницы' }),
  });

export const PageQuery = pageQuery();
export type PageQuery = z.output<typeof PageQuery>;

export interface Page<Item> extends PageQuery {
  items: Item[];
  total: number;
}

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), total: z.int(), page: z.int(), per_page: z.int() });

function limitTo<Entity extends ObjectLiteral>(query: SelectQueryBuilder<Entity>, { page, per_page }: PageQuery) {
  // The id breaks ties, so that no row shows on two pages or on none.
  const id = `${query.alias}.id`;
  if (!(id in query.expressionMap.orderBys)) query.addOrderBy(id);
  return query.offset((page - 1) * per_page).limit(per_page);
}

/** A page that is not full tells the total itself, which spares a second run of the filters. */
export async function counted<Item>(
  items: Item[],
  { page, per_page }: PageQuery,
  count: () => Promise<number>,
): Promise<Page<Item>> {
  const isLast = items.length < per_page && (items.length > 0 || page === 1);
  return { items, total: isLast ? (page - 1) * per_page + items.length : await count(), page, per_page };
}

const unpaged = (query: SelectQueryBuilder<ObjectLiteral>) =>
  query.clone().orderBy().offset(undefined).limit(undefined);

/** Unlike `getCount`, it does not sort the rows of a join to tell them apart. */
export async function countRows(query: SelectQueryBuilder<ObjectLiteral>): Promise<number> {
  return (await unpaged(query).select('count(*)', 'total').getRawOne<{ total: number }>())?.total ?? 0;
}

/** How many different values the rows have. Unlike `count(DISTINCT …)`, it does not sort what an index gives in order. */
export async function countValues(query: SelectQueryBuilder<ObjectLiteral>, value: string): Promise<number> {
  const values = unpaged(query).select(value, 'value').distinctOn([value]);
  const counting = query.createQueryBuilder().select('count(value)', 'total').from(`(${values.getQuery()})`, 'values');
  return (await counting.setParameters(values.getParameters()).getRawOne<{ total: number }>())?.total ?? 0;
}

const MOST_SORTED_MATCHES = 10_000;

interface Hints {
  /** A whole register is searched by the name that orders it: the matches stand together, perhaps at its index's far end. */
  isNameSearch?: boolean;
}

async function readPage<Entity extends ObjectLiteral, Item>(
  query: SelectQueryBuilder<Entity>,
  paging: PageQuery,
  { isNameSearch }: Hints,
  read: (page: SelectQueryBuilder<Entity>) => Promise<Item[]>,
): Promise<Page<Item>> {
  const total = isNameSearch ? await countRows(query) : undefined;
  const page = limitTo(query.clone(), paging);
  // A first key that orders nothing makes PostgreSQL find the matches and sort them, and not walk the index to them.
  if (total !== undefined && total <= MOST_SORTED_MATCHES) {
    page.orderBy({ [`0 * ${query.alias}.id`]: 'ASC', ...page.expressionMap.orderBys });
  }
  return counted(total === 0 ? [] : await read(page), paging, async () => total ?? countRows(query));
}

/** One page of entities. The query may join only to-one relations. */
export function paginate<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  paging: PageQuery,
  hints: Hints = {},
): Promise<Page<Entity>> {
  return readPage(query, paging, hints, (page) => page.getMany());
}

function selectOnly(query: SelectQueryBuilder<ObjectLiteral>, columns: Record<string, string>) {
  query.select([]);
  for (const [name, sql] of Object.entries(columns)) query.addSelect(sql, name);
  return query;
}

/** One page of computed rows: `columns` gives the SQL of each field. The query may join only to-one relations. */
export function paginateRows<Item>(
  query: SelectQueryBuilder<ObjectLiteral>,
  columns: Record<keyof Item, string>,
  paging: PageQuery,
  hints: Hints = {},
): Promise<Page<Item>> {
  return readPage(query, paging, hints, (rows) => {
    selectOnly(rows, columns);
    if (paging.page > 1) {
      // OFFSET would compute the columns of every row that it skips. Here PostgreSQL computes only those that it sorts by.
      const id = `${query.alias}.id`;
      const page = rows.clone().addSelect(`(${id})`, 'row_id').getQuery();
      rows.andWhere(`${id} = ANY(ARRAY(SELECT row_id FROM (${page}) AS page))`).offset(undefined);
    }
    return rows.getRawMany<Item>();
  });
}

/** `paginateRows` for rows that no index gives in order. All are read anyway, so the first page counts them on the way. */
export async function paginateSorted<Item>(
  query: SelectQueryBuilder<ObjectLiteral>,
  columns: Record<keyof Item, string>,
  paging: PageQuery,
): Promise<Page<Item>> {
  if (paging.page > 1) return paginateRows(query, columns, paging);
  const page = selectOnly(limitTo(query.clone(), paging), { ...columns, row_count: 'count(*) OVER ()' });
  const items = await page.getRawMany<Item & { row_count?: number }>();
  const total = items[0]?.row_count ?? 0;
  for (const item of items) delete item.row_count;
  return { items, total, page: 1, per_page: paging.per_page };
}

export const mapPage = <From, To>(page: Page<From>, map: (item: From) => To): Page<To> => ({
  ...page,
  items: page.items.map(map),
});

/** `order_by` names a field, with a leading minus for descending order. */
export const orderByField = <Field extends string>(fields: readonly Field[]) =>
  z
    .enum(fields.flatMap((field) => [field, `-${field}` as const]))
    .meta({ title: 'Сортировка' })
    .optional();

export function sort<Entity extends ObjectLiteral, Field extends string>(
  query: SelectQueryBuilder<Entity>,
  columns: Record<Field, string>,
  orderBy: NoInfer<Field | `-${Field}`>,
): SelectQueryBuilder<Entity> {
  const sql = columns[orderBy.replace(/^-/, '') as Field];
  // An index read backwards gives nulls first, so NULLS LAST would keep it from serving even a column that has none.
  const isRequired = query.expressionMap.mainAlias?.metadata.columns.some(
    ({ propertyName, isNullable }) => sql === `${query.alias}.${propertyName}` && !isNullable,
  );
  return query.orderBy(sql, orderBy.startsWith('-') ? 'DESC' : 'ASC', isRequired ? undefined : 'NULLS LAST');
}

/** One page of a list that is small by its nature and already loaded, such as the lines of one bid. */
export const pageFrom = <Item>(all: Item[], { page, per_page }: PageQuery): Page<Item> => ({
  items: all.slice((page - 1) * per_page, page * per_page),
  total: all.length,
  page,
  per_page,
});

import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { foldText } from '@dopusk/ru';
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

/** One page of entities. The query may join only to-one relations. */
export async function paginate<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  paging: PageQuery,
): Promise<Page<Entity>> {
  const [items, total] = await limitTo(query, paging).getManyAndCount();
  return { items, total, page: paging.page, per_page: paging.per_page };
}

/** One page of computed rows: `columns` gives the SQL of each field. */
export async function paginateRows<Item>(
  query: SelectQueryBuilder<ObjectLiteral>,
  columns: Record<keyof Item, string>,
  paging: PageQuery,
): Promise<Page<Item>> {
  const total = await query.getCount();
  query.select([]);
  for (const [name, sql] of Object.entries<string>(columns)) query.addSelect(sql, name);
  const items = await limitTo(query, paging).getRawMany<Item>();
  return { items, total, page: paging.page, per_page: paging.per_page };
}

export const mapPage = <From, To>(page: Page<From>, map: (item: From) => To): Page<To> => ({
  ...page,
  items: page.items.map(map),
});

/** The LIKE pattern for values that hold this very text. */
export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** Keeps the rows in which every word of `text` occurs in one of the columns, whatever its case, ё or е. */
export function search<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  columns: string[],
  text: string | undefined,
): SelectQueryBuilder<Entity> {
  const haystack = `replace(lower(concat_ws(' ', ${columns.join(', ')})), 'ё', 'е')`;
  for (const word of foldText(text ?? '').match(/\S+/g) ?? []) {
    const name = `word${Object.keys(query.getParameters()).length}`;
    query.andWhere(`${haystack} LIKE :${name}`, { [name]: containing(word) });
  }
  return query;
}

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
  const field = orderBy.replace(/^-/, '') as Field;
  return query.orderBy(columns[field], orderBy.startsWith('-') ? 'DESC' : 'ASC', 'NULLS LAST');
}

/** One page of a list that is small by its nature and already loaded, such as the lines of one bid. */
export const pageFrom = <Item>(all: Item[], { page, per_page }: PageQuery): Page<Item> => ({
  items: all.slice((page - 1) * per_page, page * per_page),
  total: all.length,
  page,
  per_page,
});

import { foldText } from '@dopusk/ru';
import { applyDecorators } from '@nestjs/common';
import { Index, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { ComputedColumn } from './columns';

/** SQL for a text as it is compared: in lower case, with е for ё. */
export const folded = (text: string) => `replace(lower(${text}), 'ё', 'е')`;

/**
 * The `search_text` of a big table: these texts, folded once when the row is written, under a trigram index.
 * Its migration must name `gin_trgm_ops` by hand.
 */
export const SearchText = (...texts: string[]): PropertyDecorator =>
  applyDecorators(
    ComputedColumn('text', folded(texts.map((text) => `coalesce(${text}, '')`).join(` || ' ' || `))),
    Index({ type: 'gin' }),
  );

export const wordsOf = (text?: string): string[] => foldText(text ?? '').match(/\S+/g) ?? [];

/** The LIKE pattern for values that hold this very text. */
export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** SQL for "the word occurs in one of these columns". A `search_text` uses its index only when it is given alone. */
export type HasWord = (...columns: string[]) => string;

/** Keeps the rows that meet the condition for every word of `text`. For words that may be in other tables. */
export function searchBy<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  condition: (has: HasWord) => string,
  text: string | undefined,
): SelectQueryBuilder<Entity> {
  for (const word of wordsOf(text)) {
    const name = `word${Object.keys(query.getParameters()).length}`;
    const has: HasWord = (...columns) => {
      const list = columns.join(', ');
      return `${/^(\w+\.)?search_text$/.test(list) ? list : folded(`concat_ws(' ', ${list})`)} LIKE :${name}`;
    };
    query.andWhere(`(${condition(has)})`, { [name]: containing(word) });
  }
  return query;
}

/** Keeps the rows in which every word of `text` occurs in one of the columns, whatever its case, ё or е. */
export const search = <Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  columns: string[],
  text: string | undefined,
) => searchBy(query, (has) => has(...columns), text);

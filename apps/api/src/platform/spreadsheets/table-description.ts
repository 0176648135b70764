export interface ColumnDescription {
  title: string;
  /** Other whole headings of this column. Case, ё, punctuation and spaces do not matter. */
  headings?: string[];
  /** Tells the column by its cells, to suggest a mapping for a table with no header. */
  looksLike?: RegExp;
}

/** All that the reader knows of a kind of table. */
export interface TableDescription<Key extends string> {
  columns: Record<Key, ColumnDescription>;
  /** The table needs every column of at least one of these sets. */
  required: NoInfer<Key>[][];
  /** Words that add nothing to a heading, as in «ФИО слушателя полностью». */
  fillers?: string[];
  /** The table may be a paper form, whose totals and signatures are skipped. Leave it off for tables of free text. */
  isForm?: boolean;
  /** Required columns whose text may start like a signature. It is none `beside` a cell that only a record has. */
  freeText?: { keys: NoInfer<Key>[]; beside: NoInfer<Key>; looksLike: RegExp };
  /** A column whose values may stand in rows of their own, above the records that they cover. */
  group?: { key: NoInfer<Key>; looksLike: RegExp };
}

export const keysOf = <Key extends string>({ columns }: TableDescription<Key>) => Object.keys(columns) as Key[];

export const hasRequired = <Key extends string>({ required }: TableDescription<Key>, keys: (Key | null)[]) =>
  required.some((set) => set.every((key) => keys.includes(key)));

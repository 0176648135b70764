import {
  FORMULA_ERROR,
  isShortenedNumber,
  meansBlank,
  russianMessage,
  withoutBlanks,
  withoutNumberFormat,
  type RowError,
  type Table,
  type TableRecord,
} from '#platform';
import { isInn } from '@dopusk/ru';
import type { z } from 'zod';

const FORMULA_FAULT = /^#(н\/д|n\/a|\p{L}+[!?]|#+)$/iu;

export const list = (headings: string) => headings.split(/;\s*/);

/** A numeric cell loses the zero that the ИНН of regions 01 to 09 starts with. */
export function restoreInn(cell: string): string {
  const digits = withoutNumberFormat(cell).replace(/\s/g, '');
  if (!/^\d{8,11}$/.test(digits)) return digits;
  return [digits.padStart(10, '0'), digits.padStart(12, '0')].find(isInn) ?? digits;
}

/** Splits «ИНН/КПП» written in one cell. */
export function withSeparateKpp<Key extends string>(record: TableRecord<Key | 'inn' | 'kpp'>) {
  const [, inn, kpp] = /^(\d{9,12})\s*[/\\,;\s]\s*(\w{9})?$/.exec(record.cells.inn ?? '') ?? [];
  return inn ? { ...record, cells: { kpp, ...withoutBlanks(record.cells), inn } } : record;
}

/** Reads one row's cells, and gathers what is wrong with them. */
export class RowReader<Key extends string> {
  readonly errors: RowError[] = [];
  readonly row: number;

  constructor(
    private readonly table: Pick<Table<Key>, 'errorAt'>,
    private readonly record: TableRecord<Key>,
  ) {
    this.row = record.row;
  }

  cell(key: Key): string | undefined {
    const cell = this.record.cells[key];
    return cell && !meansBlank(cell) ? cell : undefined;
  }

  refuse(keys: Key | Key[], message: string): undefined {
    this.errors.push(this.table.errorAt(this.row, keys, message));
    return undefined;
  }

  /** As the form's own field would take it. Undefined for a blank cell or a refused one. */
  read(key: Key, schema: z.ZodType, tidy = (cell: string) => cell): string | undefined {
    const cell = this.cell(key);
    if (!cell) return undefined;
    if (cell === FORMULA_ERROR || FORMULA_FAULT.test(cell)) return this.refuse(key, 'В ячейке ошибка формулы.');
    if (isShortenedNumber(cell))
      return this.refuse(key, 'Excel сократил число и потерял цифры. Задайте столбцу текстовый формат.');
    const { data, error } = schema.safeParse(tidy(cell), { error: russianMessage });
    return typeof data === 'string' ? data : this.refuse(key, `${error?.issues[0]?.message ?? 'Неверное значение'}.`);
  }
}

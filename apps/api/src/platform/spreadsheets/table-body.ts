import { isAmount } from './cell-values';
import type { Header } from './find-header';
import type { Headings } from './headings';
import { isEmptyRow } from './sheet';
import type { TableDescription } from './table-description';

export interface TableRecord<Key extends string> {
  /** As the user's own program numbers it. */
  row: number;
  /** Blank cells are absent. */
  cells: Partial<Record<Key, string>>;
}

export interface SkippedRow {
  row: number;
  text: string;
}

const TOTAL = /^(итого|всего|total)(?!\p{L})/iu;
const SIGNATURE_LINE = /_{3}|^[(/\s]*(подпись|расшифровка|м\.\s?п\.?$)/i;
const SIGNER =
  /^((генеральный |исполнительный )?директор|руководитель|начальник|главный бухгалтер|исполнитель|исп\.|ответственн|составил|согласовано|утверждаю|примечани|дата составления)/i;
const MOST_CELLS_IN_SIGNATURE = 4;

const hasLetters = (cell: string) => /\p{L}/u.test(cell);
const hasWords = (cell: string) => hasLetters(cell) && !isAmount(cell);

/** `1 2 3 4` under the headings. */
const numbersColumns = (filled: string[]) =>
  filled.length > 1 &&
  filled.every((cell, index) => /^\d{1,3}$/.test(cell) && Number(cell) > Number(filled[index - 1] ?? -1));

/** Sorts the rows under a header into records, group titles and the furniture of a form. */
export class TableBody<Key extends string> {
  private readonly mapped: { key: Key; column: number }[];
  private readonly requiredColumns: number[];
  private readonly spanningRows: Set<number>;

  constructor(
    private readonly header: Header<Key>,
    private readonly description: TableDescription<Key>,
    private readonly headings: Headings<Key>,
  ) {
    this.mapped = header.keys.flatMap((key, column) => (key ? [{ key, column }] : []));
    const required = description.required.flat();
    this.requiredColumns = this.mapped.filter(({ key }) => required.includes(key)).map(({ column }) => column);
    const acrossTable = header.sheet.merges.filter(
      ({ left, right }) => this.mapped.filter(({ column }) => column >= left && column <= right).length > 1,
    );
    this.spanningRows = new Set(acrossTable.map(({ top }) => top));
  }

  read(): { records: TableRecord<Key>[]; skipped: SkippedRow[] } {
    const { sheet, end } = this.header;
    const inherited = this.verticallyMerged();
    const groupKey = this.groupKey();
    const records: TableRecord<Key>[] = [];
    const skipped: SkippedRow[] = [];
    let group: Partial<Record<Key, string>> = {};
    for (let index = end; index < sheet.rows.length; index += 1) {
      const row = sheet.rows[index] ?? [];
      if (isEmptyRow(row)) continue;
      const isFurniture = this.isFurniture(row);
      const title = isFurniture ? undefined : this.titleIn(row, index);
      if (title && groupKey) {
        group = {
          [groupKey]: title.replace(/^[^:]+:\s*(?=\S)/, (label) => (this.namesGroup(label) ? '' : label)),
        } as typeof group;
      } else if (isFurniture || title || !this.mapped.some(({ column }) => row[column])) {
        if (row.some(hasLetters)) skipped.push({ row: index + 1, text: this.captionOf(row) });
      } else {
        const cells = { ...group };
        for (const { key, column } of this.mapped) {
          const text = row[column] || inherited.get(column)?.[index];
          if (text) cells[key] = text;
        }
        records.push({ row: index + 1, cells });
      }
    }
    return { records, skipped };
  }

  /** By column, then by row: the text of a cell merged down over several records. */
  private verticallyMerged(): Map<number, string[]> {
    const { sheet, end } = this.header;
    const texts = new Map(this.mapped.map(({ column }): [number, string[]] => [column, []]));
    for (const { top, bottom, left } of sheet.merges) {
      const column = top >= end ? texts.get(left) : undefined;
      // Stopping at a covered row keeps overlapping merges from costing more than one pass.
      for (let row = top + 1; column && row <= bottom && row < sheet.rows.length && !(row in column); row += 1) {
        column[row] = sheet.rows[top]?.[left] ?? '';
      }
    }
    return texts;
  }

  /** A skipped row as the user is shown it. Of unknown columns, only a label before the table is taken. */
  private captionOf(row: string[]): string {
    const first = this.mapped[0]?.column ?? 0;
    const shown = row.filter(
      (cell, column) => cell && (this.header.keys[column] || (column < first && hasWords(cell))),
    );
    return shown.join(' ').slice(0, 100) || 'заполнены только незагружаемые столбцы';
  }

  private isFurniture(row: string[]): boolean {
    const filled = row.filter(Boolean);
    const [first = ''] = filled;
    if (!filled.some((cell) => /[\p{L}\d]/u.test(cell)) || this.repeatsHeader(row)) return true;
    if (!this.description.isForm) return false;
    if (TOTAL.test(first) || numbersColumns(filled) || filled.every((cell) => /^\(.*\)$/s.test(cell))) return true;
    return this.isSignature(row, filled);
  }

  private repeatsHeader(row: string[]): boolean {
    const { sheet, top, end } = this.header;
    const headerRows = sheet.rows.slice(top, end);
    return headerRows.some((above) => row.every((cell, column) => !cell || cell === above[column]));
  }

  /** A director is also an employee, so a job title marks a signature only in a short row with initials or no name. */
  private isSignature(row: string[], filled: string[]): boolean {
    if (filled.length > MOST_CELLS_IN_SIGNATURE) return false;
    const freeText = this.freeTextColumns(row);
    const names = this.requiredColumns.flatMap((column) => (freeText.includes(column) ? [] : (row[column] ?? '')));
    const isMark = (cell: string) => SIGNATURE_LINE.test(cell) || SIGNER.test(cell);
    if (
      names.some(
        (cell) => SIGNATURE_LINE.test(cell) || (SIGNER.test(cell) && !/^\p{L}+(ов|ин)а?(?!\p{L})/iu.test(cell)),
      )
    )
      return true;
    if (freeText.length > 0) return false;
    const isNamed = names.some((cell) => hasLetters(cell) && !/\p{Lu}\.\s?\p{Lu}\./u.test(cell));
    const startsOutside = !this.header.keys[row.findIndex(Boolean)];
    return !isNamed && (filled.some((cell) => SIGNATURE_LINE.test(cell)) || (startsOutside && isMark(filled[0] ?? '')));
  }

  /** Where a row that is plainly a record has its own wording, such as «Ответственный за пожарную безопасность». */
  private freeTextColumns(row: string[]): number[] {
    const { freeText } = this.description;
    if (!freeText?.looksLike.test(row[this.header.keys.indexOf(freeText.beside)] ?? '')) return [];
    return this.mapped
      .filter(({ key, column }) => freeText.keys.includes(key) && /^[^_]+$/.test(row[column] ?? ''))
      .map(({ column }) => column);
  }

  /** The only text of a row that is no record. 1С may put a group's sums beside it. */
  private titleIn(row: string[], index: number): string | undefined {
    const column = row.findIndex(Boolean);
    const text = row[column] ?? '';
    const isAlone = row.every((cell, at) => at === column || !cell || (!this.header.keys[at] && !hasWords(cell)));
    if (!isAlone || !hasLetters(text)) return undefined;
    const isBeforeRecords = !this.header.keys[column] && column < (this.mapped[0]?.column ?? 0);
    const isTitle = isBeforeRecords || this.spanningRows.has(index) || this.description.group?.looksLike.test(text);
    return isTitle ? text : undefined;
  }

  private namesGroup(label: string): boolean {
    return this.headings.match([label])?.key === this.description.group?.key;
  }

  /** Titles are groups when a label above the header says so, or one of them reads like a group. */
  private groupKey(): Key | undefined {
    const { sheet, top, end, keys } = this.header;
    const { group } = this.description;
    if (!group || keys.includes(group.key)) return undefined;
    const above = sheet.rows[top - 1]?.filter(Boolean) ?? [];
    const isLabelled = above.length === 1 && this.namesGroup(above[0] ?? '');
    const hasGroup = (row: string[], index: number) =>
      index >= end && group.looksLike.test(this.titleIn(row, index) ?? '');
    return isLabelled || sheet.rows.some(hasGroup) ? group.key : undefined;
  }
}

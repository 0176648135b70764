import { FORMULA_ERROR, isMonthFirst, readDate, russianMessage, withoutBlanks, type TableRecord } from '#platform';
import { addMonths, ELECTRICAL_GROUPS, foldText, type IsoDate } from '@dopusk/ru';
import { EducationFields } from '../education.schemas';
import type { RecordSubject } from '../record-rules';
import { CellFault, type HistoryCells, type HistoryKey } from './history-table';

const NOT_A_DATE = 'Нужна существующая дата вида ДД.ММ.ГГГГ.';
/** Empty in any other column. As a result they must not turn into a blank, which is a pass. */
const NO_RESULT = /^(нет|отсутствует|не имеет)$/i;

const STATUSES: [EducationFields['status'], RegExp][] = [
  ['planned', /^(заплан|план)/],
  ['failed', /^(не ?(уд|сда|годе|годн|про[йш]|зач|допущ|аттест)|2$|нет$)/],
  ['passed', /^(уд|сда|годен$|годна$|про[йш]|зач|допущ|аттест|хор|отл|[345]$|да$)/],
];

function expiryIn(cell: string | undefined, held_on: IsoDate): IsoDate | null | undefined | CellFault {
  if (!cell) return undefined;
  const text = foldText(cell).replace(/^(до|по)\s+/, '');
  if (/^(бессроч|без срока|не ограничен)/.test(text)) return null;
  const [, count, unit] = /^(\d{1,2})\s*(г|лет|мес)\p{L}*\.?$/u.exec(text) ?? [];
  if (count) return addMonths(held_on, Number(count) * (unit === 'мес' ? 1 : 12));
  // A two-digit year of expiry lies ahead of the record, not behind today.
  return (
    readDate(text, addMonths(held_on, 50 * 12)) ??
    new CellFault('expires_on', 'Нужна дата, срок вида «3 года» или «бессрочно».')
  );
}

function groupIn(text: string): number | undefined {
  const [mark] = /(?<![\p{L}\d])(IV|V|I{1,3}|[1-5])(?![\p{L}\d])/u.exec(text.toUpperCase()) ?? [];
  return mark ? Number(mark) || ELECTRICAL_GROUPS.findIndex((group) => group === mark) + 1 : undefined;
}

/** A row as the record's own form would send it, or its first fault. No message repeats a result, which may be a diagnosis. */
export function fieldsOf(cells: HistoryCells, subject: RecordSubject, today: IsoDate): EducationFields | CellFault {
  const held_on = readDate(cells.held_on ?? '', today);
  if (!held_on) return new CellFault('held_on', cells.held_on ? NOT_A_DATE : 'Не указана дата.');
  const expires_on = expiryIn(cells.expires_on, held_on);
  if (expires_on instanceof CellFault) return expires_on;
  const result = foldText(cells.status ?? 'пройдено');
  const [status] = STATUSES.find(([, words]) => words.test(result)) ?? [];
  if (!status) return new CellFault('status', 'Нужно «сдал», «не сдал», «годен», «не годен» или «запланировано».');
  const electrical_group = groupIn(cells.electrical_group ?? `${cells.subject ?? ''} ${cells.kind ?? ''}`);
  const { number, provider } = cells;
  const input = { ...subject, held_on, expires_on, status, electrical_group, number, provider };
  const { data, error } = EducationFields.safeParse(input, { error: russianMessage });
  return data ?? new CellFault(columnOf(String(error.issues[0]?.path[0])), `${error.issues[0]?.message}.`);
}

const OWN_COLUMNS = ['held_on', 'expires_on', 'status', 'number', 'provider', 'electrical_group'] as const;

/** The column that a record's field is read from. */
export const columnOf = (field: string): HistoryKey | HistoryKey[] =>
  OWN_COLUMNS.find((key) => key === field) ?? ['subject', 'kind'];

/** Gives a row's cells without those that say "unknown", or what makes one of them unreadable. */
export function cellScreen(records: TableRecord<HistoryKey>[]): (cells: HistoryCells) => HistoryCells | CellFault {
  const isSlashed = (cell: string) => /^\d\d?\/\d/.test(cell);
  const dates = records.flatMap(({ cells }) => [cells.held_on ?? '', cells.expires_on ?? '']);
  const isReversed = isMonthFirst(dates.filter(isSlashed));
  return (cells) => {
    const filled = withoutBlanks(cells);
    if (NO_RESULT.test(cells.status ?? '')) filled.status = cells.status;
    for (const [key, cell] of Object.entries(filled) as [HistoryKey, string][]) {
      if (cell === FORMULA_ERROR || /^#(н\/д|n\/a|\p{L}+[!?]|#+)$/iu.test(cell))
        return new CellFault(key, 'В ячейке ошибка формулы.');
      if (cell.length > 1000) return new CellFault(key, 'Слишком длинный текст.');
      if (isReversed && key.endsWith('_on') && isSlashed(cell))
        return new CellFault(key, 'В этом файле месяц стоит перед днём. Сохраните даты в виде ДД.ММ.ГГГГ.');
    }
    return filled;
  };
}

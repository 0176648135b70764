import {
  field,
  FORMULA_ERROR,
  isMonthFirst,
  isShortenedNumber,
  meansBlank,
  readCode,
  readDate,
  russianMessage,
  withoutNumberFormat,
  type TableRecord,
} from '#platform';
import { foldText, normalizePhone, splitFullName, tidyName, type IsoDate } from '@dopusk/ru';
import type { z } from 'zod';
import { countryCode } from '../learners/countries';
import type { LearnerValues } from '../learners/learner-rules';
import { LearnerDetails } from '../learners/learner.schemas';
import type { StaffKey } from './staff-table';

export type StaffField = Exclude<StaffKey, 'full_name'>;

/** Only what the row gives: a blank cell is absent, so it can erase nothing. */
export type StaffValues = { [Name in StaffField]?: NonNullable<LearnerValues[Name]> };

export interface RowFault {
  field: StaffField;
  message: string;
}

export interface StaffRow {
  row: number;
  values: StaffValues;
  faults: RowFault[];
}

class CellFault {
  constructor(readonly message: string) {}
}

const SCHEMAS: Record<StaffField, z.ZodType> = { ...LearnerDetails.shape, dismissed_on: field.date('Дата увольнения') };

const EDUCATION: [RegExp, StaffValues['education_level']][] = [
  [/^(неок|незак|неполн|незаверш).*высш|высш.*(неок|незак|неполн)/, 'incomplete_higher'],
  [/^(неок|незак|неполн|незаверш).*(проф|спец)/, 'incomplete_secondary'],
  [/высш|^в[п/]?о$|бакалавр|магистр|специалитет|аспирант/, 'higher'],
  [/(ср|начальн).*(проф|спец|техн)|^[сн]по$/, 'secondary'],
  [/^без образ/, 'without'],
  [/средн|общее|школ|класс/, 'school'],
];

function name(cell: string): string | CellFault {
  if (!/^\p{L}[\p{L}\p{M}\s'’`.\p{Pd}]*$/u.test(cell))
    return new CellFault('В имени могут быть только буквы, дефис и апостроф');
  return /(^|[\s.])\p{L}\./u.test(cell) ? new CellFault('Нужно полное имя, а не инициалы') : tidyName(cell);
}

const date = (cell: string, today: IsoDate) =>
  readDate(cell, today) ?? new CellFault('Нужна существующая дата вида ДД.ММ.ГГГГ');

const code = (read: (cell: string) => string) => (cell: string) =>
  isShortenedNumber(cell)
    ? new CellFault('Excel сократил число и потерял цифры. Задайте столбцу текстовый формат')
    : read(cell);

function sex(cell: string): string | CellFault {
  if (/^(м|муж|мужской|мужчина|m|male)\.?$/i.test(cell)) return 'male';
  return /^(ж|жен|женский|женщина|f|female)\.?$/i.test(cell) ? 'female' : new CellFault('Нужно «М» или «Ж»');
}

/** A card has one phone and one address; of several in a cell, the first is taken. */
const firstPhone = (cell: string) => normalizePhone(withoutNumberFormat(cell)) ?? cell.split(/[,;/\n]|доб/i)[0] ?? cell;
const firstEmail = (cell: string) => /[^\s<>,;:]+@[^\s<>,;]+(?=$|[>,;]|\s+\S+@)/.exec(cell.slice(0, 300))?.[0] ?? cell;

const READERS: Partial<Record<StaffField, (cell: string, today: IsoDate) => string | CellFault>> = {
  last_name: name,
  first_name: name,
  middle_name: name,
  snils: code((cell) => readCode(cell, 11)),
  personnel_number: code((cell) => cell),
  foreign_snils: code(withoutNumberFormat),
  phone: code(firstPhone),
  email: firstEmail,
  birth_date: date,
  hired_on: date,
  dismissed_on: date,
  sex,
  education_level: (cell) =>
    EDUCATION.find(([pattern]) => pattern.test(foldText(cell)))?.[1] ??
    new CellFault('Нужно «Высшее», «Среднее профессиональное», «Среднее» или «Неоконченное высшее»'),
  citizenship: (cell) => countryCode(cell) ?? new CellFault('Нужно название страны или её код по ОКСМ'),
};

const LONGEST_CELL = 1000;

function readCell(key: StaffField, cell: string, today: IsoDate): string | CellFault {
  if (cell === FORMULA_ERROR || /^#(н\/д|n\/a|\p{L}+[!?]|#+)$/iu.test(cell))
    return new CellFault('В ячейке ошибка формулы');
  if (cell.length > LONGEST_CELL) return new CellFault('Слишком длинный текст');
  const value = READERS[key]?.(cell, today) ?? cell;
  if (value instanceof CellFault) return value;
  const { data, error } = SCHEMAS[key].safeParse(value, { error: russianMessage });
  return typeof data === 'string' ? data : new CellFault(error?.issues[0]?.message ?? 'Неверное значение');
}

type CellReader = (key: StaffField, cell: string) => string | CellFault;

/** Most of a list's cells repeat: first names, posts, departments. Each is read once. */
function cellReader(today: IsoDate): CellReader {
  const known: Partial<Record<StaffField, Map<string, string | CellFault>>> = {};
  return (key, cell) => {
    const column = (known[key] ??= new Map<string, string | CellFault>());
    const value = column.get(cell) ?? readCell(key, cell, today);
    column.set(cell, value);
    return value;
  };
}

/** Separate name columns outweigh a full name. A maiden name in brackets is dropped. */
function nameCells({
  full_name,
  ...cells
}: TableRecord<StaffKey>['cells']): Partial<Record<StaffField, string | null>> {
  const withoutBrackets = (text: string) =>
    text
      .slice(0, LONGEST_CELL + 1)
      .replace(/\([^()]*\)/g, ' ')
      .trim();
  if (full_name && !(cells.last_name && cells.first_name)) {
    const split = splitFullName(withoutBrackets(full_name));
    return { ...cells, ...split, middle_name: split.middle_name ?? cells.middle_name };
  }
  return { ...cells, last_name: cells.last_name && withoutBrackets(cells.last_name) };
}

/** A row as the card's own form would take it, or what is wrong with each cell. */
function readStaffRow({ row, cells }: TableRecord<StaffKey>, read: CellReader): StaffRow {
  const values: Record<string, string> = {};
  const faults: RowFault[] = [];
  for (const [key, cell] of Object.entries(nameCells(cells)) as [StaffField, string | null | undefined][]) {
    if (!cell || (meansBlank(cell) && key !== 'last_name')) continue;
    const value = read(key, cell);
    if (value instanceof CellFault) faults.push({ field: key, message: `${value.message}.` });
    else values[key] = value;
  }
  const lacks = (key: StaffField) => !values[key] && !faults.some((fault) => fault.field === key);
  if (lacks('last_name')) faults.push({ field: 'last_name', message: 'Не указана фамилия.' });
  if (lacks('first_name')) faults.push({ field: 'first_name', message: 'Не указано имя.' });
  // The three parts of one cell are one mistake.
  const once = faults.filter(
    (fault, index) =>
      !cells.full_name ||
      !fault.field.endsWith('_name') ||
      faults.findIndex((other) => other.field.endsWith('_name')) === index,
  );
  return { row, values, faults: once };
}

const DATE_FIELDS = ['birth_date', 'hired_on', 'dismissed_on'] as const;
const MONTH_FIRST = 'В этом столбце месяц стоит перед днём. Сохраните даты в виде ДД.ММ.ГГГГ.';

export function readStaffRows(records: TableRecord<StaffKey>[], today: IsoDate): StaffRow[] {
  // Only slashes are the American habit; among dates with dots, such a date is one typo.
  const isSlashed = (cell = '') => /^\d\d?\/\d/.test(cell);
  const reversed = DATE_FIELDS.filter((key) =>
    isMonthFirst(records.map(({ cells }) => cells[key] ?? '').filter(isSlashed)),
  );
  const read = cellReader(today);
  return records.map((record) => {
    const refused = reversed.filter((key) => isSlashed(record.cells[key]));
    const cells = { ...record.cells };
    for (const key of refused) delete cells[key];
    const row = readStaffRow({ ...record, cells }, read);
    row.faults.push(...refused.map((key) => ({ field: key, message: MONTH_FIRST })));
    return row;
  });
}

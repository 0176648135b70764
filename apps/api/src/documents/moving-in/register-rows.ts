import { MINTRUD_PROGRAMS, mintrudProgram, type MintrudProgram } from '#catalog';
import { readStaffRows, type StaffRow } from '#people';
import {
  field,
  isMonthFirst,
  legalFields,
  mayHaveLostZero,
  readDate,
  withoutNumberFormat,
  type Table,
} from '#platform';
import { addMonths, digitsOf, foldText, yearOf, type IsoDate } from '@dopusk/ru';
import type { CheckedPerson } from '../issued/document-content';
import type { PERSONAL_KINDS } from '../issued/document-kinds';
import { HOLDER_COLUMNS, type RegisterKey } from './register-table';
import { restoreInn, RowReader, withSeparateKpp } from './row-reader';

type Kind = (typeof PERSONAL_KINDS)[number];
type Reader = RowReader<RegisterKey>;

/** A row of an old register, before it is matched with a company, a person and a course. */
export interface RegisterRow {
  reader: Reader;
  holder: StaffRow['values'];
  employer: { name?: string; inn?: string; kpp?: string };
  kind?: Kind;
  /** Undefined where the protocol was the only paper. */
  number?: string;
  protocol_number?: string;
  issued_on: IsoDate;
  checked_on: IsoDate;
  /** Null for «бессрочно»; undefined when the row does not say. */
  expires_on?: IsoDate | null;
  programme?: string;
  cipher?: string;
  programs: MintrudProgram[];
  hours?: number;
  qualification?: string;
  grade?: string;
  study_years?: CheckedPerson['study_years'];
  registry_numbers: string[];
  blank?: { blank_series: string; blank_number: string };
}

const KINDS: [RegExp, Kind][] = [
  [/справк/, 'statement'],
  [/диплом|переподгот/, 'diploma'],
  [/повышени|^у?пк$/, 'qualification'],
  [/свидетельств/, 'worker'],
  [/удост|протокол|охран/, 'certificate'],
];

const NOT_A_DOCUMENT = /^не\s?(уд|сда|усп|зач|про[шй]|атт|яв|выд|действ)|аннул|отчисл|^(нет|0|false|ложь)$/;
const DATES = ['issued_on', 'checked_on', 'expires_on'] as const;
const isSlashed = (cell = '') => /^\d\d?\/\d/.test(cell);
const text = field.text('Ячейка', 500);
/** `readDate` puts a two-digit year in the past, where an expiry seldom is. */
const EXPIRY_HORIZON_MONTHS = 40 * 12;

/** A registry number is longer than three digits, so `1 234 567` is one number in a cell's format, not three. */
const withoutDigitGroups = (cell: string) =>
  withoutNumberFormat(cell).replace(/^\d{1,3}([,.\s])\d{3}(\1\d{3})*$/, digitsOf);

function readNumber(reader: Reader, key: RegisterKey): string | undefined {
  if (/^\d\d\.\d\d\.\d{4}$/.test(reader.cell(key) ?? ''))
    return reader.refuse(key, 'Excel превратил номер в дату. Задайте столбцу текстовый формат и впишите номер заново.');
  return reader.read(key, field.text('Номер', 50), (cell) => withoutNumberFormat(cell.replace(/^№\s*/, '')));
}

function readDay(reader: Reader, key: RegisterKey, today: IsoDate, monthFirst: RegisterKey[]): IsoDate | undefined {
  const cell = reader.cell(key)?.replace(/^(до|по|от)\s+/i, '');
  if (!cell) return undefined;
  if (monthFirst.includes(key) && isSlashed(cell))
    return reader.refuse(key, 'В этом столбце месяц стоит перед днём. Сохраните даты в виде ДД.ММ.ГГГГ.');
  const date = readDate(cell, today);
  return date && date >= '1950' && date < '2100'
    ? date
    : reader.refuse(key, 'Нужна существующая дата вида ДД.ММ.ГГГГ.');
}

function readExpiry(reader: Reader, from: IsoDate, today: IsoDate, monthFirst: RegisterKey[]) {
  const cell = foldText(reader.cell('expires_on') ?? '');
  if (/^(бессроч|без срока|не огранич)/.test(cell)) return null;
  const [, count, unit] = /^(\d{1,3})\s*(г|л|мес)[а-я]*\.?$/.exec(cell) ?? [];
  if (count) return addMonths(from, Number(count) * (unit === 'мес' ? 1 : 12));
  return readDay(reader, 'expires_on', addMonths(today, EXPIRY_HORIZON_MONTHS), monthFirst);
}

function readKind(reader: Reader): Kind | undefined {
  const cell = reader.cell('kind');
  if (!cell) return undefined;
  const kind = KINDS.find(([pattern]) => pattern.test(foldText(cell)))?.[1];
  return (
    kind ??
    reader.refuse(
      'kind',
      'Нужно «Удостоверение», «Удостоверение о повышении квалификации», «Диплом», «Свидетельство» или «Справка».',
    )
  );
}

function readPrograms(reader: Reader): MintrudProgram[] {
  const cell = reader.cell('program_ids') ?? '';
  if (mayHaveLostZero(cell)) {
    const advice = `Запишите номера через точку с запятой, например «${cell.replace(/[.,]/, '; ')}0».`;
    reader.refuse('program_ids', `Excel мог принять список за число и потерять ноль в конце. ${advice}`);
    return [];
  }
  const ids = new Set(cell.replace(/^(\d+)[.,]0+$/, '$1').match(/[^\s,;.]+/g));
  const programs = [...ids]
    .map(Number)
    .filter((id) => MINTRUD_PROGRAMS.has(id))
    .map(mintrudProgram);
  if (programs.length < ids.size)
    reader.refuse('program_ids', 'Нужны номера программ Минтруда через запятую, например «1, 3».');
  return programs;
}

function readHours(reader: Reader): number | undefined {
  const cell = reader.cell('hours');
  if (!cell) return undefined;
  const hours = Number(
    /^(\d{1,4})([.,]0+)?\s*(ак|ч|$)/i.exec(withoutNumberFormat(cell).replace(/(?<=\d)\s(?=\d{3})/, ''))?.[1],
  );
  return hours || reader.refuse('hours', 'Нужно целое число часов.');
}

function readYear(reader: Reader, key: RegisterKey, issued_on: IsoDate): number | undefined {
  const cell = reader.cell(key);
  if (!cell) return undefined;
  const digits = /^(\d[\s,]?\d{3})([.,]0+)?\s*(г\.?|год)?$/i.exec(cell)?.[1];
  const year = digits ? Number(digitsOf(digits)) : 0;
  if (year < 1950) return reader.refuse(key, 'Нужен год из четырёх цифр, не раньше 1950.');
  return year <= yearOf(issued_on) ? year : reader.refuse(key, 'Год обучения не может быть позже выдачи документа.');
}

function readStudyYears(reader: Reader, issued_on: IsoDate, checked_on: IsoDate): RegisterRow['study_years'] {
  const [start, end] = [readYear(reader, 'start_year', issued_on), readYear(reader, 'end_year', issued_on)];
  if (!start) return end ? { start: end, end } : undefined;
  if (end && end < start) return reader.refuse('end_year', 'Обучение кончается раньше, чем началось.');
  return { start, end: end ?? Math.max(start, yearOf(checked_on)) };
}

/** A register that has both a registration number and a document's number means the blank by the second, as ФРДО does. */
function readNumbers(reader: Reader) {
  const [registered, printed] = [readNumber(reader, 'number'), readNumber(reader, 'document_number')];
  const blank_number = readNumber(reader, 'blank_number') ?? (registered && printed);
  const blank_series = reader.read('blank_series', field.text('Серия', 50), withoutNumberFormat) ?? '';
  return {
    number: registered ?? printed,
    protocol_number: readNumber(reader, 'protocol_number'),
    blank: blank_number ? { blank_series, blank_number } : undefined,
  };
}

function readRow(reader: Reader, holder: StaffRow, today: IsoDate, monthFirst: RegisterKey[]): RegisterRow {
  for (const fault of holder.faults) {
    const key = fault.field as keyof typeof HOLDER_COLUMNS;
    reader.refuse(key.endsWith('_name') ? [key, 'full_name'] : key, fault.message);
  }
  const [issued, checked] = [
    readDay(reader, 'issued_on', today, monthFirst),
    readDay(reader, 'checked_on', today, monthFirst),
  ];
  const [issued_on, checked_on] = [issued ?? checked ?? today, checked ?? issued ?? today];
  const expires_on = readExpiry(reader, checked_on, today, monthFirst);
  if (issued_on > today) reader.refuse(['issued_on', 'checked_on'], 'Дата выдачи ещё не наступила.');
  else if (checked_on > issued_on) reader.refuse('checked_on', 'Проверка знаний не может быть позже выдачи документа.');
  if (expires_on && (issued ?? checked) && expires_on < issued_on)
    reader.refuse('expires_on', 'Срок действия кончается раньше даты выдачи.');
  return {
    reader,
    holder: holder.values,
    employer: {
      name: reader.read('employer', text),
      inn: reader.read('inn', legalFields.inn, restoreInn),
      kpp: reader.read('kpp', text, (cell) => withoutNumberFormat(cell).padStart(9, '0')),
    },
    kind: readKind(reader),
    ...readNumbers(reader),
    issued_on,
    checked_on,
    expires_on,
    programme: reader.read('programme', text),
    cipher: reader.read('cipher', text),
    programs: readPrograms(reader),
    hours: readHours(reader),
    qualification: reader.read('qualification', text),
    grade: reader.read('grade', text, withoutNumberFormat),
    study_years: readStudyYears(reader, issued_on, checked_on),
    registry_numbers: reader.read('registry_numbers', text, withoutDigitGroups)?.match(/[^\s,;№]+/g) ?? [],
  };
}

const WANTED: [RegisterKey[], string][] = [
  [['number', 'document_number', 'protocol_number'], 'Не указан номер документа или протокола.'],
  [['issued_on', 'checked_on'], 'Не указана дата выдачи.'],
  [['programme', 'cipher', 'program_ids'], 'Не указана программа обучения.'],
];

export function readRegisterRows(table: Table<RegisterKey>, today: IsoDate): RegisterRow[] {
  const { records } = table;
  const monthFirst = DATES.filter((key) =>
    isMonthFirst(records.map(({ cells }) => cells[key] ?? '').filter(isSlashed)),
  );
  const ofHolders = records.map(({ row, cells }) => ({
    row,
    cells: Object.fromEntries(Object.entries(cells).filter(([key]) => key in HOLDER_COLUMNS)),
  }));
  const holders = new Map(readStaffRows(ofHolders, today).map((holder) => [holder.row, holder]));
  return records.flatMap((record) => {
    const reader = new RowReader(table, withSeparateKpp(record));
    const holder = holders.get(record.row);
    if (NOT_A_DOCUMENT.test(foldText(record.cells.result ?? '')))
      reader.refuse('result', 'Проверка не пройдена или документ аннулирован. Такие записи не переносятся.');
    else for (const [keys, message] of WANTED) if (!keys.some((key) => reader.cell(key))) reader.refuse(keys, message);
    return holder ? [readRow(reader, holder, today, monthFirst)] : [];
  });
}

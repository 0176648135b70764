import { MINTRUD_PROGRAMS } from '#catalog';
import { isShortenedNumber, readCode, withoutNumberFormat, type TableDescription, type TableRecord } from '#platform';
import { checkSnils, foldText } from '@dopusk/ru';
import type { RegistryRow } from '../matching';
import { isRegistryNumber } from '../mintrud.schemas';

const COLUMNS = {
  registry_number: {
    title: 'Номер в реестре',
    headings: ['Регистрационный номер', 'Рег. номер', '№ в реестре', 'Номер записи в реестре'],
  },
  set_id: { title: 'Id пакета', headings: ['Id набора', 'Номер набора', 'Номер пакета'] },
  last_name: { title: 'Фамилия' },
  first_name: { title: 'Имя' },
  middle_name: { title: 'Отчество' },
  full_name: { title: 'ФИО' },
  snils: { title: 'СНИЛС', looksLike: /^\d{3}-\d{3}-\d{3}[ -]\d\d$/ },
  employer_inn: { title: 'ИНН работодателя' },
  trainer_inn: { title: 'ИНН организации проводившей обучение', headings: ['ИНН обучающей организации'] },
  program: {
    title: 'Программа обучения',
    headings: ['Программа', 'Наименование программы', 'Наименование программы обучения'],
  },
  protocol_number: { title: 'Номер протокола', headings: ['Протокол', '№ протокола'] },
  result: { title: 'Результат', headings: ['Результат проверки знаний'] },
};

export type CabinetKey = keyof typeof COLUMNS;

/** The cabinet's export. The order of its columns is unknown, so they are found by heading. */
export const CABINET_TABLE: TableDescription<CabinetKey> = {
  columns: COLUMNS,
  required: [['registry_number', 'snils', 'protocol_number']],
};

export type CabinetRow = RegistryRow & { registry_number: string; set_id?: string; passed?: boolean };
export interface CellFault {
  key: CabinetKey;
  message: string;
}

const titleKey = (title: string) => foldText(title).replace(/\P{L}/gu, '');
const PROGRAM_IDS = new Map([...MINTRUD_PROGRAMS].map(([id, title]) => [titleKey(title), id]));

const programOf = (cell: string) =>
  MINTRUD_PROGRAMS.has(Number(cell)) ? Number(cell) : PROGRAM_IDS.get(titleKey(cell));

/** Registry numbers are whole, so a separator before three digits can only be grouping. */
const wholeNumber = (cell: string) =>
  withoutNumberFormat(
    cell.replace(/^\d{1,3}([,.\s'])\d{3}(\1\d{3})*(?=([.,]0\d?)?$)/, (digits) => digits.replace(/\D/g, '')),
  );

function outcomeOf(cell = ''): boolean | undefined {
  if (/^(не ?(успеш|удовл|сдал)|(false|ложь|нет|0)$)/i.test(cell)) return false;
  return /^(успеш|удовл|сдал|(true|истина|да|1)$)/i.test(cell) ? true : undefined;
}

const NUMERIC: CabinetKey[] = ['registry_number', 'snils', 'employer_inn', 'trainer_inn'];

export function readCabinetRow({ cells }: TableRecord<CabinetKey>): CabinetRow | CellFault {
  const shortened = NUMERIC.find((key) => isShortenedNumber(cells[key] ?? ''));
  if (shortened)
    return {
      key: shortened,
      message: 'Excel сократил число и потерял цифры. Загрузите файл из кабинета, не пересохраняя.',
    };
  const registry_number = wholeNumber(cells.registry_number ?? '');
  if (registry_number && !isRegistryNumber(registry_number))
    return { key: 'registry_number', message: `«${registry_number.slice(0, 50)}» не похоже на номер в реестре.` };
  if (!cells.protocol_number) return { key: 'protocol_number', message: 'Не указан номер протокола.' };
  const snils = /\d/.test(cells.snils ?? '') ? readCode(cells.snils ?? '', 11) : undefined;
  return {
    registry_number,
    set_id: /^\d{1,20}$/.exec(wholeNumber(cells.set_id ?? ''))?.[0],
    // A foreigner's own insurance number may stand in this column; such a person is told by name.
    snils: snils && !checkSnils(snils) ? snils : undefined,
    name: cells.full_name ?? [cells.last_name, cells.first_name, cells.middle_name].filter(Boolean).join(' '),
    // A title that is not the ministry's matches no record.
    program_id: cells.program ? (programOf(cells.program) ?? 0) : undefined,
    protocol_number: cells.protocol_number,
    employer_inn: cells.employer_inn && withoutNumberFormat(cells.employer_inn),
    trainer_inn: cells.trainer_inn && withoutNumberFormat(cells.trainer_inn),
    passed: outcomeOf(cells.result),
  };
}

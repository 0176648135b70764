import { STAFF_TABLE } from '#people';
import type { TableDescription } from '#platform';

const list = (headings: string) => headings.split(/;\s*/);
const { full_name, last_name, first_name, middle_name, snils, personnel_number, birth_date } = STAFF_TABLE.columns;

const COLUMNS = {
  full_name,
  last_name,
  first_name,
  middle_name,
  snils,
  personnel_number,
  birth_date,
  subject: {
    title: 'Что пройдено',
    headings: list(
      'Программа; Программы; Программа обучения; Программы обучения; № программы; Номер программы; Название программы; Курс; Название курса; Обучение; Тема; Тема обучения; Требование; Мероприятие',
    ),
  },
  kind: {
    title: 'Вид',
    headings: list('Вид обучения; Вид записи; Вид проверки; Вид мероприятия; Вид инструктажа; Вид осмотра'),
  },
  held_on: {
    title: 'Дата',
    headings: list(
      'Дата проверки; Дата проверки знаний; Дата последней проверки; Дата обучения; Дата окончания обучения; Дата прохождения; Дата проведения; Дата протокола; Дата выдачи; Дата осмотра; Дата медосмотра; Дата инструктажа; Дата аттестации',
    ),
  },
  expires_on: {
    title: 'Действует до',
    headings: list(
      'Действителен до; Действительно до; Годен до; Срок действия; Срок действия до; Окончание срока действия; Дата окончания действия; Следующая проверка; Дата следующей проверки; Дата следующей проверки знаний; Дата следующего обучения; Дата следующего осмотра',
    ),
  },
  status: { title: 'Результат', headings: list('Результат проверки; Результат проверки знаний; Итог; Оценка') },
  number: {
    title: 'Номер документа',
    headings: list(
      '№ документа; Номер протокола; № протокола; Протокол; Протокол №; Номер удостоверения; № удостоверения; Удостоверение',
    ),
  },
  provider: {
    title: 'Кто проводил',
    headings: list('Учебный центр; УЦ; Обучающая организация; Кем выдан; Кем выдано; Медицинская организация'),
  },
  electrical_group: {
    title: 'Группа по электробезопасности',
    headings: list('Группа; Группа допуска; Группа ЭБ; Группа по ЭБ'),
  },
};

export type HistoryKey = keyof typeof COLUMNS;
export type HistoryCells = Partial<Record<HistoryKey, string>>;

const PEOPLE: HistoryKey[][] = [['full_name'], ['last_name', 'first_name'], ['snils']];

export const HISTORY_TABLE: TableDescription<HistoryKey> = {
  columns: COLUMNS,
  required: (['subject', 'kind'] as const).flatMap((what) =>
    PEOPLE.map((who): HistoryKey[] => [...who, what, 'held_on']),
  ),
  isForm: true,
  freeText: { keys: ['subject', 'kind'], beside: 'held_on', looksLike: /^[^_]*\d[^_]*$/ },
  fillers: STAFF_TABLE.fillers,
};

export class CellFault {
  constructor(
    readonly keys: HistoryKey | HistoryKey[],
    readonly message: string,
  ) {}
}

import { STAFF_TABLE } from '#people';
import type { TableDescription } from '#platform';
import { list } from './row-reader';

const { full_name, last_name, first_name, middle_name, snils, birth_date, sex, citizenship, position } =
  STAFF_TABLE.columns;

export const HOLDER_COLUMNS = {
  full_name,
  last_name,
  first_name,
  middle_name,
  snils,
  birth_date,
  sex,
  citizenship,
  position,
};

const COLUMNS = {
  ...HOLDER_COLUMNS,
  employer: {
    title: 'Организация',
    headings: list(
      'Работодатель; Работодателя; Организации; Место работы; Компания; Заказчик; Предприятие; Клиент; Контрагент',
    ),
  },
  inn: { title: 'ИНН работодателя', headings: list('ИНН; ИНН/КПП; ИНН организации; ИНН заказчика; ИНН компании') },
  kpp: { title: 'КПП работодателя', headings: list('КПП; КПП организации') },
  kind: { title: 'Вид документа', headings: list('Тип документа; Документ; Документа') },
  number: {
    title: 'Регистрационный номер',
    headings: list('Рег. номер; Рег. №; Регистрационный №; Регистрационный номер документа'),
  },
  document_number: {
    title: 'Номер документа',
    headings: list('Номер удостоверения; № удостоверения; Удостоверение; Номер диплома; Номер свидетельства; № уд.'),
  },
  issued_on: {
    title: 'Дата выдачи',
    headings: list(
      'Дата выдачи документа; Дата выдачи удостоверения; Дата документа; Дата удостоверения; Выдано; Выдан; Дата',
    ),
  },
  expires_on: {
    title: 'Действует до',
    headings: list(
      'Срок действия; Действителен до; Действительно до; Годен до; Дата окончания действия; Дата следующей проверки; Следующая проверка; Дата следующей проверки знаний',
    ),
  },
  programme: {
    title: 'Программа обучения',
    headings: list(
      'Программа; Программы; Программы обучения; Название программы; Курс; Курса; Название курса; Наименование дополнительной профессиональной программы; Наименование программы профессионального обучения',
    ),
  },
  cipher: { title: 'Шифр курса', headings: list('Шифр; Шифр программы') },
  program_ids: {
    title: 'Номера программ Минтруда',
    headings: list('№ программы; Номер программы; ID программы; Программы Минтруда'),
  },
  hours: {
    title: 'Часы',
    headings: list('Часов; Количество часов; Кол-во часов; Объём; Объём часов; Срок обучения, часов'),
  },
  qualification: {
    title: 'Квалификация',
    headings: list(
      'Присвоенная квалификация; Наименование квалификации, профессии, специальности; Наименование профессий рабочих, должностей служащих',
    ),
  },
  grade: {
    title: 'Разряд',
    headings: list(
      'Присвоенный разряд; Квалификационный разряд; Разряд, класс, категория; Присвоенный квалификационный разряд; Присвоенный квалификационный разряд, класс, категория',
    ),
  },
  start_year: { title: 'Год начала обучения' },
  end_year: { title: 'Год окончания обучения' },
  protocol_number: { title: 'Номер протокола', headings: list('№ протокола; Протокол') },
  checked_on: { title: 'Дата проверки знаний', headings: list('Дата протокола; Дата проверки; Дата экзамена') },
  result: {
    title: 'Результат',
    headings: list('Результат проверки; Результат проверки знаний; Статус; Статус документа'),
  },
  registry_numbers: {
    title: 'Номер в реестре Минтруда',
    headings: list(
      'Номер в реестре; № в реестре; Реестровый номер; Номер записи в реестре; Номер ЕИСОТ; Рег. номер в реестре',
    ),
  },
  blank_series: { title: 'Серия бланка', headings: list('Серия; Серия документа') },
  blank_number: { title: 'Номер бланка', headings: list('№ бланка') },
};

export type RegisterKey = keyof typeof COLUMNS;

const NAMES: RegisterKey[][] = [['full_name'], ['last_name', 'first_name']];
const NUMBERS: RegisterKey[] = ['number', 'document_number', 'protocol_number'];
const DATES: RegisterKey[] = ['issued_on', 'checked_on'];

export const REGISTER_TABLE: TableDescription<RegisterKey> = {
  columns: COLUMNS,
  required: NAMES,
  isForm: true,
  fillers: [...(STAFF_TABLE.fillers ?? []), 'получателя'],
};

/** Beside the name, a register needs one column of each of these. */
export const NEEDED_COLUMNS: RegisterKey[][] = [NUMBERS, DATES, ['programme', 'cipher', 'program_ids']];

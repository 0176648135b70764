import type { TableDescription } from '#platform';

const list = (headings: string) => headings.split(/;\s*/);

const COLUMNS = {
  full_name: {
    title: 'ФИО',
    headings: list(
      'Фамилия, имя, отчество; Фамилия и имя; Фамилия, имя и отчество; Сотрудник; Сотрудники; Работник; Слушатель; Участник; Обучающийся; Полное имя; Физическое лицо; Full name',
    ),
    looksLike: /^\p{L}[\p{L}-]+\s+\p{L}+\s+\p{L}+(ич|на|\s(оглы|кызы))$/iu,
  },
  last_name: { title: 'Фамилия', headings: list('Last name; Surname') },
  first_name: { title: 'Имя', headings: list('First name') },
  middle_name: { title: 'Отчество', headings: list('Middle name; Patronymic'), looksLike: /^\p{L}+(вич|вна)$/iu },
  snils: {
    title: 'СНИЛС',
    headings: list(
      'Страховой номер; Номер СНИЛС; Страховой номер ПФР; Страховое свидетельство; Номер страхового свидетельства; Страховой номер индивидуального лицевого счёта; SNILS',
    ),
    looksLike: /^\d{3}-\d{3}-\d{3}[ -]\d{2}$/,
  },
  birth_date: {
    title: 'Дата рождения',
    headings: list('Дата рожд.; Д. р.; День рождения; Число, месяц, год рождения; Birth date; Date of birth'),
    looksLike: /^\d{2}\.\d{2}\.(19\d|200)\d$/,
  },
  position: {
    title: 'Должность',
    headings: list(
      'Профессия; Должность, профессия; Профессия, должность; Должность или профессия; Занимаемая должность; Должность по штатному расписанию; Position; Job title',
    ),
  },
  department: {
    title: 'Подразделение',
    headings: list(
      'Отдел; Структурное подразделение; Подразделение организации; Отдел, подразделение; Подразделение, отдел; Цех; Цех, участок; Участок; Department',
    ),
  },
  personnel_number: {
    title: 'Табельный номер',
    headings: list('Таб. номер; Таб. №; Табельный; Табельный №; Personnel number'),
  },
  email: {
    title: 'Почта',
    headings: list(
      'E-mail; Е-mail; Е-мейл; Емайл; Имейл; Mail; Эл. почта; Электронная почта; Адрес электронной почты; Адрес эл. почты; Электронный адрес; Эл. адрес',
    ),
    looksLike: /^\S+@\S+$/,
  },
  phone: {
    title: 'Телефон',
    headings: list(
      'Тел.; Мобильный; Мобильный телефон; Телефон мобильный; Моб. тел.; Моб. телефон; Сотовый; Сотовый телефон; Номер телефона; № телефона; Phone',
    ),
    looksLike: /^(\+7|8)[\d\s()-]{10,}$/,
  },
  sex: { title: 'Пол', headings: list('Sex; Gender') },
  education_level: { title: 'Образование', headings: list('Уровень образования; Вид образования; Education level') },
  citizenship: { title: 'Гражданство', headings: list('Страна гражданства; Citizenship') },
  foreign_snils: { title: 'Иностранный страховой номер', headings: list('Иностранный СНИЛС; Аналог СНИЛС') },
  hired_on: { title: 'Дата приёма', headings: list('Дата приёма на работу; Дата трудоустройства; Принят; Hire date') },
  dismissed_on: { title: 'Дата увольнения' },
};

export type StaffKey = keyof typeof COLUMNS;

export const STAFF_TABLE: TableDescription<StaffKey> = {
  columns: COLUMNS,
  required: [['full_name'], ['last_name', 'first_name']],
  isForm: true,
  fillers:
    'сотрудник сотрудника сотрудников работник работника работников слушатель слушателя слушателей участник участника обучающегося обучаемого полностью наименование при наличии обязательно рабочий рабочая личный личная контактный дд мм гггг'.split(
      ' ',
    ),
  group: {
    key: 'department',
    looksLike:
      /(?<!\p{L})(цех|отдел|отделение|участок|склад|служба|бухгалтерия|администрация|управление|департамент|дирекция|филиал|бригада|лаборатория|производство|подразделение|сектор|офис|гараж|руководство|ауп)(?!\p{L})/iu,
  },
};

import type { TableDescription } from '#platform';
import { list } from './row-reader';

const COLUMNS = {
  name: {
    title: 'Название',
    headings: list(
      'Наименование; Краткое наименование; Сокращённое наименование; Рабочее наименование; Наименование в программе; Компания; Организация; Контрагент; Клиент; Заказчик; Name',
    ),
    looksLike: /^(ООО|АО|ПАО|ЗАО|ИП)\s/,
  },
  full_name: {
    title: 'Полное наименование',
    headings: list('Полное название; Наименование полное; Наименование для документов'),
  },
  inn: { title: 'ИНН', headings: list('ИНН/КПП; INN'), looksLike: /^(\d{10}|\d{12})$/ },
  kpp: { title: 'КПП' },
  ogrn: { title: 'ОГРН', headings: list('ОГРНИП; ОГРН/ОГРНИП') },
  legal_address: { title: 'Юридический адрес', headings: list('Адрес; Юр. адрес; Адрес юридический') },
  postal_address: {
    title: 'Почтовый адрес',
    headings: list('Адрес почтовый; Адрес доставки; Адрес для корреспонденции'),
  },
  director_name: {
    title: 'ФИО руководителя',
    headings: list('Руководитель; Директор; Генеральный директор; ФИО директора'),
  },
  director_position: { title: 'Должность руководителя' },
  email: {
    title: 'Почта',
    headings: list('E-mail; Е-mail; Эл. почта; Электронная почта; Адрес электронной почты'),
    looksLike: /^\S+@\S+$/,
  },
  phone: { title: 'Телефон', headings: list('Тел.; Номер телефона; Контактный телефон') },
  bank_name: { title: 'Банк', headings: list('Наименование банка') },
  bik: { title: 'БИК', headings: list('БИК банка') },
  settlement_account: { title: 'Расчётный счёт', headings: list('Р/с; Р/счёт; Номер счёта') },
  correspondent_account: { title: 'Корреспондентский счёт', headings: list('К/с; Корр. счёт; Кор. счёт') },
  manager: { title: 'Менеджер', headings: list('Ответственный менеджер; Основной менеджер') },
};

export type CompanyKey = keyof typeof COLUMNS;

export const COMPANY_TABLE: TableDescription<CompanyKey> = {
  columns: COLUMNS,
  required: [
    ['name', 'inn'],
    ['full_name', 'inn'],
  ],
  isForm: true,
  freeText: { keys: ['name', 'full_name'], beside: 'inn', looksLike: /^\d{8}/ },
  fillers: ['компании', 'организации', 'контрагента', 'клиента', 'заказчика'],
};

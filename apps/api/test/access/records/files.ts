import { csv } from '../../support/spreadsheets';
import { manifest, zipOf } from '../../support/zips.mjs';
import { SHOP } from './people';

export const COURSE_CIPHER = 'ОТ-А';

export const PDF = Buffer.from('%PDF-1.4\nскан\n%%EOF');
export const OTHER_PDF = Buffer.from('%PDF-1.4\nдругой скан\n%%EOF');
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const PAGE = { 'index.html': '<!doctype html><p>Урок</p>' };
export const WEB_PAGE = zipOf(PAGE);
export const SCORM = zipOf({ 'imsmanifest.xml': manifest(), ...PAGE });

/** A table of one row, from its headings and cells. */
const tableOf = (cells) => csv([Object.keys(cells), Object.values(cells)]);

const NEWCOMER = { ФИО: 'Новиков Олег Ильич', Должность: 'Маляр', Подразделение: SHOP };
export const STAFF_LIST = tableOf(NEWCOMER);
export const WRONG_STAFF_LIST = tableOf({ ...NEWCOMER, СНИЛС: '123' });
export const BID_LIST = tableOf({ ...NEWCOMER, Курс: COURSE_CIPHER });
export const HISTORY = tableOf({ ФИО: NEWCOMER.ФИО, 'Что пройдено': 'А', Дата: '01.02.2030' });
export const QUESTION_BANK = tableOf({
  Вопрос: 'Нужна ли каска?',
  'Правильный ответ': 'Да',
  'Неверный ответ 1': 'Нет',
});
export const REGISTRY_NUMBERS = tableOf({ 'Номер в реестре': '7', СНИЛС: '987-654-321 83', 'Номер протокола': '7' });
export const COMPANY_LIST = tableOf({ Название: 'ООО «Сокол»', ИНН: '7700000016' });
export const DOCUMENT_LIST = tableOf({
  ФИО: NEWCOMER.ФИО,
  'Номер документа': 'А-1',
  'Дата выдачи': '01.02.2029',
  Программа: 'Охрана труда',
});

import PizZip from 'pizzip';
import { csvText, encode, workbook } from '../support/spreadsheets';
import { paymentOrder, statementText } from '../support/statements';
import { manifest, zipOf } from '../support/zips.mjs';

const STAFF = [
  ['№', 'ФИО', 'СНИЛС', 'Дата рождения', 'Должность', 'Телефон', 'Почта', 'Пол'],
  ['1', 'Антонов Пётр Ильич', '112-233-445 95', '3 мая 1980 г.', 'Мастер; "цех 1"', '8 900 123-45-67', 'a@b.test', 'м'],
  ['2', 'БЕЛОВА-ЛИ АННА', '', '1991-12-31', 'Кладовщик', '', '', 'жен.'],
];

const QUESTIONS = [
  ['Вопрос', 'Варианты ответа', 'Номера верных ответов', 'Пояснение'],
  ['Что надеть?', '1) Каску\n2) Кепку\n3) Очки', '1, 3', 'Голову и глаза берегут.'],
];

const REGISTER = [
  ['ИНН', 'Организация', 'ФИО', 'Программа', 'Номер документа', 'Дата выдачи', 'Номер протокола', 'Действует до'],
  ['7700000016', 'ООО «Ромашка»', 'Антонов Пётр Ильич', 'Охрана труда', '15/29', '01.02.2029', '3', '01.02.2032'],
];

const WORD_PAGE = `<html><head><title>Тема</title><style>.c1{font-weight:700}</style></head><body>
<p class=MsoListParagraph style="mso-list:l0 level1"><span>1.</span> <b>Каска</b></p><p><span class="c1">Очки</span><br></p>
<table><tr><td colspan=2><a href="https://a.test">Ссылка</a><img src="a.png"></td></tr></table><pre> a </pre></body>`;

const PASTED = `Билет 1\nВопрос 1. Что надеть?\nа) Каску *\nб) Кепку\nПояснение: так безопаснее.\n
Вопрос 2. Куда звонить?\n1) Домой\n2) В 112 (верно)\nОтвет: 2\n\nОтветы: 1 — а, 2 — б, в`;

const TEMPLATE = {
  '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
  'word/document.xml': `<w:document xmlns:w="w"><w:body><w:p><w:r><w:t>{имя} {#люди}{фио}, {/люди}</w:t></w:r></w:p></w:body></w:document>`,
};

const htmlTable = (rows) =>
  `<table>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`;

/** The changes go into one part of a sound zip, so that they get past its checksums. */
const inside = (parts, name) => ({ bytes: parts[name], wrap: (bytes) => zipOf({ ...parts, [name]: bytes }) });

const partsOf = (zip) => Object.fromEntries(new PizZip(zip).file(/./).map((part) => [part.name, part.asNodeBuffer()]));

const BOOK = partsOf(workbook(STAFF, { merges: ['A4:B5'] }));

/** A sound input of each parser. `size` is how far it is swollen, where the product cuts the text shorter anyway. */
export const SAMPLES = {
  'a staff list as CSV': { parser: 'staff', bytes: csvText(STAFF) },
  'a staff list in Windows-1251': { parser: 'staff', bytes: encode(csvText(STAFF, '\t'), 'windows-1251') },
  'a staff list as a web page': { parser: 'staff', bytes: htmlTable(STAFF) },
  'a staff list as XLS': { parser: 'staff', bytes: workbook(STAFF, { bookType: 'biff8' }) },
  'a staff list as XLSX': { parser: 'staff', bytes: workbook(STAFF) },
  "an XLSX file's sheet": { parser: 'staff', ...inside(BOOK, 'xl/worksheets/sheet1.xml') },
  'a question bank': { parser: 'questions', bytes: csvText(QUESTIONS) },
  'a register of documents': { parser: 'register', bytes: csvText(REGISTER) },
  'a bank statement': { parser: 'statement', bytes: statementText([paymentOrder()]) },
  "a payment's purpose": {
    parser: 'purpose',
    bytes: 'По сч. №15 от 01.03.26, счета 16-18 и 20, 100 руб',
    size: 12_000,
  },
  'a SCORM manifest': { parser: 'manifest', bytes: manifest() },
  'a zip': { parser: 'archive', bytes: zipOf({ 'курс/a.html': 'Урок', 'курс/b/c.js': 'run()' }) },
  'a Word template': { parser: 'template', ...inside(TEMPLATE, 'word/document.xml') },
  'a page saved by Word': { parser: 'page', bytes: WORD_PAGE },
  "a material's text": { parser: 'material', bytes: WORD_PAGE },
  'questions pasted from Word': { parser: 'pasted', bytes: PASTED },
  "a registry's answer": { parser: 'answer', bytes: '<s:R a="1"><W><N>Ли</N><![CDATA[<]]></W></s:R>' },
  'a date, phone, duration or name': { parser: 'value', bytes: 'Антонов-Ли Пётр оглы 3 мая 1980 г. PT1H', size: 4000 },
};

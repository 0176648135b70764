// Runs in a thread with caps on time and memory. Each parser takes bytes, and may refuse them only with an AppError.
import { AppError, readArchive, readDate } from '#platform';
import { normalizePhone, splitFullName } from '@dopusk/ru';
import { secondsIn } from '@dopusk/scorm';
import { buffer } from 'node:stream/consumers';
import { parseQuestions } from '../../../../libs/features/authoring/src/word-paste/parse-questions';
import { readQuestionRows } from '../../src/catalog/questions/question-rows';
import { QUESTION_TABLE } from '../../src/catalog/questions/question-table';
import { simplifyPage } from '../../src/catalog/rich-text/office-html';
import { sanitizeMaterial } from '../../src/catalog/rich-text/sanitize';
import { readManifest } from '../../src/catalog/scorm/manifest';
import { readRegisterRows } from '../../src/documents/moving-in/register-rows';
import { REGISTER_TABLE } from '../../src/documents/moving-in/register-table';
import { readXml } from '../../src/documents/registries/read-xml';
import { invoiceMentions } from '../../src/orders/bank-statements/invoice-mentions';
import { readStatement } from '../../src/orders/bank-statements/read-statement.thread';
import { nameCases } from '../../src/people/names/declension';
import { readStaffRows } from '../../src/people/staff-lists/staff-rows';
import { STAFF_TABLE } from '../../src/people/staff-lists/staff-table';
import { checkTemplate } from '../../src/platform/docx/check-template';
import { readSheets } from '../../src/platform/spreadsheets/read-sheets.thread';
import { tableIn } from '../../src/platform/spreadsheets/read-table';
import { CENTRE } from '../support/samples';

const TODAY = '2030-03-11';

const tableOf = async (bytes, description) => tableIn(await readSheets(bytes), description);

const PARSERS = {
  staff: async (bytes) => readStaffRows((await tableOf(bytes, STAFF_TABLE)).records, TODAY),
  questions: async (bytes) => readQuestionRows((await tableOf(bytes, QUESTION_TABLE)).records),
  register: async (bytes) => readRegisterRows(await tableOf(bytes, REGISTER_TABLE), TODAY),
  statement: (bytes) => readStatement(bytes, CENTRE),
  purpose: (bytes) => invoiceMentions(String(bytes)),
  manifest: (bytes) => readManifest(bytes, ['index.html']),
  archive: (bytes) =>
    readArchive(bytes, { maxFiles: 10, maxUnpackedMb: 5 }, (files) =>
      Promise.all(files.map((file) => buffer(file.read()))),
    ),
  template: (bytes) => checkTemplate(bytes, { имя: '', люди: { title: '', row: { фио: '' } } }),
  page: (bytes) => sanitizeMaterial(simplifyPage(String(bytes)).html),
  material: (bytes) => sanitizeMaterial(String(bytes)),
  pasted: (bytes) => parseQuestions(String(bytes)),
  answer: (bytes) => readXml(String(bytes)),
  value: (bytes) => {
    const text = String(bytes);
    return [readDate(text, TODAY), normalizePhone(text), secondsIn(text), nameCases(splitFullName(text), null)];
  },
};

export async function parse({ parser, bytes }) {
  try {
    await PARSERS[parser](Buffer.from(bytes));
    return 'read';
  } catch (error) {
    if (error instanceof AppError && error.status < 500 && /[а-я]/.test(error.message)) return 'refused';
    throw error;
  }
}

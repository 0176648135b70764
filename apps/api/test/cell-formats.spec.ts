import { readTable } from '#platform';
import { readQuestionRows } from '../src/catalog/questions/question-rows';
import { QUESTION_TABLE } from '../src/catalog/questions/question-table';
import { CABINET_TABLE, readCabinetRow } from '../src/documents/mintrud/cabinet/cabinet-table';
import { readRegisterRows } from '../src/documents/moving-in/register-rows';
import { REGISTER_TABLE } from '../src/documents/moving-in/register-table';
import { MANY_COMPANIES_TABLE } from '../src/orders/bid-files/bid-table';
import { innAndKpp } from '../src/orders/bid-files/employers';
import { readStaffRows } from '../src/people/staff-lists/staff-rows';
import { STAFF_TABLE } from '../src/people/staff-lists/staff-table';
import { readSheets } from '../src/platform/spreadsheets/read-sheets.thread';
import { withContent, workbook } from './support/spreadsheets';

const TODAY = '2030-03-11';
const MARCH_4_1985 = 31_110;
const MONEY = '#,##0.00\\ "₽"';
const YES_NO = '"да";;"нет"';
const number = (v, z) => ({ t: 'n', v, z });
const firstColumn = async (file) => (await readSheets(file))[0].rows.map(([cell]) => cell);

const SHOWN = [
  [0.25, '0%', '25%'],
  [0.255, '0.0%', '25,5%'],
  [0.25, '0\\ %', '25 %'],
  [5, '0" %"', '5 %'],
  [22 / 24, 'h:mm', '22:00'],
  [22 / 24, '[$-F400]h:mm:ss\\ AM/PM', '22:00:00'],
  [1.5, '[h]:mm', '36:00'],
  [2, '0.0" м"', '2,0 м'],
  [-2, '0.0\\ \\м', '-2,0 м'],
  [2, '0.0 г', '2,0 г'],
  [2.5, 'General" кв. м"', '2,5 кв. м'],
  [1.005, '0.00" м"', '1,01 м'],
  [1250.5, '#,##0.00\\ [$₽-419]', '1 250,50 ₽'],
  [1250, '#,##0"р."', '1 250р.'],
  [0.5, '# ?/?', '1/2'],
  [17, '00000', '00017'],
  [17, '00000;@', '00017'],
  [15, '0\\/\\2\\6', '15/26'],
  [1_234_567_819, '000\\-000\\-000\\ 00', '012-345-678 19'],
  [0, '"да";;"нет"', 'нет'],
  [0, '"Yes";"Yes";"No";@', 'Нет'],
  [0, '0;\\-0;;@', ''],
  [1.5, 'General', '1,5'],
  [0.1 + 0.2, 'General', '0,3'],
  [1 / 3, '0.00', '0,33'],
  [MARCH_4_1985 + 0.5, 'm/d/yy h:mm', '04.03.1985 12:00'],
  [MARCH_4_1985, 'dd\\.mm\\.yyyy\\ hh:mm:ss', '04.03.1985'],
  [MARCH_4_1985 + 0.5, 'd-mmm-yy', '04.03.1985'],
];

const KEPT_PLAIN = [
  [16, '0.00', '16'],
  [1234, '#,##0', '1234'],
  [1234, '_-* #,##0.00_р_._-;\\-* #,##0.00_р_._-;_-* "-"??_р_._-;_-@_-', '1234'],
  [123_456_789_012, 'General', '123456789012'],
  [123_456_789_012, '0.00E+00', '123456789012'],
  [17, '@', '17'],
  [17, ';;;', '17'],
  [17, '0;0;0;0;0', '17'],
  [9.1, 'General', '9.1'],
];

it.each(['xlsx', 'xlsb', 'biff8', 'xlml'])('reads the numbers of %s by their formats', async (bookType) => {
  const cases = [...SHOWN, ...KEPT_PLAIN];
  const file = workbook(
    cases.map(([value, format]) => [number(value, format)]),
    { bookType },
  );
  expect(await firstColumn(file)).toEqual(cases.map(([, , text]) => text));
});

it.each(['xlsx', 'xlsb', 'biff8', 'xlml', 'ods', 'fods'])('reads the booleans of %s in Russian', async (bookType) => {
  expect(await firstColumn(workbook([[true], [false]], { bookType }))).toEqual(['ИСТИНА', 'ЛОЖЬ']);
});

it('reads a time that Excel 2003 XML keeps as a date', async () => {
  const xml = String(workbook([[number(7, 'Short Time')]], { bookType: 'xlml' }));
  const file = Buffer.from(xml.replace('"Number">7<', '"DateTime">1899-12-31T22:00:00.000<'));
  expect(await firstColumn(file)).toEqual(['22:00']);
});

describe.each(['ods', 'fods'])('%s', (bookType) => {
  it('gives the text that it keeps for a number', async () => {
    const cases = [
      ['"percentage" office:value="0.25"', '25%', '25%'],
      ['"time" office:time-value="PT22H00M00S"', '22:00', '22:00'],
      ['"float" office:value="2"', '2,0 м', '2,0 м'],
      ['"float" office:value="17"', '00017', '00017'],
      ['"float" office:value="1234.5"', '1\u00a0234,50', '1234,5'],
      ['"float" office:value="1234"', '1,234', '1234'],
      ['"float" office:value="1.234"', '1,234', '1,234'],
      ['"float" office:value="123456789012"', '1,23E+11', '123456789012'],
      ['"float" office:value="17"', '###', '17'],
      ['"date" office:date-value="1985-03-04"', '03/04/85', '04.03.1985'],
    ];
    const rows = cases.map(
      ([value, shown]) =>
        `<table:table-row><table:table-cell office:value-type=${value}><text:p>${shown}</text:p></table:table-cell></table:table-row>`,
    );
    const file = withContent(workbook([[1]], { bookType }), (xml) =>
      xml.replace(/<table:table-row.*<\/table:table-row>/s, rows.join('')),
    );
    expect(await firstColumn(file)).toEqual(cases.map(([, , text]) => text));
  });

  it('follows the format where that text is the raw value, and does not round General', async () => {
    const rows = [[number(0.25, '0%')], [number(2, '0.0" м"')], [number(17, '00000')], [number(1.5, '0')]];
    expect(await firstColumn(workbook(rows, { bookType }))).toEqual(['25%', '2,0 м', '00017', '1,5']);
  });
});

describe('formatted cells in an import', () => {
  const recordsOf = async (rows, description) => (await readTable(workbook(rows), description)).records;
  const CODE_FORMATS = ['General', '0.00', '#,##0', '#,##0.00', '0.00E+00', MONEY, '#,##0"р."'];

  it("keep a question's answers and key", async () => {
    const rows = [
      ['Вопрос', 'Ответ 1', 'Ответ 2', 'Ответ 3', 'Правильный ответ'],
      ['Какая доля?', number(0.25, '0%'), number(0.5, '0%'), number(1, '0%'), number(0.5, '0%')],
      ['Какая высота?', 1.8, number(2, '0.0" м"'), 5, 1.3],
      ['Когда?', number(22 / 24, 'h:mm'), number(0.25, 'hh:mm'), '', number(2, '0.00')],
    ];
    const { questions } = readQuestionRows(await recordsOf(rows, QUESTION_TABLE));
    expect(
      questions.map(({ question }) => question.answers.map((one) => (one.is_right_answer ? '*' : '') + one.title)),
    ).toEqual([
      ['25%', '*50%', '100%'],
      ['*1,8', '2,0 м', '*5'],
      ['22:00', '*06:00'],
    ]);
  });

  it.each([
    ...CODE_FORMATS.map((format) => [format, format]),
    ['000\\-000\\-000\\ 00', '[<=9999999]###\\-####;\\(###\\)\\ ###\\-####'],
  ])('keep a СНИЛС in %s and a phone in %s', async (snils, phone) => {
    const born = number(MARCH_4_1985 + 0.9, 'dd\\.mm\\.yyyy\\ h:mm');
    const rows = [
      ['ФИО', 'СНИЛС', 'Телефон', 'Табельный номер', 'Дата рождения'],
      ['Цой Анна', number(1_234_567_819, snils), number(89_000_000_001, phone), number(17, '00000;@'), born],
    ];
    const [{ values }] = readStaffRows(await recordsOf(rows, STAFF_TABLE), TODAY);
    expect(values).toMatchObject({
      snils: '012-345-678 19',
      phone: '+79000000001',
      personnel_number: '00017',
      birth_date: '1985-03-04',
    });
  });

  it.each(CODE_FORMATS)("keep a bid's ИНН and КПП in %s", async (format) => {
    const rows = [
      ['ФИО', 'Курс', 'ИНН организации', 'КПП'],
      ['Цой Анна', 'ОТ-А', number(987_651, format), number(770_101_001, format)],
    ];
    const [{ cells }] = await recordsOf(rows, MANY_COMPANIES_TABLE);
    expect(innAndKpp(cells)).toEqual({ inn: '0000987651', kpp: '770101001' });
  });

  it.each(['0.00', '#,##0', '0" ч"', '#,##0.0" ак. ч."'])("keep a register's hours in %s", async (format) => {
    const issued = number(MARCH_4_1985 + 0.5, 'm/d/yy h:mm');
    const rows = [
      ['ФИО', 'Номер документа', 'Дата выдачи', 'Программа', 'Часы'],
      ['Цой Анна', number(1234, '#,##0'), issued, 'Охрана труда', number(1040, format)],
    ];
    const [row] = readRegisterRows(await readTable(workbook(rows), REGISTER_TABLE), TODAY);
    expect(row).toMatchObject({ number: '1234', issued_on: '1985-03-04', hours: 1040, reader: { errors: [] } });
  });

  it("keep the results and numbers of the ministry's export", async () => {
    const rows = [true, false, 1, number(0, '0.00'), number(1, YES_NO), number(0, YES_NO)].map((result) => [
      number(1_234_567, '#,##0'),
      '',
      'П-1',
      result,
    ]);
    const records = await recordsOf([['Номер в реестре', 'СНИЛС', 'Протокол', 'Результат'], ...rows], CABINET_TABLE);
    expect(records.map(readCabinetRow)).toMatchObject(
      [true, false, true, false, true, false].map((passed) => ({ registry_number: '1234567', passed })),
    );
  });

  it('mark the right answer with a boolean', async () => {
    const rows = [
      ['Вопрос', 'Ответ', 'Верный'],
      ['Каска обязательна?', true, true],
      ['', false, false],
    ];
    const [{ question }] = readQuestionRows(await recordsOf(rows, QUESTION_TABLE)).questions;
    expect(question.answers).toMatchObject([
      { title: 'ИСТИНА', is_right_answer: true },
      { title: 'ЛОЖЬ', is_right_answer: false },
    ]);
  });

  it('leave a group row with a sum in rubles a group', async () => {
    const sum = number(90_000, '#,##0.00" руб."');
    const rows = [
      ['Сотрудник', 'Оклад'],
      ['Бухгалтерия', sum],
      ['Цой Анна', sum],
    ];
    const { records, layout } = await readTable(workbook(rows), STAFF_TABLE);
    expect(records.map(({ cells }) => cells)).toEqual([{ full_name: 'Цой Анна', department: 'Бухгалтерия' }]);
    expect(layout.columns[1].contents).toBe('numbers');
  });
});

import { readDate, readTable } from '#platform';
import { formatDate, formatSnils, fullName, snilsCheckDigits } from '@dopusk/ru';
import * as XLSX from '@e965/xlsx';
import fc from 'fast-check';
import { planStaff } from '../src/people/staff-lists/staff-plan';
import { readStaffRows } from '../src/people/staff-lists/staff-rows';
import { STAFF_TABLE } from '../src/people/staff-lists/staff-table';
import { csv, csvText, encode, workbook } from './support/spreadsheets';

const TODAY = '2030-03-11';
const rowsOf = async (file, mapping) => readStaffRows((await readTable(file, STAFF_TABLE, mapping)).records, TODAY);
const people = async (file, mapping) =>
  (await rowsOf(file, mapping)).map(({ values, faults }) => (faults.length ? faults : values));
const refusal = (file) =>
  people(file).then(
    () => 'accepted',
    (error) => error.code,
  );
const IVANOV = { last_name: 'Иванов', first_name: 'Пётр', middle_name: 'Ильич' };
const TSOI = { last_name: 'Цой', first_name: 'Анна' };

describe('random lists in random dialects', () => {
  const pick = fc.constantFrom;
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 4 });
  const person = fc.record({
    last_name: pick('Иванов', 'Римская-Орлова', 'Цой', 'Швец', 'Ёлкин', 'Итогова', 'Директоров', 'Складчиков'),
    first_name: pick('Пётр', 'Анна', 'Рашид', 'Анна-Мария', 'Ян'),
    middle_name: maybe(pick('Ильич', 'Сергеевна', 'Самед оглы')),
    snils: maybe(
      fc
        .integer({ min: 1_002_000, max: 999_999_999 })
        .map((number) => String(number).padStart(9, '0'))
        .map((digits) => formatSnils(digits + snilsCheckDigits(digits))),
    ),
    birth_date: maybe(
      fc
        .date({ min: new Date('1940-01-01'), max: new Date('2010-01-01'), noInvalidDate: true })
        .map((date) => date.toISOString().slice(0, 10)),
    ),
    position: maybe(
      pick(
        'Директор',
        'Мастер, участок сборки',
        'Слесарь; наладчик',
        '"Старший" кладовщик',
        '=1+1',
        'Инженер <КИП> & А',
        'Начальник цеха',
      ),
    ),
    department: maybe(pick('Цех 1', 'Склад "Север"', 'ИТР')),
    email: maybe(pick('a.b@example.test', 'otdel@example.test')),
    phone: maybe(fc.integer({ min: 0, max: 9_999_999 }).map((number) => `+7900${String(number).padStart(7, '0')}`)),
  });

  const serial = (date) => (Date.parse(date) - Date.parse('1899-12-30')) / 86_400_000;
  const DATES = {
    dots: formatDate,
    iso: (date) => date,
    slashes: (date) => formatDate(date).replaceAll('.', '/'),
    short: (date) => formatDate(date).replace(/\d\d(\d\d)$/, '$1'),
    words: (date) => new Date(date).toLocaleDateString('ru-RU', { dateStyle: 'long', timeZone: 'UTC' }),
    withTime: (date) => `${formatDate(date)} 0:00:00`,
    cell: (date, { format, date1904 }) =>
      ['xlsx', 'biff8', 'ods'].includes(format)
        ? { t: 'n', v: serial(date) - (date1904 && format === 'xlsx' ? 1462 : 0), z: 'dd/mm/yyyy' }
        : serial(date),
  };
  const dialect = fc.record({
    encoding: pick('utf-8', 'utf-16le', 'utf-16be', 'windows-1251', 'ibm866', 'koi8-r'),
    bom: fc.boolean(),
    delimiter: pick(';', ',', '\t'),
    newline: pick('\n', '\r\n', '\r'),
    date1904: fc.boolean(),
    dates: pick(...Object.keys(DATES)),
    oneNameColumn: fc.boolean(),
    capitals: fc.boolean(),
    numbers: fc.boolean(),
    blank: pick('', '-', ' '),
    furniture: fc.boolean(),
    heading: fc.nat(5),
    rotation: fc.nat(10),
  });

  function write(staff, style) {
    const name = (text) => (style.capitals ? text?.toUpperCase().replace('О', 'O') : text);
    const code = (text) => (text && style.numbers ? Number(text.replace(/\D/g, '')) : text);
    const nameColumns = style.oneNameColumn
      ? [[['ФИО', 'Ф.И.О. слушателя\n(полностью)', 'Сотрудник'], (one) => name(fullName(one))]]
      : [
          [['Фамилия'], (one) => name(one.last_name)],
          [['Имя', 'ИМЯ*'], (one) => name(one.first_name)],
          [['Отчество (при наличии)'], (one) => name(one.middle_name)],
        ];
    const described = [
      ...nameColumns,
      [['СНИЛС', 'Страховой номер'], (one) => code(one.snils)],
      [['Дней до дня рождения', 'Оклад'], () => 42],
      [['Дата рожд.', 'День рождения'], (one) => one.birth_date && DATES[style.dates](one.birth_date, style)],
      [['Должность', 'Профессия (должность)'], (one) => one.position],
      [['Отдел', 'Подразделение'], (one) => one.department],
      [['E-mail', 'Эл. почта'], (one) => one.email],
      [['Тел.', 'Мобильный'], (one) => code(one.phone)],
    ];
    const columns = described.map((_, index) => described[(index + style.rotation) % described.length]);
    const header = columns.map(([titles]) => titles[style.heading % titles.length]);
    const body = staff.map((one) => columns.map(([, cell]) => cell(one) ?? style.blank));
    const rows = style.furniture
      ? [
          ['Заявка на обучение, март'],
          [],
          header,
          header.map((_, index) => index + 1),
          ...body,
          [],
          ['Итого: 5 чел.'],
          ['Директор ________'],
        ]
      : [header, ...body];
    if (!['csv', 'html'].includes(style.format))
      return workbook(rows, { bookType: style.format, date1904: style.date1904 && style.format === 'xlsx' });
    const escape = (cell) => String(cell).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
    const text =
      style.format === 'csv'
        ? csvText(rows, style.delimiter, style.newline)
        : `<html><table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${escape(cell)}`).join('')}`).join('\n')}</table>`;
    return encode((style.bom && style.encoding.startsWith('utf') ? '\ufeff' : '') + text, style.encoding);
  }

  const staffList = fc.array(person, { minLength: 1, maxLength: 8 });

  // A workbook costs a thread, so those get fewer runs.
  it.each([
    ['csv', 200],
    ['html', 60],
    ['xlsx', 8],
    ['biff8', 8],
    ['ods', 8],
    ['xlml', 8],
  ])('reads back equal from %s', (format, numRuns) =>
    fc.assert(
      fc.asyncProperty(staffList, dialect, async (staff, style) => {
        expect(await people(write(staff, { ...style, format }))).toEqual(staff);
      }),
      { seed: numRuns + format.length, numRuns, endOnFailure: true },
    ),
  );

  it('changes nothing when imported again in another dialect and order', () =>
    fc.assert(
      fc.asyncProperty(staffList, dialect, async (staff, style) => {
        const stored = staff
          .filter((one, index) => !one.snils || staff.findIndex(({ snils }) => snils === one.snils) === index)
          .map((one, id) => ({ ...one, id }));
        const plan = planStaff(
          await rowsOf(write(stored.toReversed(), { ...style, format: 'csv' })),
          stored,
          [],
          TODAY,
        );
        expect(plan).toMatchObject({ created: [], updated: [], faults: [], missing: [], unchanged: stored.length });
      }),
      { seed: 3, numRuns: 300 },
    ));
});

describe('the layout of a form', () => {
  it('reads a header of two rows, and prefers the learner to the customer', async () => {
    const rows = [
      ['Заказчик', '', 'Слушатель', '', '', 'Дата', 'ИНН УЦ'],
      ['ФИО', 'Телефон заказчика', 'Фамилия', 'Имя', 'Отчество', 'рождения'],
      ['Орлова Мария Львовна', '89000000009', 'Иванов', 'Пётр', 'Ильич', '4.3.85', '0000987651'],
    ];
    expect(await people(workbook(rows, { merges: ['A1:B1', 'C1:E1', 'G1:G2'] }))).toEqual([
      { ...IVANOV, birth_date: '1985-03-04' },
    ]);
  });

  it("takes 1С's group rows for departments, even in the name's own column", async () => {
    const rows = [
      ['Сотрудник', 'Должность', 'Оклад'],
      ['Бухгалтерия', '', '90000'],
      ['Иванов Пётр Ильич', 'Кассир', '90000'],
      ['Итого', '', '90000'],
      ['Подразделение: Склад'],
      ['Цой Анна'],
    ];
    expect(await people(csv(rows))).toEqual([
      { ...IVANOV, position: 'Кассир', department: 'Бухгалтерия' },
      { ...TSOI, department: 'Склад' },
    ]);
  });

  it('spreads a merged department, and skips a repeated header and a signature', async () => {
    const header = ['№', 'ФИО', 'Отдел', 'Подпись'];
    const rows = [
      header,
      [1, 'Иванов Пётр Ильич', 'ИТР', '_____'],
      [2, 'Цой Анна'],
      header,
      ['Директор', 'Орлова М. С.'],
    ];
    const file = workbook(rows, { merges: ['C2:C3'] });
    expect(await people(file)).toEqual([
      { ...IVANOV, department: 'ИТР' },
      { ...TSOI, department: 'ИТР' },
    ]);
    expect((await readTable(file, STAFF_TABLE)).layout.skipped.map(({ row }) => row)).toEqual([4, 5]);
  });

  it.each(['xlsx', 'xlsb', 'biff8', 'xlml', 'ods', 'fods'])(
    'skips a hidden sheet of %s, and warns of a second list',
    async (bookType) => {
      const list = (name) => [['ФИО'], [name]];
      const file = workbook(
        { 'Старый & К': list('Орлов Олег'), Цех: list('Цой Анна'), Склад: list('Иванов Пётр Ильич') },
        { hidden: ['Старый & К'], bookType },
      );
      expect(await people(file)).toEqual([TSOI]);
      expect((await readTable(file, STAFF_TABLE)).layout.warnings).toEqual([expect.stringContaining('«Склад»')]);
      expect(await people(file, { sheet: 'Склад' })).toEqual([IVANOV]);
    },
  );

  it('keeps the next rows out of a cell with a stray quote', async () => {
    expect(await people(Buffer.from('sep=;\nФИО;Отдел\nЦой Анна;"Север\nИванов Пётр Ильич; "Юг; 2" '))).toEqual([
      { ...TSOI, department: '"Север' },
      { ...IVANOV, department: 'Юг; 2' },
    ]);
  });

  it('loses nobody between ditto marks', async () => {
    const file = Buffer.from('ФИО;Примечание;Таб. №\nОрлов Олег;Новый;1\nИванов Пётр Ильич;";2\nЦой Анна;";3');
    expect((await people(file)).slice(1)).toEqual([
      { ...IVANOV, personnel_number: '2' },
      { ...TSOI, personnel_number: '3' },
    ]);
  });

  it('warns of a quoted cell that may be several rows', async () => {
    const file = Buffer.from('ФИО;Отдел\nЦой Анна;"Север\nИванов Пётр Ильич;Юг"');
    expect((await readTable(file, STAFF_TABLE)).layout.warnings).toEqual([expect.stringContaining('Строки файла 2–3')]);
  });

  it.each([
    ['Дата рождения', '04-мар-85', { birth_date: '1985-03-04' }],
    ['Дата рождения', '1985-03-04T23:30:00+07:00', { birth_date: '1985-03-04' }],
    ['Дата рождения', '04.03.1985 г.р.', { birth_date: '1985-03-04' }],
    ['СНИЛС', '="01234567819"', { snils: '012-345-678 19' }],
    ['СНИЛС', '1234567819.0', { snils: '012-345-678 19' }],
    ['СНИЛС', 'нет', {}],
    ['Телефон', '8 (900) 000-00-01, 8 900 000-00-02', { phone: '+79000000001' }],
    ['Почта', 'Анна <Anna@Example.test>', { email: 'anna@example.test' }],
    ['Пол', 'жен.', { sex: 'female' }],
    ['Образование', 'Средне-специальное', { education_level: 'secondary' }],
    ['Образование', 'незаконченное высшее', { education_level: 'incomplete_higher' }],
    ['Гражданство', 'Республика Узбекистан', { citizenship: '860' }],
    ['Гражданство', 'РФ', { citizenship: '643' }],
  ])('reads %s «%s»', async (heading, cell, values) => {
    expect(
      await people(
        csv([
          ['ФИО', heading],
          ['Цой Анна', cell],
        ]),
      ),
    ).toEqual([{ ...TSOI, ...values }]);
  });

  it.each([
    ['Цой А. С.', 'СНИЛС', '', 'инициалы'],
    ['Цой', 'СНИЛС', '', 'Не указано имя'],
    ['Цой Анна', 'СНИЛС', '9,00E+10', 'потерял цифры'],
    ['Цой Анна', 'Должность', '#Н/Д', 'ошибка формулы'],
    ['Цой Анна', 'Дата рождения', '12.31.1978', 'существующая дата'],
    ['Цой Анна', 'Дата рождения', '1985', 'существующая дата'],
  ])('refuses «%s» with %s «%s»', async (name, heading, cell, message) => {
    expect(
      await people(
        csv([
          ['ФИО', heading],
          [name, cell],
        ]),
      ),
    ).toEqual([[expect.objectContaining({ message: expect.stringContaining(message) })]]);
  });

  it('does not guess at 03/04 in a column that is month first', async () => {
    const file = csv([
      ['ФИО', 'Дата рождения'],
      ['Цой Анна', '03/04/1985'],
      ['Орлов Олег', '12/31/1978'],
    ]);
    const faults = [{ field: 'birth_date', message: expect.stringContaining('месяц стоит перед днём') }];
    expect(await people(file)).toEqual([faults, faults]);
  });

  it('keeps every row of a table of free text', async () => {
    const questions = { columns: { title: { title: 'Вопрос' }, answer: { title: 'Ответ' } }, required: [['title']] };
    const rows = [
      ['Руководитель обязан ___', 'Да'],
      ['Всего видов инструктажа', '5'],
    ];
    const { records } = await readTable(csv([['Вопрос', 'Ответ'], ...rows]), questions);
    expect(records.map(({ cells }) => [cells.title, cells.answer])).toEqual(rows);
  });

  it('reads a two-digit year as the latest that is not far ahead', () => {
    expect(['01.02.31', '01.02.32'].map((date) => readDate(date, TODAY))).toEqual(['2031-02-01', '1932-02-01']);
  });
});

describe('files that are refused', () => {
  const good = workbook([['ФИО'], ['Цой Анна']]);

  function container(files, fileType) {
    const box = XLSX.CFB.utils.cfb_new();
    for (const [path, content] of Object.entries(files)) XLSX.CFB.utils.cfb_add(box, path, Buffer.from(content));
    return Buffer.from(XLSX.CFB.write(box, { type: 'buffer', fileType }));
  }

  /** The archive's directory claims another unpacked size for its last entry. */
  function claiming(size) {
    const file = Buffer.from(good);
    file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
    return file;
  }

  it.each([
    ['cut short', () => good.subarray(0, good.length / 2), 'file_broken'],
    ['too big when unpacked', () => claiming(300 * 2 ** 20), 'unpacked_too_big'],
    ['bigger than it claims', () => claiming(1), 'file_broken'],
    [
      'an encrypted XLSX',
      () => container({ EncryptionInfo: '\x04\0\x04\0@\0\0\0<encryption/>', EncryptedPackage: 'secret' }, 'cfb'),
      'file_encrypted',
    ],
    [
      'an encrypted ODS',
      () => container({ 'content.xml': 'secret', 'META-INF/manifest.xml': '<manifest:encryption-data/>' }, 'zip'),
      'file_encrypted',
    ],
    ['a Word document', () => container({ 'word/document.xml': '<w/>' }, 'zip'), 'not_a_spreadsheet'],
    ['a PDF', () => Buffer.from('%PDF-1.7'), 'not_a_spreadsheet'],
    [
      'a picture',
      () => Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256)),
      'not_a_spreadsheet',
    ],
    [
      'two encodings',
      () => Buffer.concat([Buffer.from('Фамилия;Имя\n'), encode('Цой;Анна', 'windows-1251')]),
      'mixed_encodings',
    ],
    ['blank', () => Buffer.from(' \n;;\n'), 'file_empty'],
    ['only a header', () => csv([['ФИО', 'СНИЛС']]), 'table_empty'],
    ['50,001 rows', () => Buffer.from(`ФИО\n${'Цой Анна\n'.repeat(50_001)}`), 'too_many_rows'],
  ])('%s', async (_, make, code) => {
    expect(await refusal(make())).toBe(code);
  });
});

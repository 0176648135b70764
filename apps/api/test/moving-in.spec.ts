import { IssuedDocument } from '#documents';
import { innCheckDigit } from '@dopusk/ru';
import { download, finishedJob, items, ok, outcome } from './support/http';
import { readPdf } from './support/pdf';
import { newInn, newSnils } from './support/samples';
import { csv, workbook } from './support/spreadsheets';
import { TODAY, useWorld } from './support/world';

const world = useWorld({ worker: true });

async function load(what, file, fields = {}) {
  const request = world.admin.post(`/moving-in/${what}`).field(fields);
  const { job_id } = await ok(request.attach('file', Array.isArray(file) ? csv(file) : file, 'файл'));
  const job = await finishedJob(world.admin, job_id);
  return { ...job, ...job.result, preview: await ok(world.admin.get(`/moving-in/${what}/${job_id}`)) };
}

const faultsOf = ({ errors }) => errors.map(({ row, column, message }) => `${row} ${column}: ${message}`);
const stored = (number) => world.db.repo(IssuedDocument).findBy({ number });

async function companyBy(inn) {
  const [{ id }] = await items(world.admin.get('/companies_names').query({ search: inn }));
  return ok(world.admin.get(`/companies/${id}`));
}

test('only the admin moves a centre in', async () => {
  for (const what of ['companies', 'documents'])
    expect(await outcome(world.komdir.post(`/moving-in/${what}`).attach('file', csv([['ИНН']]), 'a.csv'))).toBe(
      '403 forbidden',
    );
});

test('companies come from a list as it is, and the same list again changes nothing', async () => {
  const [inn, branched] = [`010000000${innCheckDigit('010000000')}`, newInn()];
  const file = workbook({
    Клиенты: [
      ['Список контрагентов'],
      ['№', 'Контрагент', 'ИНН/КПП', 'Юр. адрес', 'Тел.', 'Менеджер'],
      [1, 'ООО «Сокол»', Number(inn), 'Тверь', '8 (900) 123-45-67, 8 900 000-00-00', world.manager.me.email],
      [2, 'АО «Сеть»', `${branched}/000001001`],
      [3, 'АО «Сеть», филиал', `${branched}/000002001`],
      [4, 'ООО «Ромашка»', world.company.inn, 'Клин'],
      ['Итого: 4'],
    ],
  });
  const checked = await load('companies', file, { dry_run: true });
  expect(checked).toMatchObject({ created: 3, updated: 1, errors: [] });
  expect(checked.preview.companies.at(-1).changes).toEqual(['Юридический адрес']);
  expect(await items(world.admin.get('/companies_names').query({ search: inn }))).toEqual([]);

  await load('companies', file);
  expect(await companyBy(inn)).toMatchObject({ inn, phone: '+79001234567', manager_id: world.manager.me.manager_id });
  expect(await companyBy(world.company.inn)).toMatchObject({
    legal_address: 'Клин',
    manager_id: world.company.manager_id,
  });
  expect(await load('companies', file)).toMatchObject({ created: 0, updated: 0, unchanged: 4 });

  const good = newInn();
  const rows = [
    ['Название', 'ИНН', 'Менеджер'],
    ['ООО «Верное»', good],
    ['ООО «Другое»', good],
    ['ООО «Опечатка»', '0000987652'],
    ['ИП Длинный', '7,71235E+11'],
    ['АО «Сеть»', branched],
    ['ООО «Ничьё»', newInn(), 'Неизвестный Н. Н.'],
    ['ООО «Пустое»', '', ''],
  ];
  expect(faultsOf(await load('companies', rows))).toEqual(
    [/^3 ИНН.*строке 2/, /^4 ИНН/, /^5 ИНН: Excel/, /^6 КПП.*несколько/, /^7 Менеджер/, /^8 ИНН: Не указан/].map(
      (text) => expect.stringMatching(text),
    ),
  );
  expect(await load('companies', rows, { skip_invalid: true })).toMatchObject({ created: 1 });
});

describe('a register', () => {
  const HEAD = [
    'ФИО',
    'СНИЛС',
    'Должность',
    'Организация',
    'Программа',
    '№ удостоверения',
    'Дата выдачи',
    'Срок действия',
    '№ протокола',
    'Номер в реестре',
  ];

  test('keeps its facts, counts for renewals and duplicates, and numbering goes on from it', async () => {
    const { admin, client, course, company } = world;
    const [snils, known] = [
      newSnils(),
      await world.addLearner(company, { last_name: 'Старожилов', position: 'Мастер' }),
    ];
    const rows = [
      HEAD,
      [
        'Орлова Анна Ильинична',
        snils,
        'Кладовщик',
        'ООО "РОМАШКА"',
        course.name,
        '26-00900',
        '05.02.2026',
        '3 года',
        '80/26',
        '',
      ],
      [
        'Белова Анна Ильинична',
        snils,
        'Завскладом',
        'ООО Ромашка',
        course.name,
        '30-00417',
        '05.02.2030',
        '05.02.33',
        '52/30',
        '1 234 567',
      ],
      [
        `Старожилов ${known.first_name}`,
        known.snils,
        'Ученик',
        'ООО «Ромашка»',
        'Старая программа',
        '30-00418',
        '06.02.2030',
        '',
        '',
        '',
      ],
      ['Вольный Пётр', '', '', 'физ. лицо', 'Старая программа', '30-00419', '07.02.2030', 'бессрочно', '', ''],
    ];
    const courses = JSON.stringify([{ programme: 'Старая программа', course_id: course.id }]);
    const { preview } = await load('documents', rows, { dry_run: true });
    expect(preview.register).toMatchObject({
      new_learners_count: 1,
      without_company_count: 1,
      programmes: [{ course_id: course.id }, { programme: 'Старая программа', course_id: null }],
      counters: [
        { kind: 'certificate', last_imported: '30-00419', next_number: '30-00420' },
        { kind: 'protocol', next_number: '53/30' },
      ],
    });
    expect(await stored('30-00417')).toEqual([]);
    expect(await load('documents', rows, { courses })).toMatchObject({ created: 4, errors: [] });
    expect(await load('documents', rows, { courses })).toMatchObject({ created: 0, unchanged: 4, errors: [] });

    const [[old], [recent], [byCourse], [own]] = await Promise.all(
      ['26-00900', '30-00417', '30-00418', '30-00419'].map(stored),
    );
    expect(old).toMatchObject({ imported: true, expires_on: '2029-02-05', learner_id: recent.learner_id });
    expect(recent).toMatchObject({ issued_on: '2030-02-05', expires_on: '2033-02-05', company_id: company.id });
    expect(recent.content.people[0].registry_numbers).toMatchObject([{ number: '1234567' }]);
    expect(byCourse).toMatchObject({ learner_id: known.id, expires_on: '2033-02-06' });
    expect(own).toMatchObject({ learner_id: null, company_id: null, expires_on: null });
    expect(await ok(client.get(`/learners/${recent.learner_id}`))).toMatchObject({
      last_name: 'Белова',
      position: 'Завскладом',
    });
    expect((await ok(client.get(`/learners/${known.id}`))).position).toBe('Мастер');
    const statusOf = async (search) =>
      (await items(client.get(`/companies/${company.id}/employees`).query({ search })))[0].training_status;
    expect([await statusOf('Белова'), await statusOf('Яковлев')]).toEqual(['trained', 'not_trained']);
    world.travelTo('2033-02-06');
    expect([await statusOf('Белова'), await statusOf('Старожилов')]).toEqual(['expired', 'trained']);
    world.travelTo(TODAY);
    expect(await outcome(world.otherClient.get(`/documents/${recent.id}/file`))).toBe('404 not_found');
    expect(await outcome(client.get(`/documents/${own.id}/file`))).toBe('404 not_found');
    expect((await readPdf(await download(admin, `/documents/${own.id}/file`))).text).toContain('Не заменяют оригинал');

    const bid = await ok(client.post('/bids').send({ company_id: company.id }));
    await ok(client.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids: [recent.learner_id] }));
    expect(JSON.stringify(await items(client.get(`/bids/${bid.id}/warnings`)))).toContain(
      '№ 30-00417, действует до 05.02.2033',
    );

    const duplicate = await ok(admin.post(`/documents/${recent.id}/duplicate`).send({ reason: 'lost' }));
    expect(duplicate).toMatchObject({ number: '30-00420', expires_on: '2033-02-05', imported: false });
    expect(await items(admin.get('/mintrud/records'))).toEqual([]);
    const documents = await (await world.training('issued')).documents();
    expect(documents.map(({ number }) => number)).toEqual(['53/30', '30-00421']);
  });

  test("reads ФРДО's columns, where the document's number is the blank's", async () => {
    const rows = [
      [
        'Вид документа',
        'Серия документа',
        'Номер документа',
        'Дата выдачи документа',
        'Регистрационный номер',
        'Наименование дополнительной профессиональной программы',
        'Срок обучения, часов',
        'Фамилия получателя',
        'Имя получателя',
        'Отчество получателя',
      ],
      [
        'Диплом о профессиональной переподготовке',
        'Нет',
        '000123',
        '01.02.2030',
        'Д-88',
        'Техносферная безопасность',
        '256',
        'Цой',
        'Любовь',
        'Нет',
      ],
    ];
    const { preview } = await load('documents', rows);
    expect(preview.register.counters).toEqual([{ kind: 'diploma', last_imported: 'Д-88', next_number: 'ПП-30-0089' }]);
    expect(await stored('Д-88')).toMatchObject([
      {
        kind: 'diploma',
        blank_series: '',
        blank_number: '000123',
        content: { course: { hours: 256 }, people: [{ middle_name: null }] },
      },
    ]);
    expect(await items(world.admin.get('/frdo/documents'))).toEqual([]);
  });

  test('with mistakes names each and writes nothing', async () => {
    const snils = newSnils();
    const row = (changes) =>
      Object.assign(
        ['Гусев Иван Ильич', '', '', 'ООО «Ромашка»', 'Курс', 'О-1', '01.02.2029', '', '', '', ''],
        changes,
      );
    await load('documents', [HEAD, row({ 5: 'О-0' })]);
    const rows = [
      [...HEAD, 'Результат'],
      row({ 1: snils }),
      row({ 3: 'ООО «Неизвестное»' }),
      row({ 5: '01.12.2024' }),
      row({ 6: '31.02.2029' }),
      row({ 6: '01.02.2031' }),
      row({ 7: '01.01.2020' }),
      row({ 10: 'неудовлетворительно' }),
      row({ 1: snils, 7: '1 год' }),
      row({ 0: 'Лосев Пётр', 1: snils, 5: 'О-2', 6: '01.02.2028' }),
      row({ 5: 'О-0', 7: '5 лет' }),
      row({ 5: '' }),
    ];
    expect(faultsOf(await load('documents', rows))).toEqual(
      [
        /^3 Организация: Такой компании нет/,
        /^4 № удостоверения: Excel превратил/,
        /^5 Дата выдачи: Нужна существующая/,
        /^6 Дата выдачи.*не наступила/,
        /^7 Срок действия/,
        /^8 Результат/,
        /^9 .*строке 2 с другими/,
        /^10 СНИЛС.*строке 2/,
        /^11 .*уже загружен с другими/,
        /^12 .*Не указан номер/,
      ].map((text) => expect.stringMatching(text)),
    );
    expect(await stored('О-1')).toEqual([]);
    expect(await load('documents', rows, { skip_invalid: true })).toMatchObject({ created: 1 });
    const staffList = await load('documents', [
      ['ФИО', 'Должность'],
      ['Гусев Иван', 'Маляр'],
    ]);
    expect(staffList).toMatchObject({ status: 'failed', message: expect.stringContaining('«Дата выдачи»') });
    expect(staffList.preview.layout.columns).toHaveLength(2);
  });
});

test.each([
  ['its head office', 'ООО «Старое»', '000001001'],
  ['the branch of its name', 'Филиал', '000043001'],
])('a card with no КПП goes to %s, and the other row is a new company', async (_, name, kpp) => {
  const { id, inn } = await world.addCompany({ name, inn: newInn(), kpp: null });
  const rows = [
    ['Название', 'ИНН', 'КПП'],
    ['Филиал', inn, '000043001'],
    ['АО «Сеть»', inn, '000001001'],
  ];
  expect(await load('companies', rows)).toMatchObject({ created: 1, updated: 1, errors: [] });
  expect(await ok(world.admin.get(`/companies/${id}`))).toMatchObject({ kpp });
  expect(await load('companies', rows)).toMatchObject({ unchanged: 2, errors: [] });
});

test('a company whose name starts like a signature is loaded', async () => {
  const rows = [
    ['Название', 'ИНН'],
    ['Директория, ООО', newInn()],
    ['Дата составления', '01.02.2030'],
  ];
  expect(await load('companies', rows)).toMatchObject({ created: 1, errors: [] });
});

describe('a register of Mintrud programmes', () => {
  const HEAD = ['ФИО', 'Номер документа', 'Дата выдачи', 'Программы Минтруда', 'Срок действия', 'Вид документа'];

  test('gives a paper with no term the usual one', async () => {
    const cases = [
      ['Т-1', '01.02.2029', '1, 3', '', '', '2032-02-01'],
      ['Т-2', '01.02.2026', '9', '', '', '2027-02-01'],
      ['Т-3', '01.02.2029', '1', 'бессрочно', '', null],
      ['Т-4', '01.02.2029', '1', '', 'Справка', null],
    ];
    await load('documents', [HEAD, ...cases.map((cells) => ['Гусев Иван', ...cells.slice(0, -1)])]);
    for (const cells of cases) expect(await stored(cells[0])).toMatchObject([{ expires_on: cells.at(-1) }]);
  });

  test('leaves the term of a stored record alone until it is annulled', async () => {
    const file = (term) => [HEAD, ['Гусев Иван', 'Т-5', '01.02.2029', '1', term]];
    await load('documents', file('бессрочно'));
    expect(await load('documents', file(''))).toMatchObject({ unchanged: 1, errors: [] });
    const [{ id }] = await stored('Т-5');
    await ok(world.admin.put(`/documents/${id}/annul`).send({ reason: 'Неверный срок' }));
    expect(await load('documents', file(''))).toMatchObject({ created: 1, errors: [] });
  });

  test('refuses a list that Excel may have cut a zero from', async () => {
    const rows = [1.1, '1,1', 2.2, 9.1, 1.2, '1,10', '3,1'].map((ids, at) => [
      'Гусев Иван',
      `Н-${at}`,
      '01.02.2029',
      ids,
    ]);
    const job = await load('documents', workbook([HEAD, ...rows]), { skip_invalid: true });
    expect(faultsOf(job)).toEqual(
      [2, 3, 4, 5].map((row) => expect.stringMatching(`^${row} Программы Минтруда: Excel`)),
    );
    const programsOf = async (number) => (await stored(number))[0].content.course.programs.map(({ id }) => id).join();
    expect(await Promise.all(['Н-4', 'Н-5', 'Н-6'].map(programsOf))).toEqual(['1,2', '1,10', '3,1']);
  });
});

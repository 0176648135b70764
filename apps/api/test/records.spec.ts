import * as XLSX from '@e965/xlsx';
import { addProgramme, plan, SCAN } from './support/briefings';
import { download, finishedJob, items, ok, outcome, race } from './support/http';
import { readPdf } from './support/pdf';
import { PDF_SCAN } from './support/safety';
import { newEmail } from './support/samples';
import { csv, sheetRows, workbook } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });

const MEDICAL = { kind: 'medical', held_on: '2030-01-31' };
const record = (learner, details = MEDICAL, user = world.admin) =>
  user.post('/educations').send({ learner_id: learner.id, ...details });
const attach = (user, records, file = PDF_SCAN) =>
  user
    .post('/educations/scan')
    .field('education_ids', records.map(({ id }) => id).join())
    .attach('file', file, 'скан.pdf');
const historyOf = (learner, query = {}) => items(world.admin.get(`/educations/learners/${learner.id}`).query(query));
const upload = (user, company, file, query = {}) =>
  user.post(`/educations/company/${company.id}/upload`).query(query).attach('file', file, 'История.xlsx');
const load = async (user, ...rest) => finishedJob(user, (await ok(upload(user, ...rest))).job_id);

async function foremanOf(company, client) {
  const input = { name: 'Мастеров Иван', email: newEmail(), departments: ['Цех'] };
  return world.as(await ok(client.post(`/companies/${company.id}/colleagues`).send(input)));
}

test('a record takes its usual term, and an examination keeps no free text', async () => {
  const learner = await world.addLearner();
  const cases = [
    [
      { ...MEDICAL, name: 'Гипертония' },
      { title: 'Медосмотр', name: null, expires_on: '2031-01-31' },
    ],
    [
      { program_ids: [4, 3], held_on: '2028-02-29' },
      { title: 'Программа А, Программа Б', expires_on: '2031-02-28' },
    ],
    [{ program_ids: [9], held_on: '2026-08-30' }, { expires_on: '2027-08-30' }],
    [{ program_ids: [9], held_on: '2026-08-31' }, { expires_on: '2029-08-31' }],
    [{ program_ids: [1], held_on: '2030-01-01', expires_on: null }, { expires_on: null }],
    [
      { kind: 'internship', held_on: '2030-01-01' },
      { expires_on: null, education_type: 'external' },
    ],
    [
      { ...MEDICAL, held_on: '2030-06-01', status: 'planned' },
      { expires_on: null, education_type: 'planned' },
    ],
  ];
  for (const [input, expected] of cases) expect(await ok(record(learner, input))).toMatchObject(expected);
  const faults = [
    [{ ...MEDICAL, held_on: '2030-03-12' }, 'held_on'],
    [{ ...MEDICAL, held_on: '31.01.2030' }, 'held_on'],
    [{ ...MEDICAL, expires_on: '2030-01-30' }, 'expires_on'],
    [{ ...MEDICAL, kind: 'electrical' }, 'electrical_group'],
    [{ ...MEDICAL, kind: 'own', own_kind_id: 999 }, 'own_kind_id'],
    [{ held_on: '2030-01-01', program_ids: [5] }, 'program_ids'],
  ];
  for (const [input, field] of faults)
    expect(Object.keys((await record(learner, input).expect(422)).body.messages)).toEqual([field]);
});

test('a list is written whole or not at all, and an event only once', async () => {
  const [first, second, foreign] = [
    await world.addLearner(),
    await world.addLearner(),
    await world.addLearner(world.otherCompany),
  ];
  const many = (...learners) =>
    world.client.post('/educations?many=true').send(learners.map(({ id }) => ({ ...MEDICAL, learner_id: id })));
  expect(await outcome(many(first, foreign))).toBe('404 not_found');
  expect(await historyOf(first)).toEqual([]);
  expect(await race(5, () => many(first, second))).toEqual({ 201: 1, '409 education_exists': 4 });
  expect(await historyOf(second)).toHaveLength(1);
});

test('a record changes admission, and the history also has the centre’s papers and open places', async () => {
  const { client } = world;
  const [graduate] = (await world.training('issued')).learners;
  const [waiting] = (await world.training('registered')).learners;
  await ok(client.post(`/admission/learners/${graduate.id}/requirements`).send({ kind: 'medical' }));
  const status = async () => (await ok(client.get(`/admission/learners/${graduate.id}`))).cells[0].status;
  const { id } = await ok(record(graduate, MEDICAL, client));
  expect(await status()).toBe('valid');
  expect((await historyOf(graduate)).map(({ source }) => source)).toEqual(['document', 'record']);
  expect(await historyOf(graduate, { education_type: 'internal' })).toMatchObject([{ title: world.course.name }]);
  expect(await historyOf(graduate, { without_scan: true })).toMatchObject([{ id }]);
  expect(await historyOf(waiting)).toMatchObject([{ source: 'bid', education_type: 'planned' }]);
  await ok(client.put(`/educations/${id}`).send({ ...MEDICAL, status: 'failed' }));
  expect(await status()).toBe('failed');
  await ok(client.delete(`/educations/${id}`));
  expect(await status()).toBe('missing');
});

test('a place leaves the history once its learner has passed, while the rest of the group stay', async () => {
  const training = await world.training('dated', { learners: 2 });
  const [done, waiting] = training.learners;
  await (await training.student()).pass();
  expect(await historyOf(done)).toEqual([]);
  expect(await historyOf(waiting)).toMatchObject([{ source: 'bid', id: training.bid.id }]);
});

test("a record of a company's own kind meets that requirement in the matrix, for its term", async () => {
  const company = await world.addCompany();
  const client = await world.addClient(company);
  const learner = await world.addLearner(company);
  for (const own_kind_name of ['Допуск к баллонам', 'Пропуск на объект'])
    await ok(client.post(`/admission/learners/${learner.id}/requirements`).send({ kind: 'own', own_kind_name }));
  const [{ id: own_kind_id }] = (await ok(client.get(`/educations/company/${company.id}/subjects`))).own_kinds;
  const input = { kind: 'own', own_kind_id, held_on: '2030-03-01', expires_on: '2030-12-31', number: 'Б-7' };
  expect(await ok(record(learner, input, client))).toMatchObject({ title: 'Допуск к баллонам' });
  const statuses = async (date) => {
    const { items: rows } = await ok(client.get('/admission').query({ company_id: company.id, date }));
    return rows[0].cells.map(({ status }) => status);
  };
  expect(await statuses('2030-03-11')).toEqual(['valid', 'missing']);
  expect(await statuses('2031-01-01')).toEqual(['overdue', 'missing']);
  expect(await outcome(record(await world.addLearner(), input))).toBe('422 education_invalid');
});

test('a mended typo in a position keeps the workplace briefing, and a transfer does not', async () => {
  const { client } = world;
  const learner = await world.addLearner(world.company, { position: 'Сваршик' });
  await ok(client.post(`/admission/learners/${learner.id}/requirements`).send({ kind: 'workplace_briefing' }));
  await ok(record(learner, { kind: 'workplace_briefing', held_on: '2030-03-01' }));
  const statusAfter = async (changes) => {
    await ok(client.put(`/learners/${learner.id}`).send(changes));
    return (await ok(client.get(`/admission/learners/${learner.id}`))).cells[0].status;
  };
  expect(await statusAfter({ position: 'Сварщик', is_correction: true })).toBe('valid');
  expect(await statusAfter({ position: 'Маляр' })).toBe('missing');
});

test('a foreman enters an "unfit" record with its scan, and then cannot change it in any way', async () => {
  const { client, company } = world;
  const foreman = await foremanOf(company, client);
  const welder = await world.addLearner(company, { department: 'Цех' });
  const unfit = await ok(record(welder, { ...MEDICAL, status: 'failed' }, foreman));
  await ok(attach(foreman, [unfit]));
  const before = await historyOf(welder);
  const path = `/educations/${unfit.id}`;
  for (const change of [
    () => foreman.put(path).send(MEDICAL),
    () => foreman.delete(path),
    () => foreman.delete(`${path}/scan`),
    () => attach(foreman, [unfit]),
  ])
    expect(await outcome(change())).toBe('403 forbidden');
  const file = csv([
    ['СНИЛС', 'Вид', 'Дата', 'Результат', 'Номер документа'],
    [welder.snils, 'Медосмотр', '31.01.2030', 'не годен', '77'],
  ]);
  expect((await load(foreman, company, file)).result.errors).toMatchObject([
    { message: expect.stringContaining('«не годен»') },
  ]);
  expect(await historyOf(welder)).toEqual(before);
  await ok(client.delete(path));
});

test('one scan serves many records and goes with the last; a foreman keeps to his shop', async () => {
  const { client, company } = world;
  const foreman = await foremanOf(company, client);
  const [welder, stranger] = [
    await world.addLearner(company, { department: 'Цех' }),
    await world.addLearner(company, { department: 'Склад' }),
  ];
  const [own, other] = [await ok(record(welder, MEDICAL, foreman)), await ok(record(stranger))];
  for (const request of [
    record(stranger, MEDICAL, foreman),
    attach(foreman, [own, other]),
    foreman.delete(`/educations/${other.id}`),
    attach(world.otherClient, [own]),
  ])
    expect(await outcome(request)).toBe('404 not_found');
  expect(await ok(foreman.get(`/educations/company/${company.id}`))).toMatchObject({
    total: 1,
    items: [{ id: own.id }],
  });
  expect(await outcome(attach(client, [own], Buffer.from('<script>')))).toBe('422 not_a_scan');

  await ok(attach(client, [own, other]));
  expect(await outcome(foreman.get(`/educations/${own.id}/scan`))).toBe('403 forbidden');
  await ok(client.delete(`/educations/${other.id}`));
  expect(await download(foreman, (await historyOf(welder))[0].file_url)).toEqual(PDF_SCAN);
  await ok(foreman.delete(`/educations/${own.id}/scan`));
  expect(await world.db.sql(`SELECT id FROM files WHERE name = 'скан.pdf'`)).toEqual([]);
});

describe('a spreadsheet of history', () => {
  const HEADER = [
    'Ф.И.О.',
    'СНИЛС',
    'Программа обучения',
    'Дата проверки знаний',
    'Действителен до',
    'Результат',
    '№ протокола',
  ];
  let company, client, petrov, namesake;
  beforeAll(async () => {
    company = await world.addCompany();
    client = await world.addClient(company);
    const person = (last_name, department) =>
      world.addLearner(company, { last_name, first_name: 'Пётр', middle_name: 'Ильич', department });
    petrov = await person('Петров', 'Цех');
    [namesake] = [await person('Иванов', 'Склад'), await person('Иванов', 'Склад')];
  });

  test('is read as people write it, and loading it again adds nothing', async () => {
    const rows = [
      ['Сведения об обучении'],
      HEADER,
      ['ПЕТРОВ ПЕТР ИЛЬИЧ', '', 'А, Б, СИЗ', '15 марта 2029 г.', '15.03.32', 'удовл.', '12'],
      ['Петров П.И.', '', 'Периодический медосмотр', 47484, '2 года', 'Годен', ''],
      ['Петров Пётр', '', 'Электробезопасность, III группа', '01.02.2030', '', '', ''],
      ['Сидоров П. И.', namesake.snils, '9', '01.02.2030', '', 'не сдал', ''],
      ['', namesake.snils, 'Школа бригадира', '02.02.2030', 'бессрочно', '', ''],
    ];
    const checked = await load(client, company, workbook(rows), { dry_run: true });
    expect(checked.result).toEqual({ created: 5, updated: 0, unchanged: 0, errors: [] });
    const previewPath = `/educations/company/${company.id}/upload/${checked.id}`;
    expect((await ok(client.get(previewPath))).subjects[0]).toEqual({ text: 'Школа бригадира', title: null, rows: 1 });
    expect(await outcome(world.otherClient.get(previewPath))).toBe('404 not_found');
    expect(await outcome(upload(world.otherClient, company, workbook(rows)))).toBe('404 not_found');
    expect(await historyOf(petrov)).toEqual([]);

    await load(client, company, workbook(rows));
    expect(await historyOf(petrov)).toMatchObject([
      { kind: 'electrical', electrical_group: 3, expires_on: '2031-02-01' },
      { kind: 'medical', held_on: '2030-01-01', expires_on: '2032-01-01' },
      { program_ids: [2, 3, 4], held_on: '2029-03-15', expires_on: '2032-03-15', number: '12' },
    ]);
    expect(await historyOf(namesake)).toMatchObject([
      { name: 'Школа бригадира', expires_on: null },
      { program_ids: [9], status: 'failed' },
    ]);
    rows[2].splice(4, 3, '', '', '13');
    expect((await load(client, company, csv(rows.map((row) => row.map(String))))).result).toMatchObject({
      created: 0,
      updated: 1,
      unchanged: 4,
    });
    expect((await historyOf(petrov))[2]).toMatchObject({ expires_on: '2032-03-15', number: '13' });
  });

  test('names each bad row, and writes the good ones only when told to', async () => {
    const file = csv([
      HEADER,
      ['Иванов Пётр Ильич', '', 'А', '01.02.2030'],
      ['Неизвестный Иван', '', 'А', '01.02.2030'],
      ['Петров Пётр', '', 'В', '01.02.2030'],
      ['Петров Пётр', '', 'А', '31.02.2030'],
      ['Петров Пётр', '', 'Медосмотр', '01.02.2030', '', 'гипертония'],
      ['Петров Олег', namesake.snils, 'А', '01.02.2030'],
      ['Петров Пётр', '', 'Стажировка', '01.02.2030'],
    ]);
    const { result } = await load(client, company, file);
    expect(result.errors.map(({ row, column_letter }) => column_letter + row)).toEqual([
      'A2',
      'A3',
      'C4',
      'D5',
      'F6',
      'B7',
    ]);
    expect(JSON.stringify(result)).not.toContain('гипертония');
    expect(await historyOf(petrov, { kind: 'internship' })).toEqual([]);
    expect((await load(client, company, file, { skip_invalid: true })).result.created).toBe(1);

    const foreign = csv([HEADER, ['', namesake.snils, 'А', '01.02.2030']]);
    expect((await load(await foremanOf(company, client), company, foreign)).result.errors).toMatchObject([
      { message: expect.stringContaining('нет в вашем списке') },
    ]);
  });

  test('with no column of dates is refused by that column’s name alone', async () => {
    const { message } = await load(client, company, csv([HEADER.slice(0, 3), ['Петров Пётр', '', 'А']]));
    expect(message).toMatch(/^Не найден столбец «Дата»\. /);
  });

  test('can be typed into the template', async () => {
    const [header] = sheetRows(await download(client, `/educations/company/${company.id}/template`));
    const row = [
      'Петров Пётр Ильич',
      '',
      'Группа по электробезопасности',
      '05.05.2028',
      '',
      'Сдал',
      '7',
      'Комиссия',
      'II',
    ];
    await load(client, company, workbook([header, row]));
    expect(await historyOf(petrov, { search: 'комиссия' })).toMatchObject([{ electrical_group: 2, number: '7' }]);
  });
});

test('the inspector’s zip has the chosen people’s papers, each in the index, and nobody else’s', async () => {
  const company = await world.addCompany();
  const client = await world.addClient(company);
  const people = [
    { last_name: 'Свойский', department: 'Цех' },
    { last_name: 'Чужаков', department: 'Склад' },
  ];
  const { learners, group } = await world.training('issued', { company, learners: people });
  const [welder, stranger] = learners;
  await ok(attach(client, [await ok(record(welder)), await ok(record(stranger))]));
  await ok(record(welder, { kind: 'internship', held_on: '2030-01-10' }));
  const start = (user, choice) => user.post('/inspection-archives').send({ company_id: company.id, ...choice });
  async function pack(user, choice) {
    const { result } = await finishedJob(user, (await ok(start(user, choice))).job_id);
    const zip = XLSX.CFB.read(await download(user, result.file_url), { type: 'buffer' });
    const files = zip.FileIndex.filter(({ size, name }) => size > 0 && name.includes('.')).map(({ content }) =>
      Buffer.from(content),
    );
    // The index is packed last, once it is known what went in.
    const index = sheetRows(files.pop()).slice(1);
    return { files, index, sections: index.map(([section]) => section.slice(2)) };
  }

  const whole = await pack(client, {});
  expect(whole.sections).toEqual([
    'Допуск',
    'Протоколы',
    'Удостоверения',
    'Удостоверения',
    ...Array(3).fill('Прочие документы'),
  ]);
  expect(whole.files).toHaveLength(5);
  expect(whole.index.join()).not.toContain('Общий скан');
  expect(whole.files.at(-1)).toEqual(PDF_SCAN);
  expect(whole.index.map((line) => line.at(-1))).toContain('Скан не загружен');
  const store = (await pack(client, { department: 'склад' })).index.join();
  expect([store.includes('Чужаков'), store.includes('Свойский')]).toEqual([true, false]);

  const foreman = await foremanOf(company, client);
  const shop = await pack(foreman, {});
  const { text } = await readPdf(shop.files[1]);
  expect(shop.files).toHaveLength(3);
  expect(text).toContain('Свойский');
  expect([text, shop.index, sheetRows(shop.files[0])].join()).not.toContain('Чужаков');
  expect(await outcome(start(foreman, { learner_id: stranger.id }))).toBe('404 not_found');
  expect(await outcome(start(world.otherClient, {}))).toBe('404 not_found');

  const session = await ok(plan(client, await addProgramme(client), learners));
  await ok(client.post(`/briefings/sessions/${session.id}/educated`).send({}));
  await ok(client.post(`/briefings/sessions/${session.id}/scans`).attach('file', SCAN, 'Лист.pdf'));
  await ok(client.post(`/edu-groups/${group.id}/scan`).attach('file', PDF_SCAN, 'Протокол.pdf'));
  const personal = await pack(client, { learner_id: welder.id });
  expect(personal.sections.slice(3, 6)).toEqual(['Журналы инструктажей', 'Подписанные листы', 'Подписанные листы']);
  expect(personal.index.filter((line) => /Общий скан/.test(line)).map(([section]) => section.slice(2))).toEqual([
    'Подписанные листы',
    'Подписанные листы',
    'Прочие документы',
  ]);
  expect((await readPdf(personal.files[3])).text.match(/Свойский|Чужаков/g)).toEqual(['Свойский']);
  expect((await pack(foreman, {})).sections).not.toContain('Подписанные листы');
});

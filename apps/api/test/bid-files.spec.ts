import * as XLSX from '@e965/xlsx';
import { readFileSync } from 'node:fs';
import PizZip from 'pizzip';
import { download, finishedJob, items, ok, outcome, times } from './support/http';
import { newEmail, newInn, newSnils } from './support/samples';
import { sharedFile, testWithShared } from './support/shared';
import { csv, sheetRows, workbook } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });

let company, aid, gear, heights;
beforeAll(async () => {
  const add = (cipher, name, programme) => world.addCourse({ cipher, name, mintrud_program_ids: [programme] });
  aid = await add('ПП', 'Первая помощь', 1);
  gear = await add('СИЗ', 'Каски, пояса и очки', 2);
  heights = [await add('В-1', 'Высота, группа 1', 9), await add('В-2', 'Высота, группа 2', 9)];
});
beforeEach(async () => (company = await world.addCompany()));

function upload(file, { bid, user = world.manager, ...fields } = { company_id: company.id }) {
  const form = Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]);
  return user
    .post(bid ? `/bids/${bid.id}/from-bill` : '/bids/from-xlsx')
    .field(Object.fromEntries(form))
    .attach('file', Buffer.isBuffer(file) ? file : csv(file), 'Заявка.xlsx');
}
async function load(file, options = {}) {
  const user = options.user ?? world.manager;
  const job = await finishedJob(user, (await ok(upload(file, { company_id: company.id, ...options }))).job_id);
  return { ...job, ...job.result, preview: await ok(user.get(`/bids/from-xlsx/${job.id}`)) };
}
const bidsOf = ({ id } = company) => items(world.admin.get(`/bids/paginated/${id}`));
const staffOf = ({ id } = company) => items(world.admin.get(`/companies/${id}/learners_paginated`));
async function placesIn(id) {
  const { basket } = await ok(world.admin.get(`/bids/${id}`));
  return Object.fromEntries(basket.courses.map((line) => [line.cipher, line.learners_count]));
}
const faults = ({ errors }) => errors.map(({ row, message }) => [row, message]);

test('200 people and 5 programmes reach a correct invoice', async () => {
  const rows = Array.from({ length: 200 }, () => ['Орлов Олег Ильич', newSnils(), 'Маляр', '1,2,3; В-1; В-2']);
  const file = workbook([['ФИО', 'СНИЛС', 'Должность', 'Программа обучения'], ...rows]);
  expect(await load(file, { dry_run: true })).toMatchObject({ created: 200, errors: [], bid_ids: [] });
  expect([await bidsOf(), await staffOf()]).toEqual([[], []]);
  const { bid_ids } = await load(file);
  const bid = await ok(world.manager.put(`/bids/${bid_ids[0]}/registration`).send({}));
  expect(bid.order.total).toBe(1000 * aid.price);
  expect(bid.basket.courses.map((line) => line.learners_count)).toEqual([200, 200, 200, 200, 200]);
});

testWithShared('an ordinary form with no courses is asked about them', async () => {
  const file = readFileSync(sharedFile('inputs/staff-lists/request-form.xlsx'));
  expect((await load(file)).preview.questions).toMatchObject([{ text: '', rows_count: 5 }]);
  expect(await staffOf()).toEqual([]);
  const { bid_ids } = await load(file, { answers: [{ text: '', course_ids: [aid.id, gear.id] }] });
  expect(await placesIn(bid_ids[0])).toEqual({ ПП: 5, СИЗ: 5 });
});

test('an unclear course is asked, and nothing is written until it is answered', async () => {
  const rows = [
    ['ФИО', 'Курс'],
    ['Цой Анна', 'ПП'],
    ['Орлов Олег', '9, Каски, пояса и очки'],
  ];
  const asked = await load(rows);
  expect(faults(asked)).toEqual([[3, 'Непонятно, какой это курс: «9».']]);
  expect(asked.preview.questions).toMatchObject([{ text: '9', suggestions: heights.map(({ id }) => ({ id })) }]);
  expect([await bidsOf(), await staffOf()]).toEqual([[], []]);
  expect((await load(rows, { answers: [{ text: '9', course_ids: [999_999] }] })).errors).toHaveLength(1);
  const { bid_ids } = await load(rows, { answers: [{ text: '9', course_ids: [heights[1].id] }] });
  expect(await placesIn(bid_ids[0])).toEqual({ ПП: 1, СИЗ: 1, 'В-2': 1 });
});

test('a row for each programme is one person; the same row twice may be namesakes', async () => {
  const snils = newSnils();
  const rows = [
    ['ФИО', 'СНИЛС', 'Должность', 'Шифр'],
    ['Цой Анна', '', '', 'ПП'],
    ['Цой Анна', '', '', 'СИЗ'],
    ['Орлов Олег', snils, 'Маляр', 'ПП'],
    ['Орлов Олег', snils, '', 'В-1'],
  ];
  expect(faults(await load([...rows, rows[1]]))).toEqual([[6, expect.stringContaining('повторяет строку 2')]]);
  const { created, bid_ids } = await load(rows);
  expect([created, await placesIn(bid_ids[0])]).toEqual([2, { ПП: 2, СИЗ: 1, 'В-1': 1 }]);
});

test('a name merged down over several courses takes them all, and a course with no name is never dropped', async () => {
  const rows = [
    ['ФИО', 'Курс'],
    ['Цой Анна', 'ПП'],
    ['', 'СИЗ'],
  ];
  expect(faults(await load(workbook(rows)))).toEqual([[3, expect.stringContaining('а слушатель нет')]]);
  const { bid_ids } = await load(workbook(rows, { merges: ['A2:A3'] }));
  expect(await placesIn(bid_ids[0])).toEqual({ ПП: 1, СИЗ: 1 });
});

test('skip_invalid hires and places only the sound rows', async () => {
  const gone = await world.addLearner(company, { last_name: 'Ушедший' });
  await ok(world.manager.post('/learners/dismiss').send({ ids: [gone.id] }));
  const rows = [
    ['ФИО', 'СНИЛС', 'ИНН работодателя', 'Курс'],
    ['Цой Анна', '', Number(company.inn), 'ПП'],
    ['Орлов Олег', '123', '', 'ПП'],
    ['Белов Иван', '', '', 'Кулинария'],
    ['Ушедший Пётр Ильич', gone.snils, '', 'ПП'],
    ['Чужой Иван', '', world.otherCompany.inn, 'ПП'],
  ];
  const job = await load(rows, { skip_invalid: true });
  expect(job.errors.map(({ row }) => row)).toEqual([3, 4, 5, 6]);
  expect([await placesIn(job.bid_ids[0]), await staffOf()]).toMatchObject([{ ПП: 1 }, [{ last_name: 'Цой' }]]);
});

test('the same file makes one bid, also at once and after checkout, and a new one after a cancellation', async () => {
  const rows = [
    ['ФИО', 'Курс'],
    ['Цой Анна', 'ПП, СИЗ'],
  ];
  const jobs = await times(4, () => load(rows));
  const [{ id }, ...others] = await bidsOf();
  expect([others, jobs.flatMap((job) => job.bid_ids)]).toEqual([[], [id, id, id, id]]);
  await ok(world.manager.put(`/bids/${id}/registration`).send({}));
  expect((await load(rows)).preview.bids).toMatchObject([{ bid_id: id, is_repeat: true }]);
  await ok(world.manager.delete(`/bids/${id}`));
  await load(rows);
  expect([await bidsOf(), await staffOf()].map(({ length }) => length)).toEqual([2, 1]);
});

test('staff load several companies by ИНН and КПП, all or nothing, and only their own', async () => {
  const inn = newInn();
  const branches = [
    await world.addCompany({ inn, kpp: '000001001' }),
    await world.addCompany({ inn, kpp: '000002001' }),
  ];
  const rows = [
    ['ИНН', 'КПП', 'ФИО', 'Курс'],
    [company.inn, '', 'Цой Анна', 'ПП'],
    [inn, 2001, 'Орлов Олег', 'СИЗ'],
  ];
  const strays = [
    [inn, '', 'Белов Иван', 'ПП'],
    [world.otherCompany.inn, '', 'Чужой Иван', 'ПП'],
  ];
  expect(faults(await load([...rows, ...strays], { for_company: false }))).toEqual([
    [4, expect.stringContaining('несколько филиалов')],
    [5, expect.stringContaining('нет компании с ИНН')],
  ]);
  expect(await bidsOf()).toEqual([]);
  await load(rows, { for_company: false });
  const lists = await Promise.all([company, ...branches].map((each) => bidsOf(each)));
  expect(lists.map((bids) => bids.flatMap((bid) => bid.course_names))).toEqual([[aid.name], [], [gear.name]]);
});

test("a client's file is for their own company, and others' ids and previews are not found", async () => {
  const rows = [
    ['ФИО', 'Курс'],
    ['Цой Анна', 'ПП'],
  ];
  const own = await finishedJob(world.client, (await ok(upload(rows, { user: world.client }))).job_id);
  const bid = await ok(world.client.get(`/bids/${own.result.bid_ids[0]}`));
  expect(bid.company_id).toBe(world.company.id);
  for (const user of [world.otherClient, world.otherManager]) {
    expect(await outcome(upload(rows, { user, company_id: world.company.id }))).toBe('404 not_found');
    expect(await outcome(upload(rows, { user, bid }))).toBe('404 not_found');
    expect(await outcome(user.get(`/bids/from-xlsx/${own.id}`))).toBe('404 not_found');
  }
});

test("a foreman's file orders for his own shop only", async () => {
  const invitation = { name: 'Мастеров Иван', email: newEmail(), departments: ['Цех'] };
  const owner = await world.addClient(company);
  const user = await world.as(await ok(owner.post(`/companies/${company.id}/colleagues`).send(invitation)));
  const stranger = await world.addLearner(company, { last_name: 'Чужаков', department: 'Склад' });
  const rows = [
    ['ФИО', 'СНИЛС', 'Подразделение', 'Курс'],
    ['Цой Анна', '', 'Цех', 'ПП'],
    ['Орлов Олег', '', 'Склад', 'ПП'],
    ['Чужаков Пётр Ильич', stranger.snils, 'Цех', 'ПП'],
  ];
  const job = await load(rows, { user, skip_invalid: true });
  expect([job.errors.map(({ row }) => row), await placesIn(job.bid_ids[0])]).toEqual([[3, 4], { ПП: 1 }]);
});

test('free education is for a company that has it, and is counted in the company list', async () => {
  const rows = [
    ['ФИО', 'Курс'],
    ['Цой Анна', 'ПП'],
  ];
  expect(await load(rows, { free: true })).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('не открыто'),
  });
  expect(await staffOf()).toEqual([]);
  await ok(world.admin.put(`/companies/${company.id}`).send({ free_education: true }));
  const [id] = (await load(rows, { free: true })).bid_ids;
  expect(await ok(world.manager.put(`/bids/${id}/registration`).send({}))).toMatchObject({ total: 0, order: null });
  await world.training('registered', { company, course: gear });
  await world.training('draft', { company });
  const found = (filters) => items(world.manager.get('/companies').query({ name: company.inn, ...filters }));
  expect(await found({ bid_id: id, cipher: 'пп', course_name: 'первая' })).toMatchObject([
    { bids_count: 2, free_educations_count: 1, planned_educations_count: 1, date_created_last_bid: expect.any(String) },
  ]);
  expect(await found({ bid_id: id, cipher: 'сиз' })).toEqual([]);
});

test('the template offers the catalogue in drop-down lists, and loads once filled', async () => {
  const template = (full) => download(world.manager, `/bids/create_bid_template/${company.id}/${full}`);
  const bytes = await template(false);
  const [header] = sheetRows(bytes);
  expect(sheetRows(await template(true))[0].filter((title) => !header.includes(title))).toContain('Образование');
  const book = XLSX.read(bytes);
  const offered = XLSX.utils.sheet_to_json(book.Sheets['Списки'], { header: 1 }).flat();
  expect(new PizZip(bytes).file('xl/worksheets/sheet1.xml').asText()).toContain(
    `sqref="G2:G50001"><formula1>'Списки'!$A$1:$A$${offered.length}</formula1>`,
  );
  expect(await load(bytes)).toMatchObject({ status: 'failed', message: expect.stringContaining('нет ни одной') });
  XLSX.utils.sheet_add_aoa(book.Sheets['Заявка'], [['Цой Анна', '', '', '', '', '', ...offered]], { origin: 'A2' });
  const { bid_ids } = await load(XLSX.write(book, { type: 'buffer', bookType: 'xlsx' }));
  expect(Object.keys(await placesIn(bid_ids[0]))).toHaveLength(5);
});

test('paid places are filled from their template, up to their number, and the export loads back', async () => {
  const bid = await ok(world.manager.post('/bids').send({ company_id: company.id }));
  await ok(world.manager.put(`/bids/${bid.id}/count_of_places`).send({ course_id: aid.id, count_of_places: 3 }));
  await ok(world.manager.put(`/bids/${bid.id}/registration`).send({}));
  await ok(world.manager.put(`/bids/${bid.id}/confirmpayment`).send({}));
  const rows = sheetRows(await download(world.manager, `/bids/create_bill_template/${bid.id}`)).filter((row) => row[0]);
  expect(rows.slice(1).map(([course]) => course)).toEqual(Array(3).fill('ПП — Первая помощь'));
  [rows[1][1], rows[2][1]] = ['Цой Анна', 'Орлов Олег'];
  expect(await load(workbook(rows), { bid })).toMatchObject({ created: 2, errors: [] });
  expect(await load(workbook(rows), { bid })).toMatchObject({ created: 0, unchanged: 2, errors: [] });
  expect(await items(world.manager.get(`/edu-groups?bid_id=${bid.id}`))).toMatchObject([{ learners_count: 2 }]);

  const more = [
    ['ФИО', 'Курс'],
    ['Белов Иван', ''],
    ['Лишний Иван', ''],
    ['Другой Иван', 'СИЗ'],
  ];
  expect(faults(await load(more, { bid }))).toEqual([
    [3, 'Не хватило мест на «Первая помощь»: свободных в заявке: 1.'],
    [4, 'Непонятно, какой это курс: «СИЗ».'],
  ]);
  const exported = await download(world.manager, `/bids/export-bid/${bid.id}`);
  expect(sheetRows(exported).map((row) => row[2])).toEqual(['Фамилия', 'Орлов', 'Цой', undefined]);
  expect(await load(exported, { bid })).toMatchObject({ created: 0, updated: 0, unchanged: 2, errors: [] });
});

test('a file fills the blanks of a card, but transfers nobody', async () => {
  const fitter = { last_name: 'Орлов', position: 'Электромонтёр', department: 'Цех 1', hired_on: '2020-01-10' };
  const known = await world.addLearner(company, fitter);
  const blank = await world.addLearner(company, { last_name: 'Белов', position: null });
  const job = await load([
    ['ФИО', 'СНИЛС', 'Должность', 'Подразделение', 'Дата приёма', 'Курс'],
    ['Орлов Пётр', known.snils, 'Эл. монтёр', 'Цех № 1', '01.03.2030', 'ПП'],
    ['Белов Пётр', blank.snils, 'Маляр', '', '', 'ПП'],
  ]);
  expect(await staffOf()).toMatchObject([{ position: 'Маляр' }, { position: 'Электромонтёр', department: 'Цех 1' }]);
  expect(await ok(world.manager.get(`/learners/${known.id}`))).toMatchObject(fitter);
  expect(await items(world.manager.get(`/learners/${known.id}/history`))).toEqual([]);
  expect(job.preview.people).toMatchObject([
    { position: 'Электромонтёр', card: 'same' },
    { position: 'Маляр', card: 'changed' },
  ]);
  expect(job.preview.layout.warnings).toEqual([expect.stringMatching(/не переводит.*: 2\.$/)]);
});

describe('a further row that only names a person', () => {
  const HEADER = ['ФИО', 'СНИЛС', 'Должность', 'Курс'];
  const OLEG = { last_name: 'Орлов', first_name: 'Олег', middle_name: 'Ильич' };
  const full = (snils = newSnils()) => ['Орлов Олег Ильич', snils, 'Маляр', 'ПП'];
  const bare = ['Орлов Олег Ильич', '', '', 'СИЗ'];

  test.each(['after', 'before'])('is that person, %s the full row and when loaded again', async (place) => {
    const rows = [HEADER, ...(place === 'after' ? [full(), bare] : [bare, full()])];
    const { bid_ids } = await load(rows);
    expect(await load(rows)).toMatchObject({ created: 0, unchanged: 1, errors: [], bid_ids });
    expect(await staffOf()).toMatchObject([{ position: 'Маляр', snils: expect.any(String) }]);
    expect(await placesIn(bid_ids[0])).toEqual({ ПП: 1, СИЗ: 1 });
  });

  test('adds what it knows to a stored card', async () => {
    const { id } = await world.addLearner(company, { ...OLEG, snils: null, position: null });
    const snils = newSnils();
    await load([HEADER, full(snils).with(2, ''), bare.with(2, 'Маляр')]);
    expect(await staffOf()).toMatchObject([{ id, snils, position: 'Маляр' }]);
  });

  test('is an error where it may be somebody else', async () => {
    const errorsOf = async (...rows) => faults(await load([HEADER, ...rows]));
    expect(await errorsOf(full(), full(), bare)).toEqual([[4, expect.stringContaining('тёзки')]]);
    expect(await errorsOf(full(), bare.with(2, 'Сварщик'))).toEqual([[3, expect.stringContaining('строке 2')]]);
    expect(await errorsOf(full(), bare.with(3, 'ПП'))).toEqual([[3, expect.stringContaining('повторяет строку 2')]]);
    await world.addLearner(company, OLEG);
    expect(await errorsOf(full(), bare)).toEqual([[3, expect.stringContaining('тёзки')]]);
  });

  test('is a namesake whose card it repeats', async () => {
    await world.addLearner(company, { ...OLEG, snils: null, position: 'Сварщик' });
    expect(await load([HEADER, full(), bare.with(2, 'Сварщик')])).toMatchObject({ created: 1, unchanged: 1 });
  });
});

test('the same file orders anew a week after the training could begin', async () => {
  const rows = [
    ['ФИО', 'Курс'],
    ['Цой Анна', 'ПП'],
  ];
  const [id] = (await load(rows)).bid_ids;
  await ok(world.manager.put(`/bids/${id}/registration`).send({}));
  world.travelTo('2030-05-01');
  expect((await load(rows)).bid_ids).toEqual([id]);
  await ok(world.manager.put(`/bids/${id}/confirmpayment`).send({}));
  world.travelTo('2030-05-07');
  expect((await load(rows)).bid_ids).toEqual([id]);
  world.travelTo('2030-05-09');
  const { bid_ids } = await load(rows);
  expect(await bidsOf()).toHaveLength(2);
  expect((await load(rows)).bid_ids).toEqual(bid_ids);
});

test('«нет» is an empty cell for an employer and a course', async () => {
  const header = ['ФИО', 'ИНН работодателя', 'КПП', 'Курс', 'Курс 2'];
  expect(await load([header, ['Цой Анна', 'нет', 'нет', 'ПП', 'нет']])).toMatchObject({ created: 1, errors: [] });
  const { inn } = await world.addCompany({ inn: newInn(), kpp: '000001001' });
  const rows = [header, ['Цой Анна', inn, 'нет', 'ПП'], ['Белов Иван', `${inn}/нет`, '', 'ПП']];
  expect(await load(rows, { for_company: false })).toMatchObject({ created: 2, errors: [] });
});

test("a branch's КПП tells it from a head office that has none", async () => {
  const inn = newInn();
  await world.addCompany({ inn, kpp: null });
  const branch = await world.addCompany({ inn, kpp: '000002001' });
  const rows = [
    ['ИНН', 'КПП', 'ФИО', 'Курс'],
    [inn, branch.kpp, 'Цой Анна', 'ПП'],
  ];
  expect((await load(rows, { for_company: false })).preview.bids).toMatchObject([{ company_id: branch.id }]);
});

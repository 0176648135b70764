import { MINTRUD_PROGRAMS } from '#catalog';
import { IssuedDocument } from '#documents';
import { readFileSync } from 'node:fs';
import PizZip from 'pizzip';
import { MintrudClient } from '../src/documents/mintrud/api/mintrud-client';
import { MintrudNumbers } from '../src/documents/mintrud/api/mintrud-numbers';
import { intoSets } from '../src/documents/mintrud/mintrud-xml';
import { download, finishedJob, items, ok, outcome, times } from './support/http';
import { MintrudStandIn, tag } from './support/mintrud-stand-in';
import { readPdf } from './support/pdf';
import { accountOf, erase } from './support/personal-data';
import { COMMISSION, newSnils } from './support/samples';
import { sharedFile, testWithShared } from './support/shared';
import { firstSheet, sheetRows, workbook } from './support/spreadsheets';
import { useWorld } from './support/world';

const [CENTRE_KEY, COMPANY_KEY, WRONG_KEY] = ['c', 'd', 'e'].map((letter) => letter.repeat(32));
const registry = new MintrudStandIn([CENTRE_KEY, COMPANY_KEY]);
const world = useWorld(async () => ({
  worker: true,
  env: { MINTRUD_API_URL: (await registry.start()).url, MINTRUD_TIMEOUT_SECONDS: '3' },
}));
afterAll(() => registry.stop());

const configure = (changes) => world.admin.put('/registries/settings').send(changes);
beforeAll(() => ok(configure({ mintrud_api_key: CENTRE_KEY })));

const of = ({ group }) => ({ edu_group_id: group.id });
const run = async (work, body, user = world.admin) =>
  finishedJob(user, (await ok(user.post(`/mintrud/${work}`).send(body))).job_id);
const recordsOf = async (training, user = world.admin) =>
  (await items(user.get('/mintrud/records').query(of(training)))).reverse();
const statusesOf = async (training) => (await recordsOf(training)).map(({ status }) => status);
const correct = ({ group, learners }, changes) =>
  ok(world.admin.put(`/courseresults/certificates/${group.id}/${learners[0].id}`).send(changes));
const tasksOf = (search, user = world.admin) => items(user.get('/registries/tasks').query({ search }));

/** Adds records to a group's only one, each with a result of its own. Returns their undoing. */
async function copyRecord(db, { group }, count) {
  const copy = async (table, changes, from) => {
    const [{ names }] = await db.sql(
      `SELECT string_agg(quote_ident(column_name), ', ') AS names FROM information_schema.columns
       WHERE table_name = $1 AND is_generated = 'NEVER'`,
      [table],
    );
    await db.sql(
      `INSERT INTO ${table} (${names}) SELECT ${names} FROM (
         SELECT copied.* FROM (SELECT * FROM ${table} WHERE ${from} LIMIT 1) AS first JOIN ${table} source USING (id),
           generate_series(1000001, 1000000 + ${count}) AS n, jsonb_populate_record(source, jsonb_build_object(${changes})) AS copied) AS copies`,
    );
  };
  const inGroup = `edu_group_id = ${group.id}`;
  await copy(
    'users',
    `'id', n, 'login', 'copy' || n, 'email', NULL`,
    `id IN (SELECT user_id FROM learners WHERE company_id = ${group.company_id})`,
  );
  await copy('learners', `'id', n, 'user_id', n, 'snils', NULL`, `company_id = ${group.company_id}`);
  await copy('enrollments', `'id', n, 'learner_id', n`, inGroup);
  await copy(
    'protocol_results',
    `'id', n, 'learner_id', n, 'enrollment_id', n, 'person', source.person || jsonb_build_object('outer_id', n)`,
    inGroup,
  );
  await copy('mintrud_records', `'id', n, 'learner_id', n, 'result_id', n`, `company_id = ${group.company_id}`);
  return () => db.sql('DELETE FROM mintrud_records WHERE id > 1000000');
}

describe("Mintrud's API", () => {
  test('a numbered protocol is pushed once, signed, and then issued with its registry numbers', async () => {
    const training = await world.training('tested', { learners: 2 });
    const { protocol_ids } = await ok(training.issue({ number_only: true }));
    await times(4, () => run('pushes', of(training)));
    expect(training.learners.map(({ snils }) => registry.timesSent(snils))).toEqual([1, 1]);
    expect(await statusesOf(training)).toEqual(['awaiting_signature', 'awaiting_signature']);
    expect(await outcome(world.admin.get(`/edu-groups/${training.group.id}/mintrud_educated_person`))).toBe(
      '409 already_sent',
    );
    expect((await run('fetches', of(training))).result).toEqual({ registered: 0, waiting: 2 });

    registry.signAll();
    await world.app.get(MintrudNumbers).poll();
    const { id } = registry.sets.at(-1);
    expect((await recordsOf(training)).map((record) => record.registry_number)).toEqual([`${id}0000`, `${id}0001`]);
    await ok(world.admin.put(`/protocols/${protocol_ids[0]}/documents`));
    const [protocol] = await training.documents();
    expect((await readPdf(await download(world.admin, protocol.file_url))).text).toContain(`${id}0001`);
    expect(await items(world.client.get('/mintrud/protocols').query(of(training)))).toMatchObject([
      { numbers_printed: true, can_report: false },
    ]);
  });

  test('after a time-out nobody is sent again, even when a person wrongly takes the record back', async () => {
    const training = await world.training('issued');
    registry.nextPush = (_, accept) => accept();
    expect((await run('pushes', of(training))).message).toMatch(/не ответил вовремя.*проверьте/);
    expect((await run('pushes', of(training))).message).toBe('Неотправленных записей нет.');
    const [record] = await recordsOf(training);
    expect(record.status).toBe('unconfirmed');

    registry.signAll();
    await ok(world.admin.post(`/mintrud/records/${record.id}/return`).send({}));
    await run('pushes', of(training));
    expect(await statusesOf(training)).toEqual(['registered']);
    expect(registry.timesSent(training.learners[0].snils)).toBe(1);
  });

  test('an unknown key is a refusal that does not repeat the key, and the record can go again', async () => {
    const training = await world.training('issued');
    expect(await outcome(configure({ mintrud_api_key: 'short' }))).toBe('422 invalid');
    expect(JSON.stringify(await ok(configure({ mintrud_api_key: WRONG_KEY })))).not.toContain(WRONG_KEY);
    expect((await run('pushes', of(training))).status).toBe('failed');
    expect(await recordsOf(training)).toMatchObject([
      { status: 'refused', message: 'Ответ реестра, код 400: Ключ *** не найден' },
    ]);
    for (const table of ['jobs', 'registry_settings'])
      expect(JSON.stringify(await world.db.sql(`SELECT * FROM ${table}`))).not.toContain(WRONG_KEY);
    await ok(configure({ mintrud_api_key: CENTRE_KEY }));
    expect((await run('pushes', of(training))).result.sent).toBe(1);
  });

  const client = (url = registry.url) => new MintrudClient({ url, key: CENTRE_KEY, timeoutMs: 20_000 });

  test.each([
    [
      'an error as the root',
      'refused',
      (response) => response.writeHead(400).end('<Error><Message>Схема</Message></Error>'),
    ],
    ["the server's own error", 'unknown', (response) => response.end('<Error><StatusCode>500</StatusCode></Error>')],
    ["a gateway's page", 'unknown', (response) => response.writeHead(502).end('<html><hr></html>')],
    ['no SetId', 'unknown', (response) => response.end('<Response><Message>Готово</Message></Response>')],
    ['half an answer', 'unknown', (response) => response.end('<Response><SetId>12</SetId>')],
    ['a dropped connection', 'unknown', (response) => response.destroy()],
    ['a redirect', 'unknown', (response) => response.writeHead(307, { Location: '/elsewhere' }).end()],
  ])('%s ends a push as %s', async (_, expected, mishap) => {
    registry.nextPush = mishap;
    await expect(client().push('<RegistrySet/>')).rejects.toMatchObject({ outcome: expected });
  });

  test('a registry that is down has surely got nothing', async () => {
    const stopped = await new MintrudStandIn([]).start();
    stopped.stop();
    await expect(client(stopped.url).push('<RegistrySet/>')).rejects.toMatchObject({ outcome: 'unreached' });
  });

  test('numbers are read page by page, until a short one', async () => {
    const SetId = String(registry.add(CENTRE_KEY, '<RegistryRecord outerId="a"></RegistryRecord>'.repeat(2000)));
    registry.signAll();
    registry.pagesAsked = [];
    expect(new Set((await client().find({ SetId })).map((row) => row.registry_number)).size).toBe(2000);
    expect(registry.pagesAsked).toEqual([1, 2, 3]);
  });

  test("in-house training goes under the company's name and key, by its own client", async () => {
    const company = await world.addCompany();
    await ok(world.admin.put(`/companies/${company.id}`).send({ free_education: true }));
    const [owner, path] = [await world.addClient(company), '/edu-groups/mintrud_educated_person_inner'];
    const training = await world.training('paid', { company, checkout: { free_education: true } });
    const commission = await ok(owner.post('/commission-company').send({ ...COMMISSION, company_id: company.id }));
    await ok(training.setDates('2030-03-11', '2030-03-15'));
    await ok(training.prepareProtocol({ commission_id: commission.id }));
    await (await training.student()).pass();
    await ok(training.issue());
    const byCentre = await world.training('issued', { company });
    expect(await recordsOf(byCentre, owner)).toEqual([]);

    expect((await run('pushes', {}, owner)).message).toMatch(/Не задан ключ API компании/);
    await ok(owner.put(`/companies/${company.id}/mintrud_api_key`).send({ mintrud_api_key: COMPANY_KEY }));
    await run('pushes', of(training), world.otherClient);
    expect(await statusesOf(training)).toEqual(['not_sent']);
    expect((await run('pushes', {}, owner)).result.sent).toBe(1);
    expect([registry.sets.at(-1).key, tag('Inn', registry.sets.at(-1).xml)]).toEqual([COMPANY_KEY, company.inn]);
    expect(tag('Inn', (await owner.get(path).query({ all: true })).text)).toBe(company.inn);
    expect(await outcome(world.otherClient.get(path).query(of(training)))).toBe('404 not_found');
    expect(await outcome(world.admin.get(`/edu-groups/${training.group.id}/mintrud_educated_person`))).toBe(
      '409 in_house_group',
    );

    await ok(
      world.admin
        .post(`/mintrud/records/${(await recordsOf(training))[0].id}/return`)
        .send({ refusal: 'Набор удалён' }),
    );
    const { result } = await run('exports', { company_id: company.id });
    expect(Object.keys(new PizZip(await download(world.admin, result.file_url)).files)).toHaveLength(2);
  });
});

describe("Mintrud's cabinet", () => {
  const HEADER = [
    'Номер в реестре',
    'Фамилия',
    'Имя',
    'Отчество',
    'СНИЛС',
    'Программа обучения',
    'Номер протокола',
    'Результат',
  ];
  const rowOf = (record, number, result = 'Успешно') => [
    number,
    ...record.learner_name.split(' '),
    record.snils,
    MINTRUD_PROGRAMS.get(record.program_id),
    record.protocol_number,
    result,
  ];
  async function upload(rows, query = {}, user = world.admin) {
    const { job_id } = await ok(
      user
        .post('/mintrud/imports')
        .query(query)
        .attach('file', workbook([HEADER, ...rows]), 'a.xlsx'),
    );
    return finishedJob(user, job_id);
  }

  test('a set has one trainer and at most 5,000 records', () => {
    const entries = [...Array(10_001).fill({ trainer_company_id: null }), { trainer_company_id: 7 }];
    expect(intoSets(entries).map((set) => set.length)).toEqual([5000, 5000, 1, 1]);
  });

  test('an export of 5,001 records is a zip of two files, with each record once', async () => {
    const training = await world.training('issued', { company: await world.addCompany() });
    const dropCopies = await copyRecord(world.db, training, 5000);
    const { result } = await run('exports', of(training));
    const files = new PizZip(await download(world.admin, result.file_url)).file(/\.xml$/);
    const ids = files.map((file) => file.asText().match(/outerId="[^"]+"/g));
    expect(ids.map(({ length }) => length)).toEqual([5000, 1]);
    expect(new Set(ids.flat()).size).toBe(5001);
    expect((await ok(world.admin.get('/mintrud/summary').query(of(training)))).counts).toMatchObject({
      not_sent: 0,
      exported: 5001,
    });
    await dropCopies();
  });

  test('a company with unsent records cannot be deleted, even one that has paid nothing', async () => {
    const company = await world.addCompany({ free_education: true });
    const training = await world.training('issued', { company, checkout: { free_education: true } });
    expect(await outcome(world.admin.delete(`/companies/${company.id}`))).toBe('409 company_has_paid_bids');
    expect(await statusesOf(training)).toEqual(['not_sent']);
  });

  test('an export takes a period once, and names those whom it leaves', async () => {
    world.travelTo('2031-05-12');
    const training = await world.training('issued', { learners: [{}, { snils: null }] });
    const period = { from: '2031-05-12', to: '2031-05-12' };
    const job = await run('exports', period);
    expect(job.message).toMatch(/записей: 1,.*Борисов Пётр Ильич/);
    expect(tag('Snils', String(await download(world.admin, job.result.file_url)))).toBe(training.learners[0].snils);
    expect(await recordsOf(training)).toMatchObject([
      { status: 'exported' },
      { status: 'not_sent', faults: ['нет СНИЛС'] },
    ]);
    await ok(world.admin.put(`/learners/${training.learners[1].id}`).send({ snils: newSnils() }));
    expect((await run('exports', { flow_id: training.group.flow_id })).result.records).toBe(1);
    expect((await run('pushes', period)).message).toBe('Неотправленных записей нет.');
    expect((await run('exports', { ...period, again: true })).result.records).toBe(2);
    expect(await outcome(world.admin.post('/mintrud/exports').send({ ...period, to: '2031-05-11' }))).toBe(
      '422 invalid',
    );
  });

  test('a citizenship that is cleared on the card is not reported, and an erased card leaves the record as it was', async () => {
    const foreigner = { snils: null, citizenship: '860', foreign_snils: 'AB 123' };
    const training = await world.training('issued', { learners: [foreigner, foreigner] });
    const [mistaken, other] = training.learners;
    const change = ({ id }, changes) => ok(world.admin.put(`/learners/${id}`).send(changes));
    const faults = async () => (await recordsOf(training)).map((record) => record.faults);
    expect(await faults()).toEqual([[], []]);
    await change(mistaken, { citizenship: null, foreign_snils: null });
    expect(await faults()).toEqual([['нет СНИЛС'], []]);

    await change(mistaken, { citizenship: '417' });
    const { result } = await run('exports', of(training));
    const xml = String(await download(world.admin, result.file_url));
    expect(xml).toContain('Киргизия');
    expect(xml.match(/AB 123/g)).toHaveLength(1);
    await ok(erase(world, await accountOf(world, other)));
    expect((await recordsOf(training))[1]).toMatchObject({ status: 'exported', faults: [] });
  });

  test('its file gives numbers by СНИЛС, programme and protocol, and to a foreigner by name', async () => {
    const course = await world.addCourse({ mintrud_program_ids: [3, 4] });
    const training = await world.training('issued', { course, learners: [{}, { snils: null, citizenship: '860' }] });
    const records = await recordsOf(training);
    const rows = records.map((record, place) => rowOf(record, 500 + place)).reverse();
    const stranger = rowOf({ ...records[0], snils: newSnils() }, 9);
    expect((await upload(rows, {}, world.otherManager)).result.updated).toBe(0);
    const check = await upload([...rows, stranger], { dry_run: true });
    expect(await ok(world.admin.get(`/mintrud/imports/${check.id}`))).toMatchObject({
      passed_over: [{ row: 6 }],
      matches: { length: 4 },
    });
    expect(await outcome(world.otherManager.get(`/mintrud/imports/${check.id}`))).toBe('404 not_found');
    const spoiled = await upload([
      rows[0],
      rowOf(records[0], '1,2E+11'),
      rowOf(records[1], 1, 'Неуспешно'),
      rowOf(records[3], 2),
    ]);
    expect(spoiled.result.errors.map(({ row, column }) => [row, column])).toEqual([
      [3, HEADER[0]],
      [4, 'Результат'],
      [5, HEADER[0]],
    ]);
    expect(await statusesOf(training)).toEqual(Array(4).fill('not_sent'));

    await upload(rows);
    expect((await recordsOf(training)).map((record) => record.registry_number)).toEqual(['500', '501', '502', '503']);
    expect((await upload(rows)).result).toMatchObject({ updated: 0, unchanged: 4 });
  });

  test('a protocol issued first gets an extract, which only its company reads', async () => {
    const training = await world.training('issued');
    const attach = (user, text) =>
      user
        .post(`/mintrud/protocols/${training.report.protocol_ids[0]}/extracts`)
        .attach('file', Buffer.from(text), 'Выписка.pdf');
    expect(await outcome(attach(world.manager, '<html>'))).toBe('422 wrong_file_type');
    for (const user of [world.otherManager, world.otherClient, world.client])
      expect(await outcome(attach(user, '%PDF-1.7'))).toBe('404 not_found');
    const { id, file_url } = await ok(attach(world.manager, '%PDF-1.7'));
    expect(await items(world.client.get('/mintrud/protocols').query(of(training)))).toMatchObject([
      { numbers_printed: false, extracts: [{ id }] },
    ]);
    expect(String(await download(world.client, file_url))).toBe('%PDF-1.7');
    expect(await outcome(world.client.delete(`/mintrud/extracts/${id}`))).toBe('403 forbidden');
    await ok(world.manager.delete(`/mintrud/extracts/${id}`));
  });

  test('an extract that names two companies is hidden from both', async () => {
    const course = await world.addCourse();
    const ours = await world.training('tested', { course });
    await world.training('tested', { course, company: world.otherCompany });
    const { flow_id } = await ours.currentGroup();
    const { protocol_ids } = await ok(world.admin.put(`/flows/${flow_id}/documents`).send({}));
    const { file_url } = await ok(
      world.admin
        .post(`/mintrud/protocols/${protocol_ids[0]}/extracts`)
        .attach('file', Buffer.from('%PDF-1.7'), 'a.pdf'),
    );
    expect(String(await download(world.admin, file_url))).toBe('%PDF-1.7');
    for (const user of [world.client, world.otherClient, world.manager]) {
      expect(await items(user.get('/mintrud/protocols').query({ flow_id }))).toMatchObject([{ extracts: [] }]);
      expect(await outcome(user.get(file_url.replace('/api/v1', '')))).toBe('404 not_found');
    }
  });

  test("a bid's own report holds its results, and marks nothing as exported", async () => {
    const training = await world.training('issued');
    const { text } = await world.client.get(`/bids/${training.bid.id}/report_xml/${world.course.id}`).expect(200);
    expect(tag('Snils', text)).toBe(training.learners[0].snils);
    expect(await statusesOf(training)).toEqual(['not_sent']);
  });

  test('a correction becomes a task only once the record has left', async () => {
    const training = await world.training('issued');
    await correct(training, { last_name: 'Исправленный' });
    expect(await tasksOf('Исправленный')).toEqual([]);
    const [record] = await recordsOf(training);
    await ok(world.manager.put(`/mintrud/records/${record.id}`).send({ registry_number: '777' }));
    await correct(training, { position: 'Маляр' });
    const [task] = await tasksOf('Исправленный', world.manager);
    expect(task).toMatchObject({
      reference: expect.stringContaining('777'),
      changes: [{ label: 'Должность', before: 'Электросварщик', after: 'Маляр' }],
    });
    for (const user of [world.otherManager, world.client])
      expect(await outcome(user.put(`/registries/tasks/${task.id}/done`))).toBe('404 not_found');
    await ok(world.manager.put(`/registries/tasks/${task.id}/done`));
    expect(await tasksOf('Исправленный')).toEqual([]);
  });
});

describe('ФРДО', () => {
  const CARD = { birth_date: '1990-02-03', sex: 'male', education_level: 'higher' };
  const make = (section) => world.admin.post('/frdo/workbooks').send({ section });
  const fileOf = ({ id }) => download(world.admin, `/frdo/workbooks/${id}/file`);
  const due = (query) => items(world.admin.get('/frdo/documents').query(query));
  const cellsOf = (bytes, letters) => [...letters.split(' ')].map((letter) => firstSheet(bytes)[`${letter}2`]?.w);
  const files = {};
  beforeAll(() => ok(world.admin.put('/settings').send({ ogrn: '1020000000008' })));

  test('ДПО: missing data, the workbook, then a duplicate and a correction', async () => {
    const course = await world.addCourse({ document_kind: 'qualification', mintrud_program_ids: [] });
    const training = await world.training('issued', {
      course,
      learners: [
        { ...CARD, middle_name: null },
        { ...CARD, birth_date: null },
      ],
    });
    expect((await make('dpo')).body.message).toMatch(
      /Антонов Пётр \(данные диплома о ВО или СПО, форма обучения\).*#data_missing/,
    );
    await ok(world.admin.put(`/frdo/courses/${course.id}`).send({ study_form: 'Заочная' }));
    for (const { id } of training.learners)
      await ok(world.admin.put(`/frdo/learners/${id}`).send({ last_name: '=1+1', number: '007' }));
    expect(await due({ incomplete: true })).toMatchObject([
      { due_on: '2030-04-10', missing: [{ what: 'дата рождения' }] },
    ]);

    const [original] = await due();
    const { workbooks, held_count } = await ok(make('dpo'));
    expect([workbooks[0].name, held_count]).toEqual(['1020000000008-000001001-2030-1.xlsx', 1]);
    files.dpo = await fileOf(workbooks[0]);
    expect(cellsOf(files.dpo, 'B F I P Q R S X Z AA AB AE')).toEqual([
      'Оригинал',
      'Нет',
      original.number,
      '=1+1',
      'Нет',
      '007',
      '2030',
      'Нет',
      'Муж',
      training.learners[0].snils,
      'Заочная',
      '643',
    ]);
    expect(firstSheet(files.dpo).H2).toMatchObject({ t: 'n', z: 'dd.mm.yyyy', v: 47553 });
    await ok(world.admin.put(`/frdo/workbooks/${workbooks[0].id}/uploaded`));
    expect(await outcome(world.admin.delete(`/frdo/workbooks/${workbooks[0].id}`))).toBe('409 workbook_uploaded');
    expect(await due()).toHaveLength(1);

    const next = async () => cellsOf(await fileOf((await ok(make('dpo'))).workbooks[0]), 'B C D V AI AK');
    const duplicate = await ok(world.admin.post(`/documents/${original.id}/duplicate`).send({ reason: 'lost' }));
    expect(await next()).toEqual(['Дубликат', 'Другое', 'Нет', 'Антонов', original.number, 'Антонов']);
    await correct(training, { last_name: 'Антонович' });
    expect(await tasksOf('Антонович')).toMatchObject([
      { registry: 'frdo', reference: expect.stringContaining(`дубликат № ${duplicate.number}`) },
    ]);
    expect(await next()).toEqual([
      'Дубликат',
      'Нет',
      'Обмен по причине наличия недостоверной информации',
      'Антонович',
      original.number,
      'Антонов',
    ]);
  });

  test.each([
    ['a company', true],
    ['no company', false],
  ])('an imported record of %s: its duplicate is owed, and annulling it then is a task', async (_, hasCompany) => {
    const { admin } = world;
    const company = hasCompany ? await world.addCompany() : null;
    const course = await world.addCourse({ document_kind: 'qualification', mintrud_program_ids: [] });
    const [reported, unreported] = ['П', 'Н'].map((letter) => `${letter}-${course.id}`);
    const rows = [reported, unreported].map((number) => [
      'Прежнев Иван',
      company?.inn ?? '',
      course.cipher,
      number,
      '01.02.2029',
    ]);
    const file = workbook([['ФИО', 'ИНН', 'Шифр', 'Регистрационный номер', 'Дата выдачи'], ...rows]);
    await finishedJob(admin, (await ok(admin.post('/moving-in/documents').attach('file', file, 'a.xlsx'))).job_id);
    const find = (number) => world.db.repo(IssuedDocument).findOneByOrFail({ number });
    const copy = async (number) =>
      ok(admin.post(`/documents/${(await find(number)).id}/duplicate`).send({ reason: 'lost' }));
    const annul = async (number) =>
      ok(admin.put(`/documents/${(await find(number)).id}/annul`).send({ reason: 'Ошибка' }));
    const removal = () => outcome(admin.delete(`/companies/${company.id}`));

    if (company) expect(await removal()).toBe('409 company_has_documents');
    await copy(unreported);
    if (company) expect(await removal()).toBe('409 company_has_unreported');
    await annul(unreported);
    expect(await tasksOf(unreported)).toEqual([]);

    const duplicate = await copy(reported);
    await ok(admin.put(`/frdo/courses/${course.id}`).send({ study_form: 'Заочная' }));
    const { learner_id } = await find(reported);
    if (company) {
      await ok(admin.put(`/learners/${learner_id}`).send({ ...CARD, snils: newSnils() }));
      await ok(admin.put(`/frdo/learners/${learner_id}`).send({ last_name: 'Прежнев', number: '7' }));
    }
    await ok(make('dpo'));
    await annul(reported);
    const tasks = await tasksOf(reported);
    expect(tasks).toMatchObject([
      {
        registry: 'frdo',
        reason: 'Ошибка',
        company_name: company?.name ?? null,
        reference: expect.stringContaining(`дубликат № ${duplicate.number}`),
      },
    ]);
    if (company) expect(await removal()).toBe('409 company_has_unreported');
    await ok(admin.put(`/registries/tasks/${tasks[0].id}/done`));
    if (company) await ok(admin.delete(`/companies/${company.id}`));
  });

  test('another blank becomes a task only once the paper has left', async () => {
    const course = await world.addCourse({ document_kind: 'qualification', mintrud_program_ids: [] });
    const training = await world.training('issued', { course, learners: [{ ...CARD, last_name: 'Бланков' }] });
    await ok(world.admin.put(`/frdo/courses/${course.id}`).send({ study_form: 'Заочная' }));
    await ok(world.admin.put(`/frdo/learners/${training.learners[0].id}`).send({ last_name: 'Бланков', number: '7' }));
    const { id } = (await training.documents()).at(-1);
    const record = (blank_number) => ok(world.admin.put(`/documents/${id}/blank`).send({ blank_number }));
    await record('0501');
    await ok(make('dpo'));
    await record('0501');
    expect(await tasksOf('Бланков')).toEqual([]);
    await record('0502');
    expect(await tasksOf('Бланков')).toMatchObject([
      { registry: 'frdo', changes: [{ label: 'Номер бланка', before: '0501', after: '0502' }] },
    ]);
  });

  test('ПО: due in working days, split at the limit, and freed when a file is discarded', async () => {
    world.travelTo('2030-06-07');
    const course = await world.addCourse({
      document_kind: 'worker',
      qualification: 'Стропальщик',
      mintrud_program_ids: [],
    });
    await world.training('issued', { course, learners: [CARD, CARD] });
    await ok(
      world.admin
        .put(`/frdo/courses/${course.id}`)
        .send({ study_form: 'Очная', trade_programme: 'Программа переподготовки рабочих, служащих' }),
    );
    expect((await due({ section: 'po' }))[0].due_on).toBe('2030-06-13');
    await ok(configure({ frdo_max_rows: 1 }));
    const { workbooks } = await ok(make('po'));
    expect(workbooks.map(({ rows_count }) => rows_count)).toEqual([1, 1]);
    files.po = await fileOf(workbooks[0]);
    expect(cellsOf(files.po, 'L M P Q W X')).toEqual(['Стропальщик', 'Нет', '16', 'Антонов', '643', 'Очная']);
    expect(await outcome(make('po'))).toBe('409 nothing_to_send');
    await ok(world.admin.delete(`/frdo/workbooks/${workbooks[1].id}`));
    expect((await ok(make('po'))).workbooks).toHaveLength(1);
  });

  testWithShared("both workbooks have the registry's columns, and values from its lists", () => {
    const templates = JSON.parse(readFileSync(sharedFile('domain/frdo-columns.json'), 'utf8'));
    for (const [section, { sheet, columns }] of Object.entries(templates)) {
      const [header, row] = sheetRows(files[section]);
      expect(header).toEqual(columns.map((column) => column.header));
      expect(new PizZip(files[section]).file('xl/workbook.xml').asText()).toContain(`name="${sheet}"`);
      expect(columns.filter(({ allowed }, place) => allowed && row[place] && !allowed.includes(row[place]))).toEqual(
        [],
      );
    }
  });
});

import { HOUR, JobFiles } from '#platform';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { download, finishedJob, items, ok, outcome, times } from './support/http';
import { newSnils } from './support/samples';
import { csv, firstSheet, importStaff, sheetRows, uploadStaff, workbook } from './support/spreadsheets';
import { TODAY, useWorld } from './support/world';

const world = useWorld({ worker: true });
let company;
beforeEach(async () => (company = await world.addCompany()));

const load = (rows, fields) => importStaff(world.manager, company, Buffer.isBuffer(rows) ? rows : csv(rows), fields);
const staff = async () =>
  (await items(world.manager.get(`/companies/${company.id}/learners_paginated?status=all`))).sort(
    (a, b) => a.id - b.id,
  );
const previewOf = (job) => world.manager.get(`/companies/${company.id}/learners/upload/${job.id}`);
const counts = (created, updated, unchanged) => ({ created, updated, unchanged, errors: [] });

const LISTS = join(__dirname, '../../../../shared/inputs/staff-lists');
(existsSync(LISTS) ? describe : describe.skip)('lists as clients bring them', () => {
  const names = existsSync(LISTS) ? readdirSync(LISTS).filter((name) => name !== 'expected.json') : ['absent'];

  it.each(names)('%s', async (name) => {
    const { people, exceptions } = JSON.parse(readFileSync(join(LISTS, 'expected.json'), 'utf8'));
    const file = readFileSync(join(LISTS, name));
    const job = await load(file);
    expect(await staff()).toMatchObject(exceptions[name] ? [] : people);
    if (exceptions[name]?.refused)
      expect(job).toMatchObject({ status: 'failed', message: expect.stringContaining('«ФИО»') });
    else if (exceptions[name]) expect(job.result.errors.map(({ row }) => row)).toEqual(exceptions[name].error_rows);
    else expect([job.result, (await load(file)).result]).toEqual([counts(5, 0, 0), counts(0, 0, 5)]);
  });
});

describe('errors', () => {
  const rows = [
    ['Список'],
    [],
    ['Сотрудник', 'Оклад', 'Страховой номер'],
    ['Цой Анна', '70000', ''],
    ['Орлов Олег', '80000', '123'],
  ];
  const errors = [{ row: 5, column: 'Страховой номер', column_letter: 'C', message: 'Нужно 11 цифр.' }];

  it("name the user's row and column, download, and stop the whole file", async () => {
    const job = await load(rows);
    expect(job.result).toEqual({ ...counts(0, 0, 0), errors });
    expect(await staff()).toEqual([]);
    expect(sheetRows(await download(world.manager, `/jobs/${job.id}/errors`))[1]).toEqual([
      '5',
      'C',
      'Страховой номер',
      'Нужно 11 цифр.',
    ]);
  });

  it('let the good rows through with skip_invalid, unless it is a dry run', async () => {
    expect((await load(rows, { skip_invalid: true, dry_run: true })).result).toEqual({ ...counts(1, 0, 0), errors });
    expect(await staff()).toEqual([]);
    await load(rows, { skip_invalid: true });
    expect(await staff()).toMatchObject([{ last_name: 'Цой', snils: null }]);
  });

  it('takes dry_run from the query too', async () => {
    const { job_id } = await ok(uploadStaff(world.manager, company, csv(rows.slice(0, 4))).query({ dry_run: true }));
    expect((await finishedJob(world.manager, job_id)).result).toEqual(counts(1, 0, 0));
    expect(await staff()).toEqual([]);
  });

  it('refuses a missing or oversized file and bad options at once', async () => {
    expect(await outcome(world.manager.post(`/companies/${company.id}/learners/upload`))).toBe('422 file_missing');
    expect(await outcome(uploadStaff(world.manager, company, Buffer.alloc(21 * 2 ** 20)))).toBe('413 file_too_big');
    expect(await outcome(uploadStaff(world.manager, company, csv(rows), { dry_run: 'perhaps' }))).toBe('422 invalid');
    expect(await outcome(uploadStaff(world.manager, company, csv(rows), { mapping: 7 }))).toBe('422 invalid');
  });
});

describe('matching', () => {
  it('follows СНИЛС through a new surname and position, erases nothing, and writes the history', async () => {
    const { id, snils, email, login } = await world.addLearner(company);
    const rows = [
      ['ФИО', 'СНИЛС', 'Должность', 'Почта'],
      ['Громов Петр', snils, 'Мастер', ''],
    ];
    const { updated } = await ok(previewOf(await load(rows, { dry_run: true })));
    expect(updated[0].changes).toEqual(
      expect.arrayContaining([{ title: 'Должность', from: 'Электросварщик', to: 'Мастер' }]),
    );
    expect((await load(rows)).result).toEqual(counts(0, 1, 0));
    expect(await staff()).toMatchObject([{ id, last_name: 'Громов', first_name: 'Пётр', middle_name: 'Ильич', email }]);
    expect((await items(world.manager.get(`/learners/${id}/history`))).map(({ kind, date }) => [kind, date])).toEqual([
      ['position', TODAY],
      ['last_name', TODAY],
    ]);
    expect((await world.as({ login })).me.name).toBe('Громов Пётр Ильич');
  });

  it('follows a personnel number that lost its zeros, but not one that belongs to another СНИЛС', async () => {
    await world.addLearner(company, { personnel_number: '0042' });
    const header = ['ФИО', 'Таб. №', 'СНИЛС'];
    expect((await load([header, ['Громов Пётр', '42']])).result).toEqual(counts(0, 1, 0));
    expect((await load([header, ['Громов Пётр', '42', newSnils()]])).result.errors).toMatchObject([
      { row: 2, column: 'Таб. №' },
    ]);
  });

  it('takes nothing about the job from a list older than a rehire, yet corrects other hire dates', async () => {
    const list = (...cells) => [
      ['ФИО', 'Должность', 'Дата приёма', 'Дата увольнения'],
      ['Цой Анна', ...cells],
    ];
    await load(list('Повар', '10.01.2021'));
    expect((await load(list('Повар', '10.01.2020'))).result).toEqual(counts(0, 1, 0));
    await load(list('Повар', '10.01.2020', '01.06.2025'));
    await load(list('Технолог', '01.02.2029'));
    expect((await load(list('Повар', '10.01.2020'))).result).toEqual(counts(0, 0, 1));
    await load(list('Технолог', '01.02.2029', '01.02.2030'));
    expect((await load(list('Повар', '10.01.2020', '01.06.2025'))).result).toEqual(counts(0, 0, 1));
    const [{ id }] = await staff();
    expect(await ok(world.manager.get(`/learners/${id}`))).toMatchObject({
      position: 'Технолог',
      hired_on: '2029-02-01',
      dismissed_on: '2030-02-01',
    });
  });

  it("follows a list that has a rehired person's corrected hire date", async () => {
    const list = (...cells) => [
      ['ФИО', 'Должность', 'Дата приёма', 'Дата увольнения'],
      ['Цой Анна', ...cells],
    ];
    await load(list('Повар', '10.01.2020', '01.06.2025'));
    await load(list('Повар', '01.02.2029'));
    const [{ id }] = await staff();
    await ok(world.manager.put(`/learners/${id}`).send({ hired_on: '2029-01-20' }));
    await load(list('Технолог', '20.01.2029'));
    expect(await staff()).toMatchObject([{ position: 'Технолог' }]);
  });

  it('keeps namesakes apart, and asks when it cannot tell which one changed', async () => {
    const header = ['ФИО', 'Должность'];
    const rows = [header, ['Цой Анна', 'Повар'], ['Цой Анна', 'Кассир'], ['Цой Анна', 'Кассир']];
    expect([(await load(rows)).result, (await load(rows)).result]).toEqual([counts(3, 0, 0), counts(0, 0, 3)]);
    expect((await load([header, ['Цой Анна', 'Технолог']])).result.errors).toMatchObject([
      { row: 2, column: 'ФИО', message: expect.stringContaining('тёзки') },
    ]);
  });

  it('counts a person listed twice once', async () => {
    const row = ['Цой Анна', newSnils()];
    expect((await load([['ФИО', 'СНИЛС'], row, row])).result).toEqual(counts(1, 0, 1));
  });

  it('offers to dismiss those who are missing, but not one whose row has a mistake', async () => {
    const [kept, mistyped, gone] = await times(3, (index) => world.addLearner(company, {}, index));
    const job = await load(
      [
        ['ФИО', 'СНИЛС'],
        [`${kept.last_name} Пётр`, kept.snils],
        [`${mistyped.last_name} Пётр`, '1'],
      ],
      { skip_invalid: true },
    );
    expect((await ok(previewOf(job))).missing).toMatchObject([{ id: gone.id }]);
    expect((await staff()).map(({ dismissed_on }) => dismissed_on)).toEqual([null, null, null]);
  });

  it('takes a dismissed person back only by a later hire date', async () => {
    const { id, snils } = await world.addLearner(company);
    await ok(world.manager.post('/learners/dismiss').send({ ids: [id], date: '2029-06-01' }));
    const list = (hired) => [
      ['ФИО', 'СНИЛС', 'Дата приёма'],
      ['Антонов Пётр', snils, hired],
    ];
    expect((await ok(previewOf(await load(list(''))))).still_dismissed).toMatchObject([{ id }]);
    expect(await staff()).toMatchObject([{ dismissed_on: '2029-06-01' }]);
    await load(list('01.02.2030'));
    expect(await staff()).toMatchObject([{ dismissed_on: null, hired_on: '2030-02-01' }]);
  });

  it('creates each person once when one file is sent several times at once', async () => {
    const jobs = await times(4, () => load([['ФИО'], ['Цой Анна']]));
    expect(jobs.map(({ result }) => result.created).sort()).toEqual([0, 0, 0, 1]);
  });

  it('gives thousands of namesakes each their own working login', async () => {
    const rows = Array.from({ length: 4500 }, (_, index) => ['Цой Анна', `${index + 1}`, `p${index + 1}@example.test`]);
    expect((await load([['ФИО', 'Табельный номер', 'Почта'], ...rows])).result).toEqual(counts(4500, 0, 0));
    const [{ id }] = await items(world.manager.get(`/companies/${company.id}/learners?search=p4321@`));
    const card = await ok(world.manager.get(`/learners/${id}`));
    expect([card.personnel_number, (await world.as(card)).me.email]).toEqual(['4321', 'p4321@example.test']);
  });
});

it('suggests columns for pasted rows with no header, and waits for the mapping', async () => {
  const pasted = Buffer.from(`Иванов Пётр Ильич\tСварщик\t${newSnils()}\n`);
  const refused = await load(pasted);
  expect(refused.status).toBe('failed');
  const { layout } = await ok(previewOf(refused));
  expect([layout.header_row, layout.columns.map(({ key }) => key)]).toEqual([0, ['full_name', null, 'snils']]);
  await load(pasted, { mapping: { header_row: 0, columns: ['full_name', 'position', null] } });
  expect(await staff()).toMatchObject([{ last_name: 'Иванов', position: 'Сварщик', snils: null }]);
});

it('keeps no upload after its job, no personal data in the job, and no preview after an hour', async () => {
  const jobs = [
    await load(
      workbook([
        ['ФИО', 'Оклад'],
        ['Цой Анна', 77777],
      ]),
    ),
    await load([['Цена'], ['1']]),
    await load(Buffer.from('%PDF-1.7')),
  ];
  const files = () => world.db.sql('SELECT role FROM job_files WHERE job_id = ANY($1)', [jobs.map(({ id }) => id)]);
  expect(await files()).toEqual(jobs.map(() => ({ role: 'preview' })));
  expect(JSON.stringify(await world.db.sql('SELECT payload, result, message FROM jobs'))).not.toContain('Цой');
  expect(JSON.stringify(await ok(previewOf(jobs[0])))).not.toContain('77777');
  world.clock.advance(HOUR + 1);
  expect(await outcome(previewOf(jobs[0]))).toBe('404 not_found');
  await world.app.get(JobFiles).purge();
  expect(await files()).toEqual([]);
});

it('stores no cell of an unknown column, even for a preview', async () => {
  const rows = (name) => [
    [name, 'Оклад', 'Примечание', 'Аттестация'],
    ['Цой Анна', '77777', 'беременна', '02.03.2024'],
    ['Итого', '77777'],
    ['', '', 'беременна'],
  ];
  for (const job of [await load(rows('ФИО'), { dry_run: true }), await load(rows('Кто'))]) {
    const stored = await world.app.get(JobFiles).find(job.id, 'preview');
    expect(stored.body.toString()).toContain('Оклад');
    expect(stored.body.toString()).not.toMatch(/77777|беременна/);
  }
  const { layout } = await ok(previewOf(await load(rows('ФИО'), { dry_run: true })));
  expect(layout.columns.map(({ contents }) => contents)).toEqual(['text', 'numbers', 'text', 'dates']);
  expect(layout.columns.map(({ samples }) => samples)).toEqual([['Цой Анна'], [], [], []]);
});

describe('while a file is being refused, others are answered', () => {
  it('during an upload that grows past the limit', async () => {
    const body = new PassThrough();
    const upload = world.manager
      .post(`/companies/${company.id}/learners/upload`)
      .attach('learners_file', body, 'a.csv');
    const refusal = outcome(upload);
    await new Promise((sent) => body.write(Buffer.alloc(15 * 2 ** 20), sent));
    expect(await outcome(world.otherClient.get('/users/me'))).toBe('200');
    body.end(Buffer.alloc(6 * 2 ** 20));
    expect(await refusal).toBe('413 file_too_big');
    expect(await staff()).toEqual([]);
  });

  // Here the worker even shares the server's event loop.
  it('during the parsing of a workbook with too many rows', async () => {
    const file = workbook([['ФИО'], ...Array(50_001).fill(['Цой Анна'])]);
    const { job_id } = await ok(uploadStaff(world.manager, company, file));
    const seen = [];
    while (!['done', 'failed'].includes(seen.at(-1)?.status)) seen.push(await ok(world.admin.get(`/jobs/${job_id}`)));
    expect(seen.filter(({ status, progress }) => status === 'running' && progress === 5).length).toBeGreaterThan(3);
    expect(seen.at(-1)).toMatchObject({ status: 'failed', message: expect.stringMatching(/50\s000/) });
    expect(await staff()).toEqual([]);
  });
});

describe('export', () => {
  async function exported(filters = {}) {
    const { job_id } = await ok(world.manager.post(`/companies/${company.id}/learners/export`).send(filters));
    return { job_id, file: await download(world.manager, (await finishedJob(world.manager, job_id)).result.file_url) };
  }

  it('keeps formulas as text, and loads into another company as the same people', async () => {
    const levels = ['higher', 'secondary', 'incomplete_secondary', 'incomplete_higher', 'school', 'without'];
    for (const [index, position] of ['=1+1', '+7', '-2+3', '@SUM(A1)', 'Повар', 'Кассир'].entries()) {
      const details = {
        position,
        last_name: `Орлов${'абвгде'[index]}`,
        education_level: levels[index],
        birth_date: '1985-03-04',
        sex: 'male',
        citizenship: '417',
        phone: '+79000000001',
        personnel_number: `00${index}`,
      };
      await world.addLearner(company, details);
    }
    const before = (await staff()).map(({ id, company_id, ...person }) => person);
    const { file } = await exported();
    expect(firstSheet(file).F2).toMatchObject({ t: 's', v: '=1+1', z: '@' });
    expect(Object.values(firstSheet(file)).filter((cell) => cell.f)).toEqual([]);
    company = await world.addCompany();
    await load(file);
    expect(await staff()).toMatchObject(before);
  });

  it("follows the filters, and is nobody else's", async () => {
    await times(2, (index) => world.addLearner(company, { department: `Цех ${index}` }, index));
    const { job_id, file } = await exported({ department: 'Цех 1' });
    expect(sheetRows(file).map(([name]) => name)).toEqual(['Фамилия', 'Борисов']);
    expect(await outcome(world.otherClient.get(`/jobs/${job_id}/file`))).toBe('404 not_found');
  });
});

it("refuses other companies' users and learners", async () => {
  const file = csv([['ФИО'], ['Цой Анна']]);
  const job = await load(file);
  for (const user of [world.otherClient, world.otherManager]) {
    expect(await outcome(uploadStaff(user, company, file))).toBe('404 not_found');
    expect(await outcome(user.post(`/companies/${company.id}/learners/export`))).toBe('404 not_found');
    expect(await outcome(user.get(`/companies/${world.otherCompany.id}/learners/upload/${job.id}`))).toBe(
      '404 not_found',
    );
    expect(await outcome(user.get(`/jobs/${job.id}/errors`))).toBe('404 not_found');
  }
  expect(await outcome(world.manager.get(`/companies/${world.company.id}/learners/upload/${job.id}`))).toBe(
    '404 not_found',
  );
  expect(await outcome(uploadStaff(world.learner, world.company, file))).toBe('403 forbidden');
});

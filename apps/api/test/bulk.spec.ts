import { MINTRUD_PROGRAMS } from '#catalog';
import { IssuedDocument } from '#documents';
import { conflict, Job, JobFiles, readSheets, streamArchive, ThreadPool } from '#platform';
import { PDFDocument } from '@cantoo/pdf-lib';
import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import PizZip from 'pizzip';
import { DocumentFiles } from '../src/documents/issued/document-files';
import { PaperRenderer } from '../src/documents/papers/paper-renderer';
import { sheetsOf } from '../src/documents/papers/paper-sheets';
import { JobQueue } from '../src/platform/jobs/job-queue';
import { JobRunner } from '../src/platform/jobs/job-runner';
import { download, eventually, items, ok, outcome } from './support/http';
import { readPdf } from './support/pdf';
import { newInn, newSnils } from './support/samples';
import { csv, uploadStaff } from './support/spreadsheets';
import { statementsOf } from './support/statement-count';
import { useWorld } from './support/world';

const world = useWorld();

// Jobs are run by hand here, so that the queue adds no statements of its own.
beforeEach(() => jest.spyOn(JobQueue.prototype, 'add').mockResolvedValue());
afterAll(() => jest.restoreAllMocks());

async function runJob(request) {
  const { job_id: id } = await ok(request);
  const { queue_key } = await world.db.repo(Job).findOneByOrFail({ id });
  const statements = await statementsOf(() => world.app.get(JobRunner).run(id, queue_key));
  const job = await ok(world.admin.get(`/jobs/${id}`));
  expect(job).toMatchObject({ status: 'done' });
  return { ...job, statements };
}

describe('an import makes no more statements as its rows grow', () => {
  const SYLLABLES = ['ба', 'ве', 'го', 'ду', 'ки', 'ло', 'ма', 'не', 'ро', 'су'];
  let named = 0;
  /** Namesakes may draw one login, which costs a second try. */
  const newName = () => `Ан${[...String((named += 1))].map((digit) => SYLLABLES[digit]).join('')}вин Пётр Ильич`;
  const rowsOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const upload = (path, rows, fields = {}) => world.admin.post(path).field(fields).attach('file', csv(rows), 'a.csv');

  async function newStaff(count) {
    const company = await world.addCompany();
    const people = rowsOf(count, () => [newName(), newSnils()]);
    await runJob(uploadStaff(world.admin, company, csv([['ФИО', 'СНИЛС'], ...people])));
    return { company, people };
  }

  /** Each prepares a file that writes `count` records, and sends it. */
  const IMPORTS = {
    async staff(count) {
      const { company, people } = await newStaff(count / 2);
      const rows = [...people, ...rowsOf(count / 2, () => [newName(), newSnils()])].map((row) => [...row, 'Маляр']);
      return uploadStaff(world.admin, company, csv([['ФИО', 'СНИЛС', 'Должность'], ...rows]));
    },
    async bid(count) {
      const rows = rowsOf(count, () => [newName(), newSnils(), 'Маляр', world.course.cipher]);
      const fields = { company_id: (await world.addCompany()).id };
      return upload('/bids/from-xlsx', [['ФИО', 'СНИЛС', 'Должность', 'Программа обучения'], ...rows], fields);
    },
    async history(count) {
      const { company, people } = await newStaff(count);
      const header = ['ФИО', 'СНИЛС', 'Программа обучения', 'Дата проверки знаний'];
      const rows = people.map((person) => [...person, '9', '01.02.2030']);
      return upload(`/educations/company/${company.id}/upload`, [header, ...rows]);
    },
    async questions(count) {
      const rows = rowsOf(count, (index) => [`Что надеть в цехе ${index}?`, 'Каску', 'Кепку']);
      const header = ['Вопрос', 'Правильный ответ', 'Неправильный ответ 1'];
      return upload(`/courses/${(await world.addCourse()).id}/questions/import`, [header, ...rows]);
    },
    async companies(count) {
      const inns = rowsOf(count, newInn);
      const file = (name, length) => [['Название', 'ИНН'], ...inns.slice(0, length).map((inn) => [name, inn])];
      await runJob(upload('/moving-in/companies', file('ООО «Прежняя»', count / 2)));
      return upload('/moving-in/companies', file('ООО «Нынешняя»', count));
    },
    async register(count) {
      const { inn } = await world.addCompany();
      const rows = rowsOf(count, () => [newName(), inn, world.course.cipher, `С-${named}`, '01.02.2029']);
      return upload('/moving-in/documents', [['ФИО', 'ИНН', 'Шифр', 'Регистрационный номер', 'Дата выдачи'], ...rows]);
    },
    async 'registry numbers'(count) {
      const { group } = await world.training('issued', { learners: count, company: await world.addCompany() });
      const records = await items(world.admin.get('/mintrud/records').query({ edu_group_id: group.id }));
      const rows = records.map(({ id, learner_name, snils, program_id, protocol_number }) => [
        String(7_000_000 + id),
        ...learner_name.split(' '),
        snils,
        MINTRUD_PROGRAMS.get(program_id),
        protocol_number,
      ]);
      const header = 'Номер в реестре;Фамилия;Имя;Отчество;СНИЛС;Программа обучения;Номер протокола'.split(';');
      return upload('/mintrud/imports', [header, ...rows]);
    },
  };

  test.each(Object.keys(IMPORTS))('%s', async (kind) => {
    const counts = [];
    // Each row of the registry's file needs a learner who has sat a test.
    for (const rows of kind === 'registry numbers' ? [1, 3] : [2, 200]) {
      const { result, statements } = await runJob(IMPORTS[kind](rows));
      expect([result.errors, result.created + result.updated]).toEqual([[], rows]);
      counts.push(statements.length);
    }
    expect(counts[1]).toBeLessThanOrEqual(counts[0]);
  });
});

describe('papers drawn together', () => {
  const sizesOf = async (file) =>
    (await PDFDocument.load(new Uint8Array(file))).getPages().map((page) => page.getSize());

  test('a bundle shows what the papers show, whether they were drawn before it or after', async () => {
    const { group } = await world.training('issued', { learners: 3 });
    const documents = await world.db
      .repo(IssuedDocument)
      .find({ where: { edu_group_id: group.id }, order: { id: 'ASC' } });
    const ownFile = async (document) => (await world.app.get(DocumentFiles).fileOf(document)).body;
    await ownFile(documents[2]);
    const { result } = await runJob(world.admin.post(`/edu-groups/${group.id}/documents/bundle`).send({}));
    const bundle = await download(world.admin, result.file_url);

    const [pages, sizes] = [[], []];
    for (const document of documents) {
      const file = await ownFile(document);
      pages.push(...(await readPdf(file)).pages);
      sizes.push(...(await sizesOf(file)));
    }
    expect(pages).toHaveLength(4);
    expect([(await readPdf(bundle)).pages, await sizesOf(bundle)]).toEqual([pages, sizes]);
  });

  test('each keeps its own type size and page numbers', async () => {
    const { group } = await world.training('issued');
    const documents = await world.db
      .repo(IssuedDocument)
      .find({ where: { edu_group_id: group.id }, order: { id: 'ASC' } });
    const [protocol, card] = documents.flatMap((document) => sheetsOf({ ...document, verify_url: null }));
    const padded = (sheet, lines) => ({
      ...sheet,
      blocks: [...Array(lines).fill({ type: 'text', look: 'plain', text: 'Строка' }), ...sheet.blocks],
    });
    const render = async (sheets) => (await world.app.get(PaperRenderer).render('Бумаги', sheets)).body;
    const sheets = [card, padded(card, 14), padded(protocol, 30), card];
    const together = await render(sheets);
    const { pages } = await readPdf(together);
    expect(pages.map((page) => /Лист \d из \d/.exec(page)?.[0])).toEqual([
      undefined,
      undefined,
      'Лист 1 из 2',
      'Лист 2 из 2',
      undefined,
    ]);

    async function typeSizes(file) {
      const pdf = await PDFDocument.load(new Uint8Array(file));
      const drawing = (page) => String(inflateSync(page.node.Contents().getContents()));
      return pdf.getPages().map((page) => drawing(page).match(/[\d.]+ Tf/g));
    }
    const alone = [];
    for (const sheet of sheets) alone.push(...(await typeSizes(await render([sheet]))));
    expect(await typeSizes(together)).toEqual(alone);
    expect(alone[1][0]).not.toBe(alone[0][0]);
  });
});

describe("a job's file", () => {
  const newJob = async () => (await world.db.insert(Job, { kind: 'export', payload: {}, queue_key: randomUUID() })).id;
  const offer = (id, file) => world.app.get(JobFiles).offer(id, file);

  test('is stored encrypted in parts, and sent whole or by ranges', async () => {
    const [id, body] = [await newJob(), Buffer.concat([Buffer.from('Иванов'), randomBytes(1_300_000)])];
    const { file_url } = (await offer(id, { name: 'a.pdf', type: 'application/pdf', body })).result;
    expect((await download(world.admin, file_url)).equals(body)).toBe(true);
    const part = await world.admin.get(`/jobs/${id}/file`).set('Range', 'bytes=524280-1048580').responseType('blob');
    expect([part.status, part.body.equals(body.subarray(524_280, 1_048_581))]).toEqual([206, true]);
    const stored = await world.db.sql(
      'SELECT sealed_bytes FROM job_file_parts JOIN job_files ON id = job_file_id WHERE job_id = $1',
      [id],
    );
    expect(stored.map(({ sealed_bytes }) => sealed_bytes.includes('Иванов'))).toEqual([false, false, false]);
  });

  test('is made no faster than it is stored', async () => {
    let added = 0;
    const zip = streamArchive('Архив', async (add) => {
      for (; added < 20; added += 1) await add(`${added}.bin`, randomBytes(300_000));
    });
    zip.body.read(0);
    await eventually(() => expect(added).toBeGreaterThan(0));
    await sleep(300);
    expect(added).toBeLessThan(4);
    const { file_url } = (await offer(await newJob(), zip)).result;
    const files = new PizZip(await download(world.admin, file_url), { checkCRC32: true }).file(/./);
    expect(files.map((file) => file.asUint8Array().length)).toEqual(Array(20).fill(300_000));
  });

  test('is not offered if it fails halfway', async () => {
    const id = await newJob();
    const zip = streamArchive('Архив', async (add) => {
      for (const name of ['a', 'b', 'c']) await add(name, randomBytes(600_000));
      throw conflict('archive_too_big', 'Слишком много.');
    });
    await expect(offer(id, zip)).rejects.toMatchObject({ code: 'archive_too_big' });
    expect(await outcome(world.admin.get(`/jobs/${id}/file`))).toBe('404 not_found');
  });
});

describe('a thread', () => {
  test("hands back a refusal as the user's error", async () => {
    await expect(readSheets(Buffer.from('%PDF-1.7'))).rejects.toMatchObject({ status: 422, code: 'not_a_spreadsheet' });
  });

  test('is stopped when its time is up', async () => {
    const reader = new ThreadPool({ maxThreads: 1, maxSeconds: 0.001 }).module('read-sheets');
    await expect(reader.warmUp()).rejects.toMatchObject({ name: 'AbortError' });
  });
});

import { IssuedDocument } from '#documents';
import { IsNull } from 'typeorm';
import { FRDO_COLUMNS } from '../src/documents/frdo/frdo-columns';
import { download, finishedJob, items, ok, outcome } from './support/http';
import { accountOf, erase } from './support/personal-data';
import { newSnils } from './support/samples';
import { sheetRows, workbook } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });
beforeAll(() => ok(world.admin.put('/settings').send({ ogrn: '1020000000008' })));

const CITIZENSHIP = 'Гражданство получателя (код страны по ОКСМ)';
const TRADE = 'Наименование профессий рабочих, должностей служащих';
const GRADE = 'Присвоенный квалификационный разряд, класс, категория (при наличии)';
const TRADE_PROGRAMME = { study_form: 'Очная', trade_programme: 'Программа переподготовки рабочих, служащих' };

const make = (section = 'po') => world.admin.post('/frdo/workbooks').send({ section });
const makeOne = async (section) => (await ok(make(section))).workbooks[0];
const accept = ({ id }) => ok(world.admin.put(`/frdo/workbooks/${id}/uploaded`));
const discard = ({ id }) => ok(world.admin.delete(`/frdo/workbooks/${id}`));
const tasksOf = (search) => items(world.admin.get('/registries/tasks').query({ search }));
const due = (query) => items(world.admin.get('/frdo/documents').query(query));

async function rowsOf({ id }) {
  const [header, ...rows] = sheetRows(await download(world.admin, `/frdo/workbooks/${id}/file`));
  return rows.map((row) => Object.fromEntries(header.map((title, place) => [title, row[place] ?? ''])));
}

let trades = 0;

async function addTrade() {
  const course = await world.addCourse({
    name: `Стропальщик ${(trades += 1)}`,
    document_kind: 'worker',
    qualification: 'Стропальщик',
    mintrud_program_ids: [],
  });
  await ok(world.admin.put(`/frdo/courses/${course.id}`).send(TRADE_PROGRAMME));
  return course;
}

/** A worker's certificate that lacks nothing. */
async function issue(card) {
  const learners = [{ birth_date: '1990-02-03', sex: 'male', ...card }];
  const training = await world.training('issued', { course: await addTrade(), learners });
  const [paper] = await due({ search: card.last_name });
  return { paper, group: training.group, learner: training.learners[0] };
}

/** Loads rows under all of ФРДО's headings for the section. */
async function moveIn(section, ...rows) {
  const header = [...FRDO_COLUMNS[section].map(({ title }) => title), 'ИНН'];
  const file = workbook([header, ...rows.map((row) => header.map((title) => row[title] ?? ''))]);
  const { job_id } = await ok(world.admin.post('/moving-in/documents').attach('file', file, 'a.xlsx'));
  return (await finishedJob(world.admin, job_id)).result;
}

const oldPaper = (number, last_name, more) => ({
  'Вид документа': 'Свидетельство о профессии рабочего, должности служащего',
  'Регистрационный номер': number,
  'Дата выдачи документа': '01.02.2029',
  'Фамилия получателя': last_name,
  'Имя получателя': 'Иван',
  'Дата рождения получателя': '03.02.1990',
  'Пол получателя': 'Муж',
  СНИЛС: newSnils(),
  ...more,
});

const stored = (number) => world.db.repo(IssuedDocument).findOneByOrFail({ number, annulled_at: IsNull() });
const duplicate = ({ id }) => ok(world.admin.post(`/documents/${id}/duplicate`).send({ reason: 'lost' }));
const annul = ({ id }) => ok(world.admin.put(`/documents/${id}/annul`).send({ reason: 'Ошибка' }));

test('a citizenship that is cleared on the card is reported as Russia', async () => {
  const { learner } = await issue({ last_name: 'Гражданов', citizenship: '860' });
  await ok(world.admin.put(`/learners/${learner.id}`).send({ citizenship: null }));
  const file = await makeOne();
  expect(await rowsOf(file)).toMatchObject([{ [CITIZENSHIP]: '643' }]);
  await accept(file);
});

describe("a register under ФРДО's headings", () => {
  const DETAILS = {
    [TRADE]: 'Машинист крана',
    [GRADE]: '5',
    'Год начала обучения': '2027',
    'Год окончания обучения': '2028',
    [CITIZENSHIP]: '051',
  };
  const ofCourse = ({ name }) => ({
    'Наименование программы профессионального обучения': name,
    ИНН: world.company.inn,
  });

  test('gives a duplicate its trade, grade, years and citizenship, with a new card or an old one', async () => {
    const course = await addTrade();
    const known = await world.addLearner(world.company, { last_name: 'Давний', first_name: 'Иван' });
    const asNumbers = {
      [GRADE]: 5,
      'Год начала обучения': 2027,
      'Год окончания обучения': '2028 г.',
      [CITIZENSHIP]: 51,
    };
    expect(
      await moveIn(
        'po',
        oldPaper('С-1', 'Новичков', { ...ofCourse(course), ...DETAILS }),
        oldPaper('С-2', 'Давний', { ...ofCourse(course), ...DETAILS, ...asNumbers, СНИЛС: known.snils }),
      ),
    ).toMatchObject({ created: 2, errors: [] });
    const papers = [await stored('С-1'), await stored('С-2')];
    expect(papers[1].learner_id).toBe(known.id);
    expect(await ok(world.admin.get(`/learners/${papers[0].learner_id}`))).toMatchObject({ citizenship: '051' });
    for (const paper of papers) await duplicate(paper);
    const file = await makeOne();
    expect(await rowsOf(file)).toMatchObject([DETAILS, DETAILS]);
    await accept(file);
  });

  test('names a wrong year or country', async () => {
    const mistakes = [
      { 'Год начала обучения': '27' },
      { 'Год окончания обучения': '2030' },
      { 'Год начала обучения': '2029', 'Год окончания обучения': '2028' },
      { [CITIZENSHIP]: '999' },
    ];
    const rows = mistakes.map((cells, place) =>
      oldPaper(`О-${place}`, 'Ошибкин', { ...ofCourse({ name: 'Курс' }), ...cells }),
    );
    const { errors } = await moveIn('po', ...rows);
    expect(errors.map(({ row, column, message }) => `${row} ${column}: ${message}`)).toEqual([
      '2 Год начала обучения: Нужен год из четырёх цифр, не раньше 1950.',
      '3 Год окончания обучения: Год обучения не может быть позже выдачи документа.',
      '4 Год окончания обучения: Обучение кончается раньше, чем началось.',
      `5 ${CITIZENSHIP}: Нужно название страны или её код по ОКСМ.`,
    ]);
  });

  test('replaces an annulled record whose grade alone was wrong', async () => {
    const row = oldPaper('С-3', 'Разрядов', { ...ofCourse({ name: 'Курс' }), ...DETAILS });
    await moveIn('po', row);
    await annul(await stored('С-3'));
    expect(await moveIn('po', row)).toMatchObject({ created: 0, unchanged: 1 });
    expect(await moveIn('po', { ...row, [GRADE]: '6' })).toMatchObject({ created: 1 });
    expect((await stored('С-3')).content.people[0].fields).toMatchObject([{ value: '6' }]);
  });
});

describe('a workbook that ФРДО has not answered', () => {
  const correct = ({ group, learner }, changes) =>
    ok(world.admin.put(`/courseresults/certificates/${group.id}/${learner.id}`).send(changes));
  const statusesIn = async (file) =>
    (await rowsOf(file)).map((row) => [row['Статус документа'], row['Регистрационный N (оригинала)']]);

  test('holds a corrected paper back; once discarded, it leaves an original and no task', async () => {
    const issued = await issue({ last_name: 'Отказов' });
    const refused = await makeOne();
    await ok(world.admin.put(`/documents/${issued.paper.id}/blank`).send({ blank_number: '0701' }));
    await correct(issued, { first_name: 'Павел' });
    await correct(issued, { first_name: 'Савва' });
    expect(await tasksOf('Отказов')).toHaveLength(3);
    expect(await due()).toMatchObject([{ missing: [{ where: 'earlier_workbook' }] }]);
    expect((await make()).body.message).toContain(`ответ ФРДО на файл ${refused.name} с прежним документом`);

    await discard(refused);
    expect(await tasksOf('Отказов')).toEqual([]);
    const file = await makeOne();
    expect(await statusesIn(file)).toEqual([['Оригинал', '']]);
    await accept(file);
    await ok(erase(world, await accountOf(world, issued.learner)));
  });

  test('holds a duplicate back until it is accepted', async () => {
    const { paper } = await issue({ last_name: 'Терпеливов' });
    const first = await makeOne();
    await duplicate(paper);
    expect(await outcome(make())).toBe('409 data_missing');
    await accept(first);
    const second = await makeOne();
    expect(await statusesIn(second)).toEqual([['Дубликат', paper.number]]);
    await accept(second);
  });

  test('once discarded, leaves the tasks about what ФРДО did take', async () => {
    const issued = await issue({ last_name: 'Принятов' });
    const { number } = issued.paper;
    await accept(await makeOne());
    await duplicate(issued.paper);
    const withDuplicate = await makeOne();
    await correct(issued, { first_name: 'Павел' });
    expect(await tasksOf('Принятов')).toMatchObject([{ reference: expect.stringContaining('дубликат') }]);
    await discard(withDuplicate);
    const withSuccessor = await makeOne();
    await correct(issued, { first_name: 'Савва' });
    await discard(withSuccessor);

    const task = {
      reference: `Документ № ${number} от 11.03.2030 аннулирован`,
      changes: expect.arrayContaining([expect.objectContaining({ label: 'Регистрационный номер', before: number })]),
    };
    expect(await tasksOf('Принятов')).toMatchObject([task, task]);
    const file = await makeOne();
    expect(await statusesIn(file)).toEqual([['Дубликат', number]]);
    await accept(file);
  });

  test("once discarded, leaves no task about an annulled import's duplicate", async () => {
    const { name } = await addTrade();
    await moveIn('po', oldPaper('С-4', 'Снятов', { 'Наименование программы профессионального обучения': name }));
    const paper = await stored('С-4');
    await duplicate(paper);
    const file = await makeOne();
    await annul(paper);
    expect(await tasksOf('Снятов')).toHaveLength(1);
    await discard(file);
    expect(await tasksOf('Снятов')).toEqual([]);
  });
});

describe('a duplicate whose data has nowhere to be entered', () => {
  const files = () => items(world.admin.get('/frdo/workbooks'));

  test('with no course, it is completed in a workbook of its own, and is then owed no more', async () => {
    const company = await world.addCompany();
    await moveIn(
      'po',
      oldPaper('С-5', 'Бескурсов', {
        'Наименование программы профессионального обучения': 'Забытая',
        [GRADE]: '9',
        'Пол получателя': '',
        ИНН: company.inn,
      }),
    );
    const paper = await stored('С-5');
    await duplicate(paper);
    const learner = await ok(world.admin.get(`/learners/${paper.learner_id}`));
    expect((await make()).body.message).toContain('Бескурсов Иван (пол).');
    await ok(world.admin.put(`/learners/${learner.id}`).send({ sex: 'male' }));
    await issue({ last_name: 'Полнов' });

    const [unfinished, complete] = (await ok(make())).workbooks;
    const to_fill_in = [
      'форма обучения',
      'вид программы',
      'источник финансирования',
      'срок обучения',
      'профессия',
      'разряд из списка ФРДО',
    ];
    expect([unfinished, complete]).toMatchObject([{ to_fill_in }, { rows_count: 1, to_fill_in: [] }]);
    expect((await files()).slice(0, 2)).toEqual([complete, unfinished]);
    expect(await rowsOf(unfinished)).toMatchObject([
      { 'Фамилия получателя': 'Бескурсов', 'Форма обучения': '', 'Срок обучения, часов': '', [TRADE]: '', [GRADE]: '' },
    ]);
    const account = await accountOf(world, learner);
    expect(await outcome(erase(world, account))).toBe('409 owed_to_frdo');
    expect(await outcome(world.admin.delete(`/companies/${company.id}`))).toBe('409 company_has_unreported');

    for (const file of [unfinished, complete]) await accept(file);
    expect(await due()).toEqual([]);
    expect((await files())[1].to_fill_in).toEqual([]);
    await ok(erase(world, account));
    // Its papers in force still keep the company, but ФРДО no longer does.
    expect(await outcome(world.admin.delete(`/companies/${company.id}`))).toBe('409 company_has_documents');
  });

  test('with no card, it waits for what the course can give, and guesses nothing', async () => {
    const course = await world.addCourse({
      name: 'Сметное дело',
      document_kind: 'qualification',
      mintrud_program_ids: [],
    });
    await moveIn(
      'dpo',
      oldPaper('У-1', 'Частников', {
        'Вид документа': 'Удостоверение о повышении квалификации',
        'Наименование дополнительной профессиональной программы': course.name,
        'Год начала обучения (для документа о квалификации)': '2028',
        'Пол получателя': '',
      }),
    );
    await duplicate(await stored('У-1'));
    expect((await make('dpo')).body.message).toContain('Частников Иван (форма обучения).');
    await ok(world.admin.put(`/frdo/courses/${course.id}`).send({ study_form: 'Заочная' }));
    const file = await makeOne('dpo');
    expect(file.to_fill_in).toEqual(['пол', 'уровень образования', 'данные диплома о ВО или СПО']);
    expect(await rowsOf(file)).toMatchObject([
      {
        'Пол получателя': '',
        'Уровень образования ВО/СПО': '',
        'Форма обучения': 'Заочная',
        'Год начала обучения (для документа о квалификации)': '2028',
        'Год окончания обучения (для документа о квалификации)': '2029',
      },
    ]);
    await accept(file);
    expect(await due()).toEqual([]);
  });
});

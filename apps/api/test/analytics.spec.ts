import { MEASURES } from '@dopusk/ru';
import { Analytics1798228700000 } from '../src/migrations/1798228700000-analytics';
import { download, items, ok, outcome } from './support/http';
import { allSheets } from './support/spreadsheets';
import { playHistory } from './support/trading-history';
import { useWorld } from './support/world';

const world = useWorld();
let history;
beforeAll(async () => (history = await playHistory(world)), 240_000);

const SELLING = { from: '2030-02-01', to: '2030-03-31', step: 'month' };
const TEACHING = { from: '2027-03-01', to: '2027-04-30', step: 'month' };
const POSTING = { from: '2027-04-01', to: '2027-05-23' };
const DISPATCH = '/analytics/training_to_tracking/median_by_week';

const get = (path, query, user = world.admin) => ok(user.get(path).query(query));

/** By measure: the whole period, then each step. */
const figures = async (...request) =>
  Object.fromEntries(
    (await get(...request)).figures.map(({ measure, current }) => [
      measure,
      [current.value, ...current.points.map(({ value }) => value)],
    ]),
  );

const table = async (...request) =>
  (await get(...request)).items.map(({ name, values }) => [name, ...Object.values(values)]);

describe('sales', () => {
  test("by month of the centre's time zone, with paid against invoiced", async () => {
    expect(await figures('/stats/dashboard', SELLING)).toEqual({
      // February: 5 000 less a discount of 100,01, and 6 000 halved later. March: 1 000, a tariff of 5 000, 3 000, 4 000, 3 000.
      sales: [23_899_99, 7899_99, 16_000_00],
      bids: [7, 2, 5],
      // The halved bid's invoice was replaced in March.
      invoiced: [23_899_99, 4899_99, 19_000_00],
      // February: 2 000 for January's bid, and 3 000. March: 6 000 less 2 000 refunded, and 5 000; not the transfer, nor the undone one.
      paid: [14_000_00, 5000_00, 9000_00],
      owed: [11_899_99, 1899_99, 10_000_00],
      trained: [0, 0, 0],
    });
  });

  test('another time zone moves the borders', async () => {
    const salesIn = async (time_zone) => {
      await ok(world.admin.put('/settings').send({ time_zone }));
      return (await figures('/stats/dashboard', SELLING)).sales;
    };
    try {
      expect(await salesIn('Asia/Novosibirsk')).toEqual([25_899_99, 6899_99, 19_000_00]);
      expect(await salesIn('Europe/Kaliningrad')).toEqual([19_000_00, 3000_00, 16_000_00]);
    } finally {
      await salesIn('Europe/Moscow');
    }
  });

  test('compared with the period before, with a year earlier, or not at all', async () => {
    const compared = async (query) => {
      const { previous_period, figures } = await get('/stats/dashboard', query);
      return [previous_period, figures[0].previous?.value];
    };
    expect(await compared(SELLING)).toEqual([{ from: '2029-12-01', to: '2030-01-31' }, 2000_00]);
    expect(await compared({ from: '2030-03-01' })).toEqual([{ from: '2030-02-01', to: '2030-02-11' }, 4899_99]);
    expect(await compared({ from: '2029-06-01', to: '2029-06-30', compare: 'year' })).toEqual([
      { from: '2028-06-01', to: '2028-06-30' },
      6500_00,
    ]);
    expect(await compared({ compare: 'none' })).toEqual([null, undefined]);
    expect(await get('/stats/dashboard')).toMatchObject({
      period: { from: '2029-04-01', to: '2030-03-11' },
      step: 'month',
    });
  });

  const ROMASHKA = [12_899_99, 3, 12_899_99, 8000_00, 4899_99];
  const VASILEK = [4000_00, 2, 4000_00, 6000_00, 0];
  const NOBODYS = [4000_00, 1, 4000_00, 0, 4000_00];
  const MENTORS = [3000_00, 1, 3000_00, 0, 3000_00];

  test.each([
    [
      'by-company',
      [
        ['ООО «Ромашка»', ...ROMASHKA],
        ['АО «Василёк»', ...VASILEK],
        ['ООО «Ничья»', ...NOBODYS],
        ['=Личная', ...MENTORS],
      ],
    ],
    [
      'commercials',
      [
        ['Соколова', ...ROMASHKA],
        ['Без менеджера', ...NOBODYS],
        ['Тарасов', ...VASILEK],
        ['Громова', ...MENTORS],
      ],
    ],
    [
      'mentors',
      [
        ['Громова', 15_899_99, 4, 15_899_99, 8000_00, 7899_99],
        ['Без наставника', ...NOBODYS],
        ['Юдин', ...VASILEK],
      ],
    ],
    // A bid counts once under a tag that it shares with its company.
    [
      'tags',
      [
        ['Стройка', ...ROMASHKA],
        ['Без метки', 11_000_00, 4, 11_000_00, 6000_00, 7000_00],
        ['Акция', 4899_99, 1, 4899_99, 3000_00, 1899_99],
      ],
    ],
    // The discount falls 40,00 on А and 60,01 on Б; two places of А came from the tariff.
    [
      'courses',
      [
        ['Курс Б', 11_939_99, 4, 4],
        ['Курс А', 6960_00, 4, 9],
        ['Тарифы', 5000_00, 1, 0],
      ],
    ],
  ])('/stats/%s', async (path, expected) => expect(await table(`/stats/${path}`, SELLING)).toEqual(expected));

  test("a course's share of a bid is what its bill says", async () => {
    const { rows } = await get(`/bids/${history.discounted}/billing`);
    const shares = await table('/stats/courses', {
      from: '2030-02-01',
      to: '2030-02-01',
      compare: 'none',
      order_by: 'name',
    });
    expect(shares.map(([, sales]) => sales)).toEqual(rows.map(({ amount }) => amount));
  });

  test('a customer who stopped buying stays in the table', async () => {
    const day = { from: '2030-02-02', to: '2030-02-03' };
    expect((await get('/stats/by-company', day)).items).toMatchObject([
      { name: 'АО «Василёк»', values: { sales: 0 }, previous: 2000_00 },
      { name: 'ООО «Ромашка»', values: { sales: 0 }, previous: 4899_99 },
    ]);
  });

  test('tables are searched, ordered and paged', async () => {
    const names = async (query) => (await table('/stats/by-company', { ...SELLING, ...query })).map(([name]) => name);
    expect(await names({ search: 'василек' })).toEqual(['АО «Василёк»']);
    expect(await names({ order_by: '-owed', per_page: 2, page: 2 })).toEqual(['=Личная', 'АО «Василёк»']);
  });
});

describe('training', () => {
  test('results by month, and by course', async () => {
    expect(await figures('/stats/training', TEACHING)).toEqual({
      trained: [5, 1, 4],
      checked: [6, 1, 5],
      pass_rate: [83.3, 100, 80],
      first_try_rate: [66.7, 100, 60],
    });
    expect(await table('/stats/pass-rates', TEACHING)).toEqual([
      ['Курс Б', 100, 100, 3, 3],
      ['Курс А', 66.7, 33.3, 3, 2],
    ]);
    const april = await get('/stats/pass-rates', { ...TEACHING, from: '2027-04-01' });
    expect(april.items.map(({ values, previous }) => [values.pass_rate, previous])).toEqual([
      [100, null],
      [50, 100],
    ]);
    expect(await figures('/stats/training', SELLING)).toMatchObject({
      pass_rate: [null, null, null],
      checked: [0, 0, 0],
    });
  });

  // Six attempts got the first 4, 2, 3, 0, 1 and 2 questions right. Курс Б has too few answers.
  const HARDEST = [
    ['Вопрос 4', 83.3, 6],
    ['Вопрос 3', 66.7, 6],
    ['Вопрос 2', 33.3, 6],
    ['Вопрос 1', 16.7, 6],
  ];

  test('the hardest questions', async () => {
    expect(await table('/stats/questions', TEACHING)).toEqual(HARDEST);
    // March's one attempt is too few to compare with.
    const april = await get('/stats/questions', { ...TEACHING, from: '2027-04-01' });
    expect(april.items[0]).toMatchObject({ name: 'Вопрос 4', values: { error_rate: 100, answers: 5 }, previous: null });
  });

  test('an upgrade finds the same mistakes in older attempts', async () => {
    await world.db.sql(`UPDATE attempts SET asked_bank_ids = '{}', missed_bank_ids = '{}'`);
    expect(await table('/stats/questions', TEACHING)).toEqual([]);
    await world.db.sql(new Analytics1798228700000().statements.find((sql) => sql.startsWith('UPDATE')));
    expect(await table('/stats/questions', TEACHING)).toEqual(HARDEST);
  });

  test('renewals ahead skip the renewed, the ordered, the dismissed and duplicates', async () => {
    const rest = Array(9).fill(0);
    expect(await figures('/stats/renewals-ahead')).toEqual({
      renewals: [3, 1, 1, 1, ...rest],
      // April's is at the company's own price.
      renewal_amount: [6500_00, 1000_00, 2500_00, 3000_00, ...rest],
    });
  });

  test('median days to dispatch, by week from Monday', async () => {
    // Monday 00:10 after 3 days, Sunday 23:50 after 2, and in May after 10. Earlier and later parcels do not count.
    expect(await figures(DISPATCH, POSTING)).toEqual({
      dispatch_days: [3, null, 2.5, null, null, null, null, null, 10],
      dispatched: [3, 0, 2, 0, 0, 0, 0, 0, 1],
    });
    expect((await figures(DISPATCH, { from: '2028-06-05', to: '2028-06-11' })).dispatch_days).toEqual([0, 0]);
  });
});

const TRENDS = [
  ['/stats/dashboard', SELLING],
  ['/stats/training', TEACHING],
  ['/stats/renewals-ahead', {}],
  [DISPATCH, POSTING],
];
const TABLES = [
  ...['commercials', 'mentors', 'courses', 'by-company', 'tags'].map((name) => [`/stats/${name}`, SELLING]),
  ...['pass-rates', 'questions'].map((name) => [`/stats/${name}`, TEACHING]),
];

describe('the rows behind a number', () => {
  function addUp(measure, values) {
    const { unit } = MEASURES[measure];
    const sum = values.reduce((total, value) => total + value, 0);
    if (unit === 'money' || unit === 'count') return sum;
    if (values.length === 0) return null;
    if (unit === 'percent') return Math.round((1000 * sum) / values.length) / 10;
    const sorted = [...values].sort((a, b) => a - b);
    return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
  }

  test.each(['admin', 'mentor'])('add up to every number that the %s sees', async (who) => {
    const numbers = [];
    for (const [path, query] of TRENDS) {
      const { period, figures } = await get(path, query, world[who]);
      for (const { measure, current } of figures)
        for (const { value, ...range } of [{ ...period, value: current.value }, ...current.points.slice(0, 3)])
          numbers.push([{ measure, ...range }, value]);
    }
    for (const [path, query] of TABLES) {
      const { period, by, items } = await get(path, query, world[who]);
      for (const { key, values } of items)
        for (const [measure, value] of Object.entries(values))
          numbers.push([{ measure, ...period, by, key: key ?? undefined }, value]);
    }
    expect(new Set(numbers.map(([{ measure }]) => measure)).size).toBe(Object.keys(MEASURES).length);
    for (const [query, value] of numbers) {
      const rows = await get('/stats/rows', query, world[who]);
      const added = addUp(
        query.measure,
        rows.items.map((row) => row.value),
      );
      expect([query, added, rows.value]).toEqual([query, value, value]);
    }
  });

  test('say what they are, and a page keeps the whole sum', async () => {
    const query = { ...SELLING, measure: 'paid', by: 'company', key: world.otherCompany.id, per_page: 1 };
    expect(await get('/stats/rows', query)).toMatchObject({
      items: [{ day: '2030-03-04', title: 'Возврат', company_name: 'АО «Василёк»', value: -2000_00 }],
      total: 3,
      value: 6000_00,
      subject: 'АО «Василёк»',
    });
  });
});

describe('scope', () => {
  const totals = async (user, filters) => {
    const found = [];
    for (const [path, query] of TRENDS)
      found.push((await get(path, { ...query, ...filters }, user)).figures[0].current.value);
    return found;
  };

  // Sales, people trained, renewals, days to dispatch.
  test.each([
    ['komdir', [23_899_99, 5, 3, 3]],
    ['mentor', [19_899_99, 2, 2, 6.5]],
    ['otherMentor', [8000_00, 3, 1, 2]],
  ])('of %s', async (who, expected) => expect(await totals(world[who])).toEqual(expected));

  test("a mentor's tables hold their team and companies with no manager", async () => {
    const seen = [];
    for (const [path, query] of TABLES)
      seen.push((await table(path, query, world.otherMentor)).map(([name, lead]) => `${name} ${lead}`));
    expect(seen).toEqual([
      ['Без менеджера 400000', 'Тарасов 400000'],
      ['Без наставника 400000', 'Юдин 400000'],
      ['Курс А 500000', 'Курс Б 300000'],
      ['АО «Василёк» 400000', 'ООО «Ничья» 400000'],
      ['Без метки 800000'],
      ['Курс Б 100'],
      [],
    ]);
  });

  test('filters narrow it, and never widen it', async () => {
    const { komdir, otherMentor, company, manager, mentor } = world;
    const filters = [
      { company_id: company.id },
      { manager_id: manager.me.manager_id },
      { mentor_id: mentor.me.manager_id },
    ];
    for (const [index, sales] of [12_899_99, 12_899_99, 15_899_99].entries()) {
      expect(await totals(komdir, filters[index])).toEqual([sales, 2, 2, 6.5]);
      expect(await totals(otherMentor, filters[index])).toEqual([0, 0, 0, null]);
    }
    const foreign = { ...SELLING, measure: 'sales', by: 'company', key: company.id };
    expect(await get('/stats/rows', foreign, otherMentor)).toMatchObject({ items: [], value: 0, subject: null });
    for (const who of ['manager', 'client'])
      expect(await outcome(world[who].get('/stats/dashboard'))).toBe('403 forbidden');
  });

  test('the sample company, shown to clients, is in no figure and no search', async () => {
    const sample = await get('/demo-company', {}, world.client);
    expect(sample.is_shown).toBe(true);
    const ever = { from: '2021-01-01' };
    expect((await table('/stats/by-company', ever)).map(([name]) => name)).not.toContain(sample.name);
    expect((await figures('/stats/training', ever)).trained[0]).toBe(7);
    expect(await items(world.admin.get('/search').query({ search: sample.employees[0].name }))).toEqual([]);
  });
});

test.each([
  ['/stats/dashboard?from=2030-03-02&to=2030-03-01', 'period_reversed'],
  ['/stats/dashboard?from=2010-01-01', 'period_too_long'],
  ['/stats/dashboard?from=2027-01-01&step=day', 'too_many_points'],
  ['/stats/courses?order_by=paid', 'no_such_column'],
  ['/stats/rows?measure=paid&by=course&key=1', 'no_such_split'],
  ['/stats/rows?measure=error_rate', 'no_such_split'],
  ['/stats/rows?measure=sales&key=1', 'split_needed'],
  ['/stats/rows?measure=sales&by=manager&key=99999999999', 'bad_key'],
  ['/bids/period_report/2030-03-02/2030-03-01?company_id=1', 'period_reversed'],
])('%s is refused', async (path, code) => expect(await outcome(world.admin.get(path))).toBe(`422 ${code}`));

describe('spreadsheets', () => {
  const sheets = async (user, path, query) => allSheets(await download(user, `${path}?${new URLSearchParams(query)}`));

  test("a screen's workbook has its charts and tables, within the viewer's scope", async () => {
    const book = await sheets(world.mentor, '/stats/export', { ...SELLING, report: 'dashboard' });
    expect(Object.keys(book).join()).toBe('Динамика,Менеджеры,Наставники,Курсы,Компании,Метки,Продления,Определения');
    expect(book.Динамика[3]).toEqual([
      '01.02.2030',
      '31.03.2030',
      '19,899.99',
      '5',
      '19,899.99',
      '8,000.00',
      '11,899.99',
      '0',
      'За период',
    ]);
    expect(book.Компании.map(([name]) => name)).toEqual(['Компания', 'ООО «Ромашка»', 'ООО «Ничья»', '=Личная']);
    expect(book.Определения).toContainEqual(['Получено', MEASURES.paid.definition]);

    const training = await sheets(world.admin, '/stats/export', { ...TEACHING, report: 'analytics' });
    expect(training['Трудные вопросы'][1]).toEqual(['Вопрос 4', expect.stringContaining('Курс А'), '83.3', '6']);
    expect(training['Отправка документов']).toContainEqual(['05.04.2027', '11.04.2027', '2.5', '2']);
  });

  test('so have the rows behind a number', async () => {
    const { Получено } = await sheets(world.otherMentor, '/stats/rows/export', { ...SELLING, measure: 'paid' });
    expect(Получено.map((row) => row.at(-1))).toEqual(['Получено, ₽', '-2,000.00', '6,000.00', '2,000.00']);
  });

  test("a company's report lists its people, briefings and money", async () => {
    const { id: company_id } = world.company;
    const spring = await sheets(world.manager, '/bids/period_report/2027-04-01/2027-04-30', { company_id });
    expect(spring.Обучение.slice(1).map((row) => [row[0], row[6], row[8], row[10]])).toEqual([
      ['Борисов Пётр Ильич', 'Сдано', '75', expect.stringMatching(/\.2030$/)],
      ['Волков Пётр Ильич', 'Не сдано', '25', undefined],
      ['Гусев Пётр Ильич', 'Нет результата', '50', undefined],
    ]);
    expect(spring.Инструктажи.slice(1).map((row) => [row[0], ...row.slice(-2)])).toEqual([
      ['Антонов Пётр Ильич', 'Работа в цехе', '01.04.2027'],
    ]);

    const february = await sheets(world.manager, '/bids/period_report/2030-02-01/2030-02-28', { company_id });
    expect(Object.fromEntries(february.Сводка)).toMatchObject({
      Компания: 'ООО «Ромашка»',
      'Продажи, ₽': '4899.99',
      'Получено, ₽': '3000',
      'Не оплачено, ₽': '1899.99',
    });
    const lastCells = (name) => february[name].slice(1).map((row) => row.at(-1));
    expect(['Заявки', 'Счета', 'Платежи'].map(lastCells)).toEqual([['4,899.99'], ['4,899.99'], ['3,000.00']]);
    expect(february['Истекает за 3 месяца'].slice(1).map((row) => row[2])).toEqual(['Курс А', 'Курс Б']);
    expect(JSON.stringify(february)).not.toMatch(/Василёк|Акция/);
    expect(
      await figures(`/companies/${company_id}/period_report`, { from: '2027-04-01', to: '2027-04-30' }, world.manager),
    ).toMatchObject({
      trained: expect.arrayContaining([1]),
      pass_rate: expect.arrayContaining([50]),
    });
  });
});

describe('search', () => {
  const hits = (search, user = world.manager) => items(user.get('/search').query({ search }));
  const titles = async (...request) => (await hits(...request)).map(({ title }) => title);
  let person;

  beforeAll(async () => {
    person = await world.addLearner(world.company, {
      last_name: 'Семёнов-Тян',
      first_name: 'Ян',
      snils: '112-233-445 95',
    });
    await world.addLearner(world.company, { last_name: 'Ильичёв', first_name: 'Ли', middle_name: null });
  });

  test.each([
    'семенов',
    'ТЯН',
    'Ян Семёнов',
    'Семенов-Тян Я.И.',
    'ctvtyjd',
    '112-233-445 95',
    '11223344595',
    'СНИЛС 112 233',
  ])('«%s» finds the person', async (text) => {
    expect(await hits(text)).toMatchObject([
      { kind: 'person', title: 'Семёнов-Тян Ян Ильич', link: `/learners/${world.company.id}/edit/${person.id}` },
    ]);
  });

  test('a surname comes before a patronymic, and a name of two letters is found', async () => {
    const found = await titles('ильич');
    expect([found[0], found.length]).toEqual(['Ильичёв Ли', 6]);
    expect(await titles('ли')).toEqual(['Ильичёв Ли']);
  });

  test('a company by name or ИНН', async () => {
    for (const text of ['ромаш', 'ооо "Ромашка"', `ИНН ${world.company.inn}`, world.company.inn])
      expect(await hits(text)).toMatchObject([{ kind: 'company', link: `/company/${world.company.id}/employees` }]);
  });

  test('a bid, an invoice and a document by number', async () => {
    const { discounted, certificate } = history;
    const link = `/bid/${discounted}`;
    expect(await hits(`заявка №${discounted}`)).toMatchObject([{ title: `Заявка № ${discounted}`, link }]);
    expect(await titles(String(discounted))).toContain(`Заявка № ${discounted}`);
    expect(await hits('Счёт № 002')).toMatchObject([
      { title: 'Счёт № 2 от 01.02.2030', note: expect.stringContaining('аннулирован'), link },
    ]);
    expect(await titles('счет 2', world.admin)).toHaveLength(3);
    const [whole] = await hits(`удостоверение ${certificate.number.toLowerCase()}`);
    expect(whole).toMatchObject({ id: certificate.id, note: expect.stringContaining('Антонов') });
    expect(await items(world.manager.get(whole.link))).toContainEqual(expect.objectContaining({ id: certificate.id }));
    expect((await hits(certificate.number.slice(1))).map(({ id }) => id)).toContain(certificate.id);
  });

  test.each(['otherManager', 'otherMentor'])("%s finds nothing of another team's", async (who) => {
    const { discounted, certificate } = history;
    for (const text of [
      'Ромашка',
      world.company.inn,
      'Семёнов',
      '11223344595',
      `заявка ${discounted}`,
      certificate.number,
    ])
      expect([text, await hits(text, world[who])]).toEqual([text, []]);
    expect(JSON.stringify(await hits('счёт 2', world[who]))).not.toContain('Ромашка');
    expect(await titles('василек', world[who])).toEqual(['АО «Василёк»']);
  });

  test.each(['', '%', '___', '1%%', "О'Нил\\", '9'.repeat(40), ':text'])('«%s» is only text', async (text) => {
    expect(await hits(text)).toEqual([]);
  });
});

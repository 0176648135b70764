import { loadDemoOnce } from '../src/demo/load-demo';
import { operationsOf } from './support/operations';
import { statementsOf } from './support/statement-count';
import { startApp } from './support/test-app';

let api, demo;
beforeAll(async () => {
  api = await startApp({ isDemo: true });
  await loadDemoOnce(api.app);
  demo = (await api.visitor().get('/demo').expect(200)).body;
});
afterAll(() => api.close());

const signIn = (name) => api.signIn(name, demo.accounts.find(({ login }) => login === name).password);

/** Which of the demo's samples fills a path's parameter, by what stands before it. */
const SAMPLES = [
  [/(?<=(companies|company|company_id|transactions|paginated)\/)\{\w+\}/, 'company_id'],
  [/(?<=learners\/)\{\w+\}/, 'learner_id'],
  [/(?<=edu-groups\/)\{\w+\}/, 'edu_group_id'],
  [/(?<=flows\/)\{\w+\}/, 'flow_id'],
  [/(?<=bids\/)\{\w+\}/, 'bid_id'],
  [/(?<=courses\/)\{\w+\}/, 'course_id'],
  [/(?<=briefings\/)\{\w+\}/, 'briefing_id'],
  [/(?<=commissions\/)\{\w+\}/, 'commission_id'],
];

const listsOf = (role) =>
  operationsOf(api.app)
    .filter(({ method, access }) => method === 'get' && access.includes(role))
    .filter(({ parameters }) => parameters.some(({ name }) => name === 'per_page'))
    .filter(({ parameters }) => !parameters.some((parameter) => parameter.in === 'query' && parameter.required))
    .map(({ path }) => SAMPLES.reduce((filled, [hole, name]) => filled.replace(hole, demo.samples[name] ?? '$&'), path))
    .filter((path) => !path.includes('{'));

/** The count is left out, since only a full page needs one. */
async function read(user, path, query) {
  let body;
  const statements = await statementsOf(async () => ({ body } = await user.get(path).query(query)));
  return { ...body, statements: statements.filter((text) => !/^SELECT count\([^)]*\) AS "total"/.test(text)).length };
}

test.each([
  ['admin', 40],
  ['client', 20],
])(
  'every list of the %s takes as many statements for all its rows as for one, and its pages agree',
  async (role, fewestLists) => {
    const user = await signIn(role);
    const [growing, tried] = [[], []];
    for (const path of listsOf(role)) {
      // This first read also brings stored standings up to date, which is no part of a list's own cost.
      if (!((await read(user, path, { per_page: 200 })).items?.length > 1)) continue;
      const whole = await read(user, path, { per_page: 200 });
      tried.push(path);
      const second = await read(user, path, { per_page: 1, page: 2 });
      expect([path, second.total, second.items]).toEqual([path, whole.total, [whole.items[1]]]);
      // A row may need no statement where another needs one, so the whole is held to the dearest single row.
      let dearest = second.statements;
      for (let page = 1; page <= whole.items.length && dearest < whole.statements; page++) {
        dearest = Math.max(dearest, (await read(user, path, { per_page: 1, page })).statements);
      }
      if (whole.statements > dearest) growing.push(`${path}: ${dearest} for one row, ${whole.statements} for all`);
    }
    expect(growing).toEqual([]);
    expect(tried.length).toBeGreaterThanOrEqual(fewestLists);
  },
  240_000,
);

describe('search', () => {
  let admin;
  beforeAll(async () => (admin = await signIn('admin')));
  const idsOf = async (path, query) => {
    const { body } = await admin
      .get(path)
      .query({ ...query, per_page: 200 })
      .expect(200);
    return body.items.map(({ id }) => id);
  };

  test('a page past the end still has the total', async () => {
    const { total } = await read(admin, '/bids', {});
    expect(await read(admin, '/bids', { page: 50 })).toMatchObject({ items: [], total });
  });

  test.each([
    ['admin', '/learners'],
    ['admin', '/users'],
    ['manager', '/users'],
  ])("the %s's %s keeps its order and total on every page", async (login, path) => {
    const user = await signIn(login);
    const everyone = (await read(user, path, { per_page: 200 })).items;
    const { items, total } = await read(user, path, { search: 'ович', per_page: 200 });
    expect(total).toBe(items.length);
    expect(total).toBeGreaterThan(4);
    expect(items).toEqual(everyone.filter((row) => /ович/.test(row.name ?? row.last_name + row.middle_name)));
    for (const page of [1, 2, 200]) {
      expect(await read(user, path, { search: 'ович', per_page: 2, page })).toMatchObject({
        total,
        items: items.slice(2 * page - 2, 2 * page),
      });
    }
    expect(await read(user, path, { search: 'несуществующее' })).toMatchObject({ total: 0, items: [] });
  });

  test('the words of one search may come from a registry record, its person, protocol and company', async () => {
    const [record] = (await read(admin, '/mintrud/records', { status: 'registered' })).items;
    const { body: company } = await admin.get(`/companies/${record.company_id}`).expect(200);
    const words = [record.learner_name, record.snils, record.protocol_number, company.name, record.registry_number];
    expect(await idsOf('/mintrud/records', { search: words.join(' ').toUpperCase() })).toEqual([record.id]);
    expect(await idsOf('/mintrud/records', { search: `${record.learner_name} несуществующее` })).toEqual([]);
  });

  test('a changed card is found by its new words only', async () => {
    const id = demo.samples.learner_id;
    for (const position of ['Трубочист', 'Фонарщик-учётчик'])
      await admin.put(`/learners/${id}`).send({ position }).expect(200);
    expect(await idsOf('/learners', { search: 'УЧЕТЧИК фонар' })).toEqual([id]);
    expect(await idsOf('/learners', { search: 'трубочист' })).toEqual([]);
  });
});

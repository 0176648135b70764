import { Company } from '#people';
import { Vault } from '#platform';
import { COMPANY_SORTS } from '@dopusk/roles';
import { download, items, ok, outcome } from './support/http';
import { CENTRE, newEmail, newInn } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const names = async (user, query, path = '/companies') =>
  (await items(user.get(path).query(query))).map(({ name }) => name);

describe('the company list', () => {
  let manager, busy, idle, training;
  beforeAll(async () => {
    manager = await world.addStaff('manager', { name: 'Ёлкина Анна Ивановна', parent_id: world.mentor.me.manager_id });
    const course = await world.addCourse({ name: 'Работы на высоте', cipher: 'ВЫС-1' });
    world.travelTo('2030-03-01');
    idle = await world.addCompany({ name: 'Алмаз', tags: ['Стройка'] }, manager);
    world.travelTo('2030-03-02');
    const details = { name: 'Берёза', legal_address: 'Тверь', tags: ['VIP', 'Стройка', 'vip'] };
    busy = await world.addCompany({ ...details, free_education: true, prices_are_available: false }, manager);
    const client = { name: 'Крылова', email: 'krylova@bereza.test', phone: '+7 900 555-44-33' };
    await world.as(await ok(manager.post(`/companies/${busy.id}/clients`).send(client)));
    training = await world.training('paid', { company: busy, course, learners: 2 });
    await world.training('draft', { company: busy });
  });

  test('has every column, 40 rows a page', async () => {
    const page = await ok(manager.get('/companies'));
    expect(page).toMatchObject({ total: 2, per_page: 40 });
    expect(page.items[1]).toMatchObject({
      name: 'Берёза',
      tags: ['VIP', 'Стройка'],
      prices_are_available: false,
      free_education: true,
      bids_count: 1,
      learners_count: 3,
      planned_educations_count: 1,
      free_educations_count: 0,
      briefings_count: 0,
      polls_count: 0,
      date_created_last_bid: expect.stringMatching(/^2030-03-02/),
      client_last_access: expect.stringMatching(/^2030-03-02/),
      date_created: expect.stringMatching(/^2030-03-02/),
      manager_name: 'Ёлкина Анна Ивановна',
      company_legal_address: 'Тверь',
    });
  });

  test.each(COMPANY_SORTS)('sorts by %s, with unknown values last', async (field) => {
    const values = async (order_by) =>
      (await items(manager.get('/companies').query({ order_by }))).map((row) => row[field]);
    const [rising, falling] = [await values(field), await values(`-${field}`)];
    if (rising.includes(null)) expect([rising[1], falling[1]]).toEqual([null, null]);
    else expect([rising[0] <= rising[1], falling]).toEqual([true, rising.toReversed()]);
  });

  test.each([
    [{ name: 'БЕРЕЗ' }, ['Берёза']],
    [{ name: '%' }, []],
    [{ course_name: 'высоте' }, ['Берёза']],
    [{ name: 'берёза', course_name: 'высоте', cipher: 'выс-1' }, ['Берёза']],
    [{ course_name: 'общие', cipher: 'выс-1' }, []],
    [{ client_email: 'Krylova@' }, ['Берёза']],
    [{ client_phone: '8 (900) 555' }, ['Берёза']],
    [{ client_phone: '44-33' }, ['Берёза']],
    [{ client_phone: 'нет' }, []],
    [{ tags: 'стройка' }, ['Алмаз', 'Берёза']],
    [{ tags: 'стройка vip' }, ['Берёза']],
  ])('finds by %j', async (query, expected) => expect(await names(manager, query)).toEqual(expected));

  test('finds by bid, manager, team and holding', async () => {
    const { admin, mentor, otherMentor } = world;
    expect(await names(admin, { bid_id: training.bid.id })).toEqual(['Берёза']);
    expect(await items(manager.get(`/companies/${busy.id}/bids`))).toHaveLength(2);
    expect(await names(admin, { manager_id: manager.me.manager_id })).toEqual(['Алмаз', 'Берёза']);
    await world.addCompany({ name: 'Ничья' }, admin);
    expect(await names(mentor, { without_manager: true })).toEqual(['Ничья']);
    expect(await names(mentor, {}, '/companies/by_mentor')).toEqual(['Алмаз', 'Берёза', 'ООО «Ромашка»']);
    expect(await names(admin, { mentor_id: otherMentor.me.manager_id }, '/companies/by_mentor')).toEqual([
      'АО «Василёк»',
    ]);
    await ok(manager.put(`/companies/${idle.id}/to_holding`));
    expect(await names(manager, {}, '/companies/by_only_company')).toEqual(['Берёза']);
  });

  test("tags are the centre's own", async () => {
    expect(await ok(manager.get('/company_tags'))).toMatchObject({
      total: 2,
      items: [
        { name: 'Стройка', companies_count: 2 },
        { name: 'VIP', companies_count: 1 },
      ],
    });
    expect(await items(world.otherManager.get('/company_tags'))).toEqual([]);
    const client = await world.addClient(busy);
    const grabs = { tags: [], prices_are_available: true, free_education: false };
    expect(await ok(client.put(`/companies/${busy.id}`).send(grabs))).toMatchObject({
      tags: [],
      prices_are_available: false,
      free_education: true,
    });
    expect(await items(client.get('/companies'))).toMatchObject([{ tags: [] }]);
    expect(await names(client, { tags: 'vip' })).toEqual([]);
    expect((await ok(manager.get(`/companies/${busy.id}`))).tags).toEqual(['VIP', 'Стройка']);
  });
});

test('accounts must fit the БИК, unless they are the treasury’s', async () => {
  const { id } = await world.addCompany();
  const save = (details) => outcome(world.manager.put(`/companies/${id}`).send(details));
  const { bik, settlement_account, correspondent_account } = CENTRE;
  expect(await save({ bik, settlement_account, correspondent_account })).toBe('200');
  expect(await save({ settlement_account: settlement_account.replace(/1$/, '2') })).toBe('422 account_key');
  expect(await save({ bik: '040099778' })).toBe('422 account_key');
  expect(
    await save({ settlement_account: '03234643000000000001', correspondent_account: '40102810000000000001' }),
  ).toBe('200');
});

test('the Mintrud key is stored encrypted and never comes back', async () => {
  const { client, company, db, app } = world;
  const put = (mintrud_api_key) => ok(client.put(`/companies/${company.id}/mintrud_api_key`).send({ mintrud_api_key }));
  await put('very-secret-key');
  const card = await ok(world.admin.get(`/companies/${company.id}`));
  const { sealed_mintrud_api_key: sealed } = await db.repo(Company).findOneByOrFail({ id: company.id });
  expect(card.has_mintrud_api_key).toBe(true);
  expect(JSON.stringify([card, sealed, await db.sql('SELECT * FROM audit_log')])).not.toContain('very-secret');
  expect(JSON.stringify(card)).not.toContain(sealed);
  expect(app.get(Vault).open(sealed)).toBe('very-secret-key');
  await put(null);
  expect((await ok(client.get(`/companies/${company.id}`))).has_mintrud_api_key).toBe(false);
});

describe('kinds of customer', () => {
  const add = (input) => world.manager.post('/companies').send(input);

  test('follow from the ИНН, which only a private person may lack', async () => {
    expect((await ok(add({ name: 'ИП Иванов', inn: '000000001205' }))).kind).toBe('sole_trader');
    expect(Object.keys((await add({}).expect(422)).body.messages).sort()).toEqual(['inn', 'name']);
    expect(await outcome(world.manager.put(`/companies/${world.company.id}`).send({ inn: null }))).toBe(
      '422 inn_missing',
    );
    expect(await outcome(add({ kind: 'person', name: 'Иванов Иван', inn: newInn() }))).toBe('422 not_a_personal_inn');
    expect(await outcome(add({ kind: 'person', name: 'Безымянный' }))).toBe('422 name_incomplete');
    expect(await names(world.manager, { name: 'Безымянный' })).toEqual([]);
  });

  test('a private person orders, gets an invoice and studies under one login', async () => {
    const person = await ok(add({ kind: 'person', name: 'Белкина Ксения Андреевна', email: newEmail() }));
    const client = await world.addClient(person);
    const [learner, ...others] = await items(client.get(`/companies/${person.id}/learners_paginated`));
    expect([learner, others]).toMatchObject([{ last_name: 'Белкина', middle_name: 'Андреевна' }, []]);
    const { id } = await ok(client.post('/bids').send({ company_id: person.id }));
    await ok(client.post(`/courses/${world.course.id}/bids/${id}/learners`).send({ learner_ids: [learner.id] }));
    const bid = await ok(client.put(`/bids/${id}/registration`).send({}));
    expect(bid.payer).toMatchObject({ name: 'Белкина Ксения Андреевна', inn: null });
    expect((await download(client, bid.order.file_url)).subarray(0, 4).toString()).toBe('%PDF');
    await ok(world.manager.put(`/bids/${id}/confirmpayment`).send({}));
    expect(await items(client.get('/edu-groups/current-user/enrollments'))).toMatchObject([{ bid_id: id }]);
  });
});

describe('deleting', () => {
  test('voids unpaid invoices, ends access and frees the ИНН', async () => {
    const company = await world.addCompany({ name: 'Ошибка' });
    const client = await world.addClient(company);
    const { bid, learners } = await world.training('registered', { company });
    const learner = await world.as(learners[0]);
    await ok(world.manager.delete(`/companies/${company.id}`));

    for (const path of [`/companies/${company.id}`, `/bids/${bid.id}`, `/learners/${learners[0].id}`]) {
      expect(await outcome(world.admin.get(path))).toBe('404 not_found');
    }
    expect(await names(world.admin, { name: 'Ошибка' })).toEqual([]);
    expect(await items(world.admin.get('/flows/unpaid').query({ search: 'Ошибка' }))).toEqual([]);
    expect(await world.db.sql('SELECT voided_at FROM invoices WHERE bid_id = $1', [bid.id])).toEqual([
      { voided_at: expect.any(Date) },
    ]);
    for (const user of [client, learner]) await user.get('/users/me').expect(401);
    await world.addCompany({ inn: company.inn });
  });

  test.each(['paid', 'issued'])('is refused with a bid that is %s, and cancels nothing', async (stage) => {
    const company = await world.addCompany();
    const unpaid = await world.training('registered', { company });
    await world.training(stage, { company });
    expect(await outcome(world.admin.delete(`/companies/${company.id}`))).toBe('409 company_has_paid_bids');
    expect((await ok(world.admin.get(`/bids/${unpaid.bid.id}`))).status).toBe('registered');
  });
});

test("the sample company follows the admin's template, can be hidden, and is in no list", async () => {
  const { admin, client, otherClient, company } = world;
  const template = { ...(await ok(admin.get('/demo-company-template'))), name: 'ООО «Образец»' };
  expect(await outcome(admin.put('/demo-company-template').send({ ...template, employees: [] }))).toMatch(/^422/);
  await ok(admin.put('/demo-company-template').send(template));
  expect(await ok(client.get('/demo-company'))).toEqual({ ...template, is_shown: true });
  expect(await names(admin, { name: 'Образец' })).toEqual([]);

  await ok(client.post(`/companies/${company.id}/hide_demo_company`));
  const isShown = async (user) => (await ok(user.get('/demo-company'))).is_shown;
  expect([await isShown(client), await isShown(otherClient)]).toEqual([false, true]);
  await ok(admin.put('/demo-company-template').send({ ...template, is_shown: false }));
  expect(await isShown(otherClient)).toBe(false);
});

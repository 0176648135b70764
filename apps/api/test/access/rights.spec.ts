import { Reflector } from '@nestjs/core';
import { AccessGuard } from '../../src/platform/access/access.guard';
import { items, ok, outcome } from '../support/http';
import { operationsOf } from '../support/operations';
import { learnerInput, newEmail, newInn } from '../support/samples';
import { useWorld } from '../support/world';

// What the table cannot say: rules that take several steps, or that concern a field which the schema does name.
const world = useWorld();

describe('declared access', () => {
  test('every route that the server answers declares it', () => {
    const declared = operationsOf(world.app)
      .filter(({ access }) => access?.length > 0)
      .map(({ method, path }) => `${method} /api/v1${path.replace(/\{(\w+)\}/g, ':$1')}`);
    const adapter = world.app.getHttpAdapter();
    const served = [adapter.getInstance().router, ...adapter.topics.values()]
      .flatMap((router) => router.stack)
      .flatMap(({ route }) => (route ? Object.keys(route.methods).map((verb) => `${verb} ${route.path}`) : []))
      .filter((route) => !/^get \/api\/(docs|v1\/openapi\.json)/.test(route));
    expect(served.sort()).toEqual(declared.sort());
  });

  test('a handler that declares none is refused', () => {
    const context = { getHandler: () => function undeclared() {} };
    expect(() => new AccessGuard(new Reflector()).canActivate(context)).toThrow('не объявлены права');
  });
});

describe('nobody gains rights', () => {
  test('by fields that an operation does not take', async () => {
    const { client, company, otherCompany, otherManager } = world;
    const grabs = { id: otherCompany.id, manager_id: otherManager.me.manager_id, free_education: true, holding_id: 1 };
    expect(await ok(client.put(`/companies/${company.id}`).send(grabs))).toMatchObject({
      id: company.id,
      manager_id: company.manager_id,
      free_education: false,
      holding_id: null,
    });

    const input = { ...learnerInput(), company_id: company.id, roles: ['admin'], login: 'chosen', user_id: 1 };
    const learner = await ok(client.post('/learners').send(input));
    expect((await world.as(learner)).me).toMatchObject({ roles: ['learner'], org_id: null });
    expect(learner.login).not.toBe('chosen');
    const moved = await ok(client.put(`/learners/${learner.id}`).send({ company_id: otherCompany.id }));
    expect(moved.company_id).toBe(company.id);

    const training = await world.training('draft');
    const bid = await ok(training.checkout({ total: 0, payment_status: 'paid', paid_amount: 1 }, client));
    expect(bid).toMatchObject({ total: world.course.price, payment_status: 'unpaid', paid_amount: 0 });

    const profile = `/managers/${world.manager.me.manager_id}`;
    const edited = await ok(world.manager.put(profile).send({ role: 'admin', roles: ['admin'], parent_id: null }));
    expect(edited).toMatchObject({ roles: ['manager'], parent_id: world.mentor.me.manager_id });
  });

  test('by granting a higher role, or editing a superior', async () => {
    const hire = (user, role) => outcome(user.post('/managers').send({ role, name: 'Новиков', email: newEmail() }));
    expect(await hire(world.komdir, 'admin')).toBe('403 forbidden');
    expect(await hire(world.mentor, 'komdir')).toBe('403 forbidden');
    expect(await hire(world.mentor, 'manager')).toBe('201');
    const adminProfile = `/managers/${world.admin.me.manager_id}`;
    expect(await outcome(world.komdir.put(adminProfile).send({ email: newEmail() }))).toBe('403 forbidden');
  });

  test("by changing their company's ИНН", async () => {
    const change = (user) => outcome(user.put(`/companies/${world.company.id}`).send({ inn: newInn() }));
    expect([await change(world.client), await change(world.manager)]).toEqual(['403 forbidden', '200']);
  });
});

test.each([
  ['http://elsewhere.test', '403 foreign_origin'],
  ['http://dopusk.test.elsewhere.test', '403 foreign_origin'],
  ['http://dopusk.test:8080', '403 foreign_origin'],
  ['null', '403 foreign_origin'],
  ['http://dopusk.test', '201'],
])('a write from the origin %s answers %s', async (origin, expected) => {
  const request = world.client.post('/bids').set('Origin', origin).send({ company_id: world.company.id });
  expect(await outcome(request)).toBe(expected);
});

test("a record of one's own cannot be joined to a foreign one", async () => {
  const { otherClient, otherManager, otherMentor, otherCompany, course, company } = world;
  const own = await world.training('draft', { company: otherCompany });
  const foreigner = await world.addLearner();
  const member = await world.addCompany();
  const { holding_id } = await ok(world.manager.put(`/companies/${member.id}/to_holding`));
  const requests = [
    otherClient.post(`/courses/${course.id}/bids/${own.bid.id}/learners`).send({ learner_ids: [foreigner.id] }),
    own.checkout({ payer_id: company.id }, otherClient),
    otherManager.put(`/companies/${otherCompany.id}/to_holding`).send({ holding_id }),
    otherMentor.put(`/companies/${otherCompany.id}/manager`).send({ manager_id: world.manager.me.manager_id }),
  ];
  for (const request of requests) expect(await outcome(request)).toBe('404 not_found');
  expect(await items(otherClient.get('/companies_names').query({ holding_id }))).toEqual([]);
});

test("a classmate sees neither another's certificate nor their attempt, nor another course's material", async () => {
  const training = await world.training('dated', { learners: 2 });
  const [first, second] = [await training.student(0), await training.student(1)];
  const attempt = await ok(first.start());
  expect(await outcome(second.save(attempt, []))).toBe('409 attempt_closed');
  expect(await outcome(second.finish(attempt))).toBe('409 no_attempt');
  await first.pass();
  await ok(training.issue());
  const [, theirs] = await training.documents();
  expect(await outcome(second.browser.get(`/documents/${theirs.id}/file`))).toBe('404 not_found');
  const { materials } = await world.addCourse();
  expect(await outcome(second.browser.get(`${second.path}/materials/${materials[0].id}`))).toBe('404 not_found');
});

test('a company with no manager is open to every mentor until it is handed over', async () => {
  const { id } = await world.addCompany({}, world.admin);
  const seenBy = () =>
    Promise.all(
      [world.mentor, world.otherMentor, world.manager].map(async (user) => (await user.get(`/companies/${id}`)).ok),
    );
  expect(await seenBy()).toEqual([true, true, false]);
  await ok(world.mentor.put(`/companies/${id}/manager`).send({ manager_id: world.manager.me.manager_id }));
  expect(await seenBy()).toEqual([true, false, true]);
});

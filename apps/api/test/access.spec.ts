import { ROLES } from '@dopusk/roles';
import { Reflector } from '@nestjs/core';
import { AccessGuard } from '../src/platform/access/access.guard';
import { ok, outcome } from './support/http';
import { call, operationsOf } from './support/operations';
import { learnerInput, newEmail, newInn } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const MISSING_IDS = Array(5).fill(999_999);

describe('declared access', () => {
  test('every route that the server answers declares it', () => {
    const declared = operationsOf(world.app)
      .filter(({ access }) => access?.length > 0)
      .map(({ method, path }) => `${method} /api/v1${path.replace(/\{(\w+)\}/g, ':$1')}`);
    const served = world.app
      .getHttpAdapter()
      .getInstance()
      .router.stack.flatMap(({ route }) =>
        route ? Object.keys(route.methods).map((verb) => `${verb} ${route.path}`) : [],
      )
      .filter((route) => !/^get \/api\/(docs|v1\/openapi\.json)/.test(route));
    expect(served.sort()).toEqual(declared.sort());
  });

  test('a handler that declares none is refused', () => {
    const context = { getHandler: () => function undeclared() {} };
    expect(() => new AccessGuard(new Reflector()).canActivate(context)).toThrow('не объявлены права');
  });

  test('only these operations are public', () => {
    const open = operationsOf(world.app).filter(({ access }) => access === 'public');
    expect(open.map(({ name }) => name).sort()).toEqual([
      'approvePhone',
      'approveRegistration',
      'checkDocument',
      'downloadLogo',
      'downloadPrintout',
      'getConsentText',
      'getEnquiryConsent',
      'getHealth',
      'getLinkSubscription',
      'getLiveness',
      'getOffer',
      'getPageScripts',
      'getPrintout',
      'getPrivacyPolicy',
      'getPublicSettings',
      'getSamplePapers',
      'listOfferSections',
      'listOffers',
      'recoverPassword',
      'register',
      'requestCallback',
      'requestProgramme',
      'requestRecovery',
      'requestSignInLink',
      'resubscribeByLink',
      'sendPhoneCode',
      'sendTrainingEnquiry',
      'signIn',
      'signInByLink',
      'signInToClass',
      'signOut',
      'unsubscribeByLink',
    ]);
  });

  test.each(['visitor', ...ROLES])('%s is refused exactly where it says so', async (role) => {
    const user = role === 'visitor' ? world.visitor() : world[role];
    const [answers, expected] = [{}, {}];
    for (const operation of operationsOf(world.app).filter(({ access }) => access !== 'public')) {
      const { status } = await call(user, operation, MISSING_IDS);
      answers[operation.name] = [401, 403].includes(status) || status >= 500 ? status : 'admitted';
      expected[operation.name] = role === 'visitor' ? 401 : operation.access.includes(role) ? 'admitted' : 403;
    }
    expect(answers).toEqual(expected);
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

import { messagesTo, register, trySignIn } from './support/accounts';
import { items, ok, outcome, race } from './support/http';
import { useWorld } from './support/world';

const world = useWorld();

const PEOPLE = ['admin', 'komdir', 'mentor', 'manager', 'client', 'learner', 'otherManager', 'otherClient'];
const idsIn = async (request) => (await items(request)).map(({ id }) => id);
const deactivate = (user, { me }) => outcome(user.delete(`/users/${me.id}`));
const newWorker = async (details = {}) => world.as(await world.addLearner(world.company, details));

test.each([
  ['admin', PEOPLE],
  ['komdir', PEOPLE],
  ['mentor', ['mentor', 'manager', 'client', 'learner']],
  ['manager', ['manager', 'client', 'learner']],
  ['otherManager', ['otherManager', 'otherClient']],
])('%s sees %j, in the list and one by one', async (who, expected) => {
  const listed = await idsIn(world[who].get('/users'));
  expect(PEOPLE.filter((name) => listed.includes(world[name].me.id))).toEqual(expected);
  for (const name of PEOPLE) {
    const answer = await outcome(world[who].get(`/users/${world[name].me.id}`));
    expect([name, answer]).toEqual([name, expected.includes(name) ? '200' : '404 not_found']);
  }
});

test('an account is found by name, login, e-mail and phone, and shows no password', async () => {
  const { me } = await newWorker({ last_name: 'Ёжиков', phone: '+79005554433' });
  for (const search of ['ежиков петр', me.convenient_login, me.email, '8 (900) 555-44-33', '5554433']) {
    const found = await items(world.manager.get('/users').query({ search }));
    expect(found).toMatchObject([{ id: me.id, companies: [{ name: 'ООО «Ромашка»' }], is_manageable: true }]);
    expect(JSON.stringify(found)).not.toMatch(/password/);
  }
});

test('the list filters and sorts', async () => {
  const banned = await newWorker();
  await ok(world.manager.delete(`/users/${banned.me.id}`));
  const query = { role: 'learner', order_by: '-created_at' };
  expect(await idsIn(world.manager.get('/users').query({ ...query, active: false }))).toEqual([banned.me.id]);
  expect(await idsIn(world.manager.get('/users').query({ ...query, active: true }))).not.toContain(banned.me.id);
  expect(await idsIn(world.manager.get('/users').query({ role: 'manager' }))).toEqual([world.manager.me.id]);
});

describe('deactivation', () => {
  test('ends sessions for good, keeps documents, and can be undone', async () => {
    const training = await world.training('issued');
    const [{ login }] = training.learners;
    const worker = await world.as({ login });
    const signIn = () => outcome(trySignIn(world, { login, password: worker.me.source_password }));
    expect(await deactivate(world.manager, worker)).toBe('204');
    expect(await signIn()).toBe('401 wrong_credentials');
    expect(await training.documents()).toHaveLength(2);
    await ok(world.manager.post(`/users/${worker.me.id}/restore`));
    expect([await outcome(worker.get('/users/me')), await signIn()]).toEqual(['401 not_signed_in', '200']);
  });

  test.each([
    ['manager', 'mentor', '404 not_found'],
    ['manager', 'otherClient', '404 not_found'],
    ['mentor', 'komdir', '404 not_found'],
    ['mentor', 'otherManager', '404 not_found'],
    ['komdir', 'admin', '403 forbidden'],
    ['manager', 'manager', '409 own_account'],
    ['admin', 'admin', '409 last_admin'],
  ])('by %s of %s answers %s', async (who, whom, expected) => {
    expect(await deactivate(world[who], world[whom])).toBe(expected);
    await ok(world[whom].get('/users/me'));
  });

  test("is refused for a superior in the mentor's team, and for someone who also works elsewhere", async () => {
    const superior = await world.addStaff('komdir');
    await world.db.sql('UPDATE managers SET parent_id = $1 WHERE user_id = $2', [
      world.mentor.me.manager_id,
      superior.me.id,
    ]);
    expect(await deactivate(world.mentor, superior)).toBe('404 not_found');

    const [worker, elsewhere] = [await newWorker(), await world.addLearner(world.otherCompany)];
    await world.db.sql('UPDATE learners SET user_id = $1 WHERE id = $2', [worker.me.id, elsewhere.id]);
    expect(await deactivate(world.manager, worker)).toBe('403 forbidden');
    expect((await ok(world.manager.get(`/users/${worker.me.id}`))).companies).toMatchObject([{ id: world.company.id }]);
  });

  test('of several is all or none', async () => {
    const workers = [await newWorker(), await newWorker()];
    const ids = workers.map(({ me }) => me.id);
    const states = () => Promise.all(workers.map(async (worker) => (await worker.get('/users/me')).status));
    const withForeign = { ids: [...ids, world.otherClient.me.id] };
    expect(await outcome(world.manager.delete('/users').send(withForeign))).toBe('404 not_found');
    expect(await states()).toEqual([200, 200]);
    await ok(world.manager.delete('/users').send({ ids: [...ids, ids[0]] }));
    expect(await states()).toEqual([401, 401]);
  });
});

describe('an unlinked user', () => {
  const link = (user, { me }, company) => user.post(`/unlinked-users/${me.id}/link`).send({ company_id: company.id });

  test('is seen by those who run the company, and let in by one of them', async () => {
    const newcomer = await register(world, { inn: world.company.inn });
    const listOf = (user) => items(user.get('/unlinked-users').query({ search: newcomer.me.email }));
    for (const user of [world.admin, world.komdir, world.mentor, world.manager]) {
      expect(await listOf(user)).toMatchObject([
        { claimed_company_name: 'ООО «Заря»', matches: [{ id: world.company.id }] },
      ]);
    }
    for (const user of [world.otherMentor, world.otherManager]) {
      expect(await listOf(user)).toEqual([]);
      expect(await outcome(link(user, newcomer, world.otherCompany))).toBe('404 not_found');
    }
    expect(await outcome(link(world.manager, newcomer, world.otherCompany))).toBe('404 not_found');

    expect(await race(3, () => link(world.manager, newcomer, world.company))).toEqual({
      204: 1,
      '409 not_unlinked': 2,
    });
    await ok(newcomer.get(`/companies/${world.company.id}`));
    expect(await listOf(world.admin)).toEqual([]);
    expect((await messagesTo(world, newcomer.me.email))[0]).toContain('Вам открыт кабинет компании ООО «Ромашка»');
  });

  test('leaves the list when deactivated', async () => {
    const newcomer = await register(world, { inn: world.company.inn });
    expect(await deactivate(world.manager, newcomer)).toBe('204');
    expect(await idsIn(world.admin.get('/unlinked-users'))).not.toContain(newcomer.me.id);
    expect(await outcome(link(world.manager, newcomer, world.company))).toBe('409 not_unlinked');
  });

  test.each(['client', 'learner', 'manager'])('is never a %s who has a place', async (who) => {
    expect(await outcome(link(world.admin, world[who], world.otherCompany))).toBe('409 not_unlinked');
  });
});

// Last, since either admin may be the one who stays.
test('of two admins who deactivate each other, one stays', async () => {
  const admins = [world.admin, await world.addStaff('admin')];
  const tally = await race(2, (index) => admins[index].delete(`/users/${admins[1 - index].me.id}`));
  expect(tally[204]).toBe(1);
  expect(await items(world.komdir.get('/users').query({ role: 'admin', active: true }))).toHaveLength(1);
});

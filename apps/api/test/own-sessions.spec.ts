import { DAY, HOUR, MINUTE } from '#platform';
import { items, ok, outcome } from './support/http';
import { newEmail } from './support/samples';
import { statementsOf } from './support/statement-count';
import { useWorld } from './support/world';

const world = useWorld({ env: { TRUSTED_PROXIES: '1' } });

const PHONE = 'Mozilla/5.0 (Linux; Android 11) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36';
const DESKTOP = 'Mozilla/5.0 (Windows NT 10.0; rv:130.0) Gecko/20100101 Firefox/130.0';

async function signedInAt(person, agent = PHONE, ip = '192.0.2.1') {
  const browser = world.visitor().set({ 'User-Agent': agent, 'X-Forwarded-For': ip });
  const password = await world.passwordOf(person);
  browser.me = await ok(browser.post('/authsessions').send({ login: person.login, password }));
  return Object.assign(browser, { proof: { current_password: password } });
}

const sessionsOf = (browser) => items(browser.get('/users/me/sessions'));
const areIn = (...browsers) => Promise.all(browsers.map(async (browser) => (await browser.get('/users/me')).ok));
const at = (time) => expect.stringContaining(`2030-03-11T${time}`);

test('the list names each device, where and when it was seen, and this one first', async () => {
  const person = await world.addLearner();
  const phone = await signedInAt(person);
  world.travelTo('2030-03-11T10:00Z');
  const desktop = await signedInAt(person, DESKTOP, '192.0.2.2');
  world.travelTo('2030-03-11T11:00Z');
  await ok(phone.get('/users/me').set('X-Forwarded-For', '192.0.2.3'));
  expect(await sessionsOf(desktop)).toMatchObject([
    { device: 'Firefox, Windows', ip: '192.0.2.2', created_at: at('10:0'), is_current: true },
    { device: 'Chrome, Android', ip: '192.0.2.3', created_at: at('09:0'), last_seen_at: at('11:0'), is_current: false },
  ]);
});

test('a request reads its session in one statement, and writes to it once in five minutes', async () => {
  const browser = await signedInAt(await world.addLearner());
  const verbs = async () => (await statementsOf(() => browser.get('/users'))).map((sql) => sql.split(' ')[0]);
  world.clock.advance(4 * MINUTE);
  expect(await verbs()).toEqual(['SELECT']);
  world.clock.advance(MINUTE);
  expect([await verbs(), await verbs()]).toEqual([['SELECT', 'UPDATE'], ['SELECT']]);
});

test("one's password ends one session or all the others, and never another person's", async () => {
  const person = await world.addLearner();
  const [own, second, third] = [await signedInAt(person), await signedInAt(person), await signedInAt(person)];
  const stranger = await signedInAt(await world.addLearner());
  const [{ id }] = await sessionsOf(second);
  const end = (browser, path, proof = browser.proof) => outcome(browser.post(`/users/me/sessions/${path}`).send(proof));

  expect(await end(stranger, `${id}/end`)).toBe('404 not_found');
  for (const path of [`${id}/end`, 'end-others'])
    expect(await end(own, path, stranger.proof)).toBe('422 wrong_password');
  expect(await end(own, `${id}/end`)).toBe('204');
  expect(await areIn(own, second, third)).toEqual([true, false, true]);
  expect(await end(own, 'end-others')).toBe('204');
  expect(await areIn(own, third, stranger)).toEqual([true, false, true]);
});

test("the admin ends all of a user's sessions, which is audited", async () => {
  const person = await world.addLearner();
  const browsers = [await signedInAt(person), await signedInAt(person)];
  const { id } = browsers[0].me;
  expect(await ok(world.admin.get(`/users/${id}`))).toMatchObject({ open_sessions: 2 });
  await ok(world.admin.delete(`/users/${id}/sessions`));
  expect(await areIn(...browsers, world.learner)).toEqual([false, false, true]);
  expect(
    await world.db.sql(`SELECT user_id FROM audit_log WHERE action = 'sessions_ended' AND subject_id = $1`, [id]),
  ).toEqual([{ user_id: world.admin.me.id }]);
  expect(await outcome(world.admin.delete('/users/999999/sessions'))).toBe('404 not_found');
});

test.each([
  [
    'staff',
    12 * HOUR,
    () => ok(world.admin.post('/managers').send({ role: 'manager', name: 'Ким', email: newEmail() })),
  ],
  ['others', 14 * DAY, () => world.addLearner()],
])('an unused session of %s ends after %i ms, and leaves the list', async (_, limit, newPerson) => {
  const person = await newPerson();
  const [used, unused] = [await signedInAt(person), await signedInAt(person)];
  world.clock.advance(limit - 10 * MINUTE);
  expect(await sessionsOf(used)).toHaveLength(2);
  world.clock.advance(10 * MINUTE);
  expect(await areIn(used, unused)).toEqual([true, false]);
  expect(await sessionsOf(used)).toHaveLength(1);
});

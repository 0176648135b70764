import { HOUR, MINUTE } from '#platform';
import { ROLES } from '@dopusk/roles';
import { confirmPhone, lastToken, messagesTo, newPhone, PASSWORD, trySignIn } from './support/accounts';
import { ok, outcome, race } from './support/http';
import { openPage } from './support/pages';
import { newEmail } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const newWorker = async (details = {}) => world.as(await world.addLearner(world.company, details));
const NEWCOMERS = {
  client: () => world.addClient(world.company),
  learner: newWorker,
};
const newcomer = (role) => NEWCOMERS[role]?.() ?? world.addStaff(role);

const askToRecover = (login) => world.visitor().post('/password-recovery').send({ login });
const recover = (token, browser = world.visitor()) =>
  browser.post('/password-recovery/approve').send({ token, password: PASSWORD });
const askToEnter = (email) => world.visitor().post('/email-auth').send({ email });
const enter = (token, browser = world.visitor()) => browser.post('/email-auth/approve').send({ token });

describe.each([
  { kind: 'a recovery link', ask: askToRecover, follow: recover, lifetime: HOUR },
  { kind: 'a sign-in link', ask: askToEnter, follow: enter, lifetime: 30 * MINUTE },
])('$kind', ({ ask, follow, lifetime }) => {
  async function linkFor({ me }) {
    await ok(ask(me.email));
    return lastToken(world, me.email);
  }

  test.each(['manager', 'client', 'learner'])('lets in an invited %s and confirms the e-mail', async (role) => {
    const invited = await newcomer(role);
    const browser = world.visitor();
    await ok(follow(await linkFor(invited), browser));
    expect(await ok(browser.get('/users/me'))).toMatchObject({ id: invited.me.id, email_confirmed: true });
  });

  test("survives a scanner's GET, works once, and is not in the database", async () => {
    const worker = await newWorker();
    const token = await linkFor(worker);
    expect(JSON.stringify(await world.db.sql('SELECT * FROM account_links'))).not.toContain(token);
    const [, path] = /http:\/\/dopusk\.test(\S+)/.exec((await messagesTo(world, worker.me.email))[0]);
    expect((await openPage(world.visitor(), world.url + path)).headers['set-cookie']).toBeUndefined();
    expect(await race(5, () => follow(token))).toEqual({ 200: 1, '422 dead_link': 4 });
  });

  test('expires', async () => {
    const [early, late] = [await linkFor(await newWorker()), await linkFor(await newWorker())];
    world.clock.advance(lifetime - MINUTE);
    expect(await outcome(follow(early))).toBe('200');
    world.clock.advance(MINUTE);
    expect(await outcome(follow(late))).toBe('422 dead_link');
  });

  test('dies with a change of address, a new password or a deactivation', async () => {
    const [moved, changed, banned] = [await newcomer('manager'), await newWorker(), await newWorker()];
    const tokens = [await linkFor(moved), await linkFor(changed), await linkFor(banned)];
    await ok(world.admin.put(`/managers/${moved.me.manager_id}`).send({ email: newEmail() }));
    await ok(
      changed.put('/users/me/password').send({ current_password: changed.me.source_password, password: PASSWORD }),
    );
    await ok(world.admin.delete(`/users/${banned.me.id}`));
    await ok(world.admin.post(`/users/${banned.me.id}/restore`));
    for (const token of tokens) expect(await outcome(follow(token))).toBe('422 dead_link');
  });

  test('is promised alike to a known, an unknown and a deactivated address', async () => {
    const [known, banned] = [await newWorker(), await newWorker()];
    await ok(world.admin.delete(`/users/${banned.me.id}`));
    const addresses = [known.me.email, newEmail(), banned.me.email];
    for (const email of addresses) expect(await race(6, () => ask(email))).toEqual({ 204: 5, '429 too_many_tries': 1 });
    const letters = await Promise.all(addresses.map((email) => messagesTo(world, email)));
    expect(letters.map(({ length }) => length)).toEqual([5, 0, 0]);
  });
});

test('a link does only what it was sent for', async () => {
  const { me } = await newWorker();
  await ok(askToEnter(me.email));
  expect(await outcome(recover(await lastToken(world, me.email)))).toBe('422 dead_link');
});

test('recovery ends the old password and sessions, and lifts the lock', async () => {
  const client = await newcomer('client');
  const { email, convenient_login: login, source_password } = client.me;
  await race(10, () => trySignIn(world, { login, password: 'wrong' }));
  await ok(askToRecover(email));
  expect((await ok(recover(await lastToken(world, email)))).source_password).toBeNull();
  expect(await outcome(client.get('/users/me'))).toBe('401 not_signed_in');
  expect(await outcome(trySignIn(world, { login, password: source_password }))).toBe('401 wrong_credentials');
  expect(await outcome(trySignIn(world, { email, password: PASSWORD }))).toBe('200');
});

test('workers who share an address recover by login, and the address stays with its owner', async () => {
  const email = newEmail();
  const [first] = [await newWorker({ email }), await newWorker({ email })];
  await ok(askToRecover(email));
  expect(await messagesTo(world, email)).toEqual([]);
  await ok(askToRecover(first.me.convenient_login));
  expect(await ok(recover(await lastToken(world, email)))).toMatchObject({ id: first.me.id, email_confirmed: false });

  const owner = await ok(world.admin.post(`/companies/${world.company.id}/clients`).send({ name: 'Крылова', email }));
  await ok(askToRecover(email));
  expect(await ok(recover(await lastToken(world, email)))).toMatchObject({ id: owner.id, email_confirmed: true });
});

test('a worker with no e-mail recovers by SMS, once the phone is confirmed', async () => {
  const phone = newPhone();
  const worker = await newWorker({ email: null, phone });
  await ok(askToRecover(phone));
  await ok(askToRecover(worker.me.convenient_login));
  expect(await messagesTo(world, phone)).toEqual([]);
  await confirmPhone(world, worker);
  await ok(askToRecover(phone.replace('+7', '8 ')));
  expect((await ok(recover(await lastToken(world, phone)))).id).toBe(worker.me.id);
});

describe("confirming one's e-mail", () => {
  test('makes it a login', async () => {
    const client = await newcomer('client');
    const credentials = { email: client.me.email, password: client.me.source_password };
    await ok(client.post('/users/me/email-confirmation'));
    expect(await outcome(trySignIn(world, credentials))).toBe('401 wrong_credentials');
    await ok(enter(await lastToken(world, client.me.email), client));
    expect(await outcome(trySignIn(world, credentials))).toBe('200');
    expect(await outcome(client.post('/users/me/email-confirmation'))).toBe('409 already_confirmed');
  });

  test('says in the letter why a shared one cannot be', async () => {
    const worker = await newWorker({ email: world.client.me.email });
    await ok(worker.post('/users/me/email-confirmation'));
    expect((await messagesTo(world, worker.me.email))[0]).toContain('указана и в другой учётной записи');
  });
});

describe("changing one's password", () => {
  const change = (browser, current_password, password = PASSWORD) =>
    browser.put('/users/me/password').send({ current_password, password });

  test.each(ROLES)('keeps this session of a %s and ends the others', async (role) => {
    const browser = await newcomer(role);
    const { convenient_login: login, source_password } = browser.me;
    const elsewhere = await world.signIn(login, source_password);
    await ok(change(browser, source_password));
    expect((await ok(browser.get('/users/me'))).source_password).toBeNull();
    expect(await outcome(elsewhere.get('/users/me'))).toBe('401 not_signed_in');
    expect(await outcome(trySignIn(world, { login, password: PASSWORD }))).toBe('200');
  });

  test('needs the current one, in ten tries, and a different new one', async () => {
    const browser = await newWorker();
    const first = browser.me.source_password;
    expect(await outcome(change(browser, first, first))).toBe('422 same_password');
    expect(await outcome(change(browser, first, 'short'))).toBe('422 invalid');
    expect(await race(12, () => change(browser, 'wrong'))).toEqual({
      '422 wrong_password': 10,
      '429 too_many_tries': 2,
    });
  });
});

test('`failed-email-login` on any page leads to the sign-in page, even with a session', async () => {
  const { headers } = await openPage(world.client, `${world.url}/courses?failed-email-login=1`);
  expect(headers.location).toBe('/auth?failed-email-login');
  expect((await openPage(world.client, world.url + headers.location)).headers.location).toBeUndefined();
});

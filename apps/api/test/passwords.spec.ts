import { ManagersService } from '#people';
import { Config, DAY, Log, MINUTE } from '#platform';
import {
  confirmPhone,
  lastCode,
  lastToken,
  messagesTo,
  newPhone,
  PASSWORD,
  registrationForm,
  trySignIn,
} from './support/accounts';
import { ok, outcome } from './support/http';
import { newEmail } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();
afterEach(() => jest.restoreAllMocks());

const COMMON = 'Iloveyou1';
const newUser = async () => world.as(await world.addLearner(world.company, { last_name: 'Ковалёв' }));
const change = (user, password) =>
  outcome(user.put('/users/me/password').send({ current_password: user.me.source_password, password }));

test("a password is refused if it is common, or made of the owner's or the centre's words", async () => {
  const user = await newUser();
  const { convenient_login, email } = user.me;
  const weak = [COMMON, 'ghbdtnbr', 'Ковалев1985!', `${convenient_login}!!`, email, 'Охрана труда 2030', 'Dopusk-2030'];
  for (const password of weak)
    expect([password, await change(user, password)]).toEqual([password, '422 weak_password']);
  expect(await change(user, 'Ковалёв любит море')).toBe('204');
  expect((await messagesTo(world, email))[0]).toContain('Пароль изменён');
});

test('a recovery and a registration refuse it too, and their link or code still works', async () => {
  const { email } = (await newUser()).me;
  await ok(world.visitor().post('/password-recovery').send({ login: email }));
  const form = await registrationForm(world);
  await ok(world.visitor().post('/registration').send(form));
  for (const [path, proof] of [
    ['/password-recovery/approve', { token: await lastToken(world, email) }],
    ['/registration/approve', { email: form.email, code: await lastCode(world, form.email) }],
  ]) {
    const send = (password) =>
      world
        .visitor()
        .post(path)
        .send({ ...proof, password });
    expect(await outcome(send(COMMON))).toBe('422 weak_password');
    await ok(send(PASSWORD));
  }
});

test("the former address hears that a member of staff's e-mail has changed", async () => {
  const { email, manager_id } = (await world.addStaff('manager')).me;
  await ok(world.admin.put(`/managers/${manager_id}`).send({ email, work_position: 'Старший менеджер' }));
  expect(await messagesTo(world, email)).toHaveLength(1);
  await ok(world.admin.put(`/managers/${manager_id}`).send({ email: newEmail() }));
  expect((await messagesTo(world, email))[0]).toContain('Почта учётной записи изменена');
});

describe("a change on a worker's card", () => {
  const edit = (card, changes) => ok(world.client.put(`/learners/${card.id}`).send(changes));
  const warningsTo = async (email) =>
    (await messagesTo(world, email)).flatMap((text) => /\S+ учётной записи измен\S+/.exec(text) ?? []);
  async function confirmedWorker() {
    const card = await world.addLearner(world.company, { phone: newPhone() });
    const browser = await world.as(card);
    await confirmPhone(world, browser);
    await ok(browser.post('/users/me/email-confirmation'));
    await ok(browser.post('/email-auth/approve').send({ token: await lastToken(world, card.email) }));
    return { ...card, me: browser.me };
  }

  test('of a confirmed phone or e-mail is told to the address that they confirmed', async () => {
    const card = await confirmedWorker();
    await edit(card, { last_name: 'Новиков' });
    expect(await warningsTo(card.email)).toEqual([]);
    await edit(card, { phone: newPhone() });
    await edit(card, { phone: newPhone() });
    await edit(card, { email: newEmail() });
    expect(await warningsTo(card.email)).toEqual(['Почта учётной записи изменена.', 'Телефон учётной записи изменён.']);
  });

  test("is not told to an address that may be someone else's", async () => {
    const card = await world.addLearner();
    await edit(card, { email: newEmail() });
    expect(await messagesTo(world, card.email)).toEqual([]);
  });

  test('leaves no warning at the former address after an erasure', async () => {
    const card = await confirmedWorker();
    await edit(card, { email: newEmail() });
    expect(await warningsTo(card.email)).toHaveLength(1);
    const erasure = { reason: 'demanded', confirmation: card.me.name };
    await ok(world.admin.post(`/personal-data/users/${card.me.id}/erasure`).send(erasure));
    expect(await warningsTo(card.email)).toEqual([]);
  });
});

describe('a first password with a term', () => {
  // No worker runs, so nothing connects to this address.
  const TERM = { STAFF_FIRST_PASSWORD_DAYS: 7, SMTP_URL: 'smtp://smtp.test' };
  function configure(changes) {
    const config = world.app.get(Config);
    jest.replaceProperty(config, 'env', { ...config.env, ...changes });
  }
  const signIn = (me, password = me.source_password) =>
    outcome(trySignIn(world, { login: me.convenient_login, password }));
  const newManager = async () => (await world.addStaff('manager')).me;
  const newAdminWithoutEmail = async () =>
    (await world.as((await world.app.get(ManagersService).createAdmin({ name: 'Второй', login: 'second' })).user)).me;

  test('is announced to staff, ends on time, and is replaced through a recovery', async () => {
    configure(TERM);
    const me = await newManager();
    expect((await messagesTo(world, me.email))[0]).toMatch(/Этот пароль действует 7\sдней/);
    world.clock.advance(7 * DAY - 5 * MINUTE);
    expect(await signIn(me)).toBe('200');
    world.clock.advance(5 * MINUTE);
    expect([await signIn(me), await signIn(me, 'не тот')]).toEqual([
      '401 first_password_expired',
      '401 wrong_credentials',
    ]);
    const { body } = await trySignIn(world, { login: me.convenient_login, password: me.source_password });
    expect(body.message).toBe(
      'Срок действия первого пароля истёк. Нажмите «Не помню пароль» и задайте свой по ссылке из письма. #first_password_expired',
    );
    await ok(world.visitor().post('/password-recovery').send({ login: me.email }));
    const recovery = { token: await lastToken(world, me.email), password: PASSWORD };
    await ok(world.visitor().post('/password-recovery/approve').send(recovery));
    expect(await signIn(me, PASSWORD)).toBe('200');
  });

  test.each([
    ['with no term set', { SMTP_URL: TERM.SMTP_URL }, newManager],
    ['with no mail server', { ...TERM, SMTP_URL: undefined }, newManager],
    ['for an admin with no e-mail', TERM, newAdminWithoutEmail],
    ['for a client', TERM, async () => (await world.addClient(world.company)).me],
    ['for a learner', TERM, async () => (await newUser()).me],
  ])('still works after a year %s', async (_, settings, newAccount) => {
    configure(settings);
    const me = await newAccount();
    world.clock.advance(365 * DAY);
    expect(await signIn(me)).toBe('200');
  });
});

test('the log has each sign-in, wrong password and refusal, with who and from where, and nothing typed', async () => {
  const { id, convenient_login: login, source_password: password } = (await newUser()).me;
  const info = jest.spyOn(Log.prototype, 'info');
  await trySignIn(world, { login, password: 'не тот пароль' });
  await trySignIn(world, { login, password });
  await world.learner.get('/users');
  await ok(world.learner.get('/users/me'));
  const ip = '127.0.0.1';
  expect(info.mock.calls.slice(0, 4)).toMatchObject([
    ['password refused', { user_id: id, ip }],
    ['request', { route: '/api/v1/authsessions', refusal: 'wrong_credentials', ip }],
    ['request', { route: '/api/v1/authsessions', status: 200, user_id: id, ip }],
    ['request', { route: '/api/v1/users', refusal: 'forbidden', user_id: world.learner.me.id, ip }],
  ]);
  expect(JSON.stringify(info.mock.calls)).not.toMatch(new RegExp(`${login}|${password}|не тот`));
});

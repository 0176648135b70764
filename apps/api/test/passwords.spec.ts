import { Log } from '#platform';
import { lastCode, lastToken, messagesTo, PASSWORD, registrationForm, trySignIn } from './support/accounts';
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

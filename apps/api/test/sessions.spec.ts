import { DAY, SessionStore } from '#platform';
import { ok, outcome } from './support/http';
import { useWorld } from './support/world';

const world = useWorld();

async function newPerson() {
  const learner = await world.addLearner();
  return { ...learner, password: await world.passwordOf(learner) };
}

const signIn = (input, browser = world.visitor()) => browser.post('/authsessions').send(input);
const cookieOf = (answer) => answer.headers['set-cookie'][0];
const withCookie = (cookie) => outcome(world.visitor().get('/users/me').set('Cookie', cookie.split(';')[0]));

test('the cookie is HttpOnly and SameSite, and the database does not hold it', async () => {
  const cookie = cookieOf(await signIn(await newPerson()));
  expect(cookie).toMatch(/; HttpOnly/);
  expect(cookie).toMatch(/; SameSite=Lax/);
  const [, id] = /=s%3A([^.]+)\./.exec(cookie);
  expect(JSON.stringify(await world.db.sql('SELECT * FROM sessions'))).not.toContain(id);
  expect((await world.visitor().get('/settings/public')).headers['set-cookie']).toBeUndefined();
});

test('a wrong password and an unknown login get the same answer', async () => {
  const { login } = await newPerson();
  const wrong = await signIn({ login, password: 'wrong' });
  expect(await outcome(wrong)).toBe('401 wrong_credentials');
  expect((await signIn({ login: 'nobody', password: 'wrong' })).body).toEqual(wrong.body);
});

test('a first password is stored encrypted, and works as a phone types it', async () => {
  const { login, password } = await newPerson();
  expect(JSON.stringify(await world.db.sql('SELECT * FROM users'))).not.toContain(password);
  const me = await ok(signIn({ login: ` ${login.toUpperCase()}`, password: `${password.toUpperCase()} ` }));
  expect(me.source_password).toBe(password);
});

test('an e-mail signs in only once confirmed, and not after it is changed', async () => {
  const { id, login, email, password } = await newPerson();
  expect(await outcome(signIn({ email, password }))).toBe('401 wrong_credentials');
  await world.db.sql('UPDATE users SET email_confirmed = true WHERE login = $1', [login]);
  expect(await outcome(signIn({ email, password }))).toBe('200');
  await ok(world.client.put(`/learners/${id}`).send({ email: `new.${email}` }));
  expect(await outcome(signIn({ email: `new.${email}`, password }))).toBe('401 wrong_credentials');
});

test('signing in starts a new session, and signing out ends it on the server', async () => {
  const browser = world.visitor();
  const first = cookieOf(await signIn(await newPerson(), browser));
  const second = cookieOf(await signIn(await newPerson(), browser));
  expect([await withCookie(first), await withCookie(second)]).toEqual(['401 not_signed_in', '200']);
  await ok(browser.delete('/authsessions'));
  expect(await withCookie(second)).toBe('401 not_signed_in');
  expect(await outcome(browser.delete('/authsessions'))).toBe('204');
});

test('a session in use lasts thirty days, and is then purged', async () => {
  const answer = await signIn(await newPerson());
  for (const days of [10, 10, 9]) {
    world.clock.advance(days * DAY);
    expect(await withCookie(cookieOf(answer))).toBe('200');
  }
  world.clock.advance(DAY);
  expect(await withCookie(cookieOf(answer))).toBe('401 not_signed_in');
  await world.app.get(SessionStore).purgeExpired();
  expect(await world.db.sql('SELECT * FROM sessions WHERE user_id = $1', [answer.body.id])).toEqual([]);
});

test('deactivation takes effect at once', async () => {
  const person = await newPerson();
  const cookie = cookieOf(await signIn(person));
  await world.db.sql('UPDATE users SET active = false WHERE login = $1', [person.login]);
  expect(await withCookie(cookie)).toBe('401 not_signed_in');
  expect(await outcome(signIn(person))).toBe('401 wrong_credentials');
});

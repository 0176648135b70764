import { DAY, MINUTE } from '#platform';
import jsQR from 'jsqr';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { lastToken, messagesTo, PASSWORD, trySignIn } from './support/accounts';
import { items, ok, outcome, race } from './support/http';
import { call, operationsOf } from './support/operations';
import { openPage } from './support/pages';
import { codeAt, enrol, STEP } from './support/second-factor';
import { ROOT } from './support/tools';
import { useWorld } from './support/world';

const world = useWorld({ env: { TRUSTED_PROXIES: '1' } });

const OWN = '/users/me/two-factor';
const newUser = async () => world.as(await world.addLearner());
const enrolled = async () => enrol(world, await newUser());
const signIn = ({ login, password }, otp) => trySignIn(world, { login, password, otp });
const proofOf = (browser) => ({ current_password: browser.me.source_password });
const isSignedIn = async (browser) => (await browser.get('/users/me')).ok;
const logOf = ({ id }) =>
  world.db.sql(`SELECT action, user_id FROM audit_log WHERE subject = 'users' AND subject_id = $1 ORDER BY id`, [id]);

test("the tests' own codes agree with RFC 6238", () => {
  expect(codeAt('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', 59_000)).toBe('287082');
});

describe('enrolment', () => {
  test('needs the password, and gives one key as text and as a QR code', async () => {
    const user = await newUser();
    expect(await outcome(user.post(OWN).send({ current_password: 'wrong' }))).toBe('422 wrong_password');
    const { secret, uri, qr_code } = await ok(user.post(OWN).send(proofOf(user)));
    const picture = sharp(Buffer.from(qr_code.split(',')[1], 'base64'));
    const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    expect(jsQR(data, info.width, info.height).data).toBe(uri);
    expect(secret).toMatch(/^[A-Z2-7]{32}$/);
    expect(uri).toMatch(new RegExp(`^otpauth://totp/dopusk\\.test:${user.me.convenient_login}\\?.*secret=${secret}`));
  });

  test('guards nothing until its first code, which must be for the newest key and in time', async () => {
    const user = await newUser();
    const confirm = ({ secret }) =>
      outcome(user.post(`${OWN}/confirm`).send({ otp: codeAt(secret, world.clock.now()) }));
    const first = await ok(user.post(OWN).send(proofOf(user)));
    const second = await ok(user.post(OWN).send(proofOf(user)));
    expect(await confirm(first)).toBe('422 wrong_otp');
    await world.as({ login: user.me.convenient_login });
    world.clock.advance(31 * MINUTE);
    expect(await confirm(second)).toBe('409 no_enrolment');
    expect(await ok(user.get(OWN))).toEqual({ enabled_at: null, required: false, recovery_codes_left: 0 });
  });

  test('ends the other sessions, tells the owner, stores no secret in clear and cannot be redone', async () => {
    const browser = await newUser();
    const other = await world.as({ login: browser.me.convenient_login });
    const user = await enrol(world, browser);
    expect([await isSignedIn(browser), await isSignedIn(other)]).toEqual([true, false]);
    expect((await messagesTo(world, user.email))[0]).toContain('Двухэтапный вход включён');
    expect(await logOf(user)).toContainEqual({ action: 'two_factor_enabled', user_id: user.id });
    expect(new Set(user.recovery_codes).size).toBe(10);
    const stored = JSON.stringify(await world.db.sql('SELECT * FROM second_factors'));
    for (const text of [user.secret, ...user.recovery_codes.map((code) => code.slice(0, 5) + code.slice(6))]) {
      expect(stored).not.toContain(text);
    }
    expect(await outcome(browser.post(OWN).send(proofOf(browser)))).toBe('409 two_factor_on');
  });
});

describe('the second step', () => {
  test('is asked for only after the right password, and no session begins before it', async () => {
    const user = await enrolled();
    expect(await outcome(signIn({ ...user, password: 'wrong' }, user.nextCode()))).toBe('401 wrong_credentials');
    for (const [otp, refusal] of [
      [undefined, '401 otp_required'],
      ['', '401 otp_required'],
      [user.wrongCode(), '422 wrong_otp'],
      ['aaaaa-aaaaa', '422 wrong_otp'],
    ]) {
      const answer = await signIn(user, otp);
      expect([await outcome(answer), answer.headers['set-cookie']]).toEqual([refusal, undefined]);
    }
    expect((await signIn(user, '12345')).body.messages).toEqual({ otp: [expect.stringContaining('Нужно 6 цифр')] });
    expect(await ok(signIn(user, user.nextCode().replace(/^.../, '$& ')))).toMatchObject({ id: user.id });
  });

  test('takes a code once, however many send it at once, and no earlier code after it', async () => {
    const user = await enrolled();
    const [earlier, code] = [user.nextCode(), user.nextCode()];
    expect(await race(4, () => signIn(user, code))).toEqual({ 200: 1, '422 wrong_otp': 3 });
    expect(await outcome(signIn(user, earlier))).toBe('422 wrong_otp');
  });

  test("allows a phone's clock to be one step off, and no more", async () => {
    const user = await enrolled();
    world.travelTo('2030-03-11T13:00:00+03:00');
    const now = +world.clock.now();
    const answers = [];
    for (const steps of [-2, 2, -1, 1])
      answers.push(await outcome(signIn(user, codeAt(user.secret, now + steps * STEP))));
    expect(answers).toEqual(['422 wrong_otp', '422 wrong_otp', '200', '200']);
  });

  test('stops after 5 misses in 15 minutes and 20 in a day, but a recovery code still works', async () => {
    const user = await enrolled();
    const miss = (index) => signIn(user, user.wrongCode()).set('X-Forwarded-For', `192.0.2.${index}`);
    expect(await race(7, miss)).toEqual({ '422 wrong_otp': 5, '429 too_many_tries': 2 });
    expect(await outcome(signIn(user, user.nextCode()))).toBe('429 too_many_tries');
    for (let quarter = 1; quarter <= 3; quarter++) {
      world.clock.advance(15 * MINUTE);
      expect(await race(5, miss)).toEqual({ '422 wrong_otp': 5 });
    }
    world.clock.advance(15 * MINUTE);
    expect(await outcome(signIn(user, user.nextCode()))).toBe('429 too_many_tries');
    expect(await outcome(signIn(user, user.recovery_codes[0]))).toBe('200');
    world.clock.advance(DAY);
    expect(await outcome(signIn(user, user.nextCode()))).toBe('200');
  });

  test('takes a recovery code once, as it may be typed, and limits misses by address', async () => {
    const user = await enrolled();
    const [code, next] = user.recovery_codes;
    const typed = ` ${code.toUpperCase().replace('-', ' ')} `;
    expect(await race(7, () => signIn(user, typed))).toEqual({ 200: 1, '422 wrong_otp': 5, '429 too_many_tries': 1 });
    expect(await outcome(signIn(user, next).set('X-Forwarded-For', '192.0.2.1'))).toBe('200');
    expect(await ok(user.browser.get(OWN))).toMatchObject({ recovery_codes_left: 8 });
    expect((await messagesTo(world, user.email))[0]).toContain('Осталось кодов: 8');
    expect(await logOf(user)).toContainEqual({ action: 'recovery_code_used', user_id: user.id });
  });
});

describe('no other way in skips it', () => {
  /** The first proof survives a missing and a wrong code, and is spent with the right one. */
  async function expectSecondStep(user, path, body) {
    const browser = world.visitor();
    const send = (otp) => outcome(browser.post(path).send({ ...body, otp }));
    expect([await send(), await send(user.wrongCode())]).toEqual(['401 otp_required', '422 wrong_otp']);
    expect([await isSignedIn(browser), await isSignedIn(user.browser)]).toEqual([false, true]);
    expect(await send(user.nextCode())).toBe('200');
    expect((await ok(browser.get('/users/me'))).id).toBe(user.id);
    expect(await send(user.nextCode())).toMatch(/^422 (dead_link|wrong_code)$/);
  }

  test('a sign-in link', async () => {
    const user = await enrolled();
    await ok(world.visitor().post('/email-auth').send({ email: user.email }));
    await expectSecondStep(user, '/email-auth/approve', { token: await lastToken(world, user.email) });
  });

  test('a recovery, which also leaves it on', async () => {
    const user = await enrolled();
    await ok(world.visitor().post('/password-recovery').send({ login: user.login }));
    const token = await lastToken(world, user.email);
    await expectSecondStep(user, '/password-recovery/approve', { token, password: PASSWORD });
    expect(await outcome(signIn({ ...user, password: PASSWORD }))).toBe('401 otp_required');
  });

  test('a class code', async () => {
    const training = await world.training('dated');
    const user = await enrol(world, await world.as(training.learners[0]));
    const [{ code }] = await items(world.client.post(`/edu-groups/${training.group.id}/class-codes`));
    await expectSecondStep(user, '/authsessions/class', { code });
  });

  test('and there are no others, but for a new account and a changed password', () => {
    const folder = join(__dirname, '../src');
    const starters = readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => {
        const calls = readFileSync(join(folder, file), 'utf8').match(/\b(startSession|logIn|login)\(/g) ?? [];
        return calls.map(() => basename(file));
      });
    expect(starters.sort()).toEqual([
      'class-mode.controller.ts',
      'own-account.controller.ts',
      'passport.ts',
      'recovery.controller.ts',
      'recovery.controller.ts',
      'registration.controller.ts',
      'start-session.ts',
    ]);
  });
});

test.each(['recovery-codes', 'disable'])('%s needs both the password and a code', async (action) => {
  const user = await enrolled();
  const send = (current_password, otp) =>
    outcome(user.browser.post(`${OWN}/${action}`).send({ current_password, otp }));
  expect(await send('wrong', user.recovery_codes[0])).toBe('422 wrong_password');
  expect(await send(user.password, user.wrongCode())).toBe('422 wrong_otp');
  expect(await ok(user.browser.get(OWN))).toMatchObject({ enabled_at: expect.any(String), recovery_codes_left: 10 });
});

test('new recovery codes replace the old, and turning off leaves the password alone', async () => {
  const user = await enrolled();
  const proof = (otp) => ({ current_password: user.password, otp });
  const renewed = await ok(user.browser.post(`${OWN}/recovery-codes`).send(proof(user.nextCode())));
  expect(await outcome(signIn(user, user.recovery_codes[0]))).toBe('422 wrong_otp');
  await ok(user.browser.post(`${OWN}/disable`).send(proof(renewed.recovery_codes[0])));
  expect(await outcome(signIn(user))).toBe('200');
  expect((await messagesTo(world, user.email))[0]).toContain('Двухэтапный вход выключен');
  expect(await outcome(user.browser.post(`${OWN}/disable`).send(proof('123456')))).toBe('409 two_factor_off');
});

describe('a reset', () => {
  const reset = (id, proof = proofOf(world.admin)) =>
    outcome(world.admin.post(`/users/${id}/two-factor/reset`).send(proof));

  test("takes the admin's password, signs the owner out, tells them and is audited", async () => {
    const user = await enrolled();
    expect(await ok(world.admin.get(`/users/${user.id}`))).toMatchObject({ two_factor: true });
    expect(await reset(user.id, { current_password: user.password })).toBe('422 wrong_password');
    expect(await reset(user.id)).toBe('204');
    expect([await isSignedIn(user.browser), await outcome(signIn(user))]).toEqual([false, '200']);
    expect((await messagesTo(world, user.email))[0]).toContain('Двухэтапный вход сброшен');
    expect(await logOf(user)).toContainEqual({ action: 'two_factor_reset', user_id: world.admin.me.id });
    expect([await reset(user.id), await reset(world.admin.me.id), await reset(999_999)]).toEqual([
      '409 two_factor_off',
      '409 own_account',
      '404 not_found',
    ]);
  });

  test('by the command ends the sessions, lets the password in, and is audited with no actor', async () => {
    const user = await enrol(world, await world.addStaff('admin'));
    const command = [join(ROOT, 'bin/dopusk.js'), 'reset-two-factor', '--login'];
    const resetByCommand = (login) =>
      promisify(execFile)(process.execPath, [...command, login], { env: world.settings });
    expect([await outcome(signIn(user)), await isSignedIn(user.browser)]).toEqual(['401 otp_required', true]);
    expect((await resetByCommand(user.login.toUpperCase())).stdout).toMatch(/^Двухэтапный вход для \S+ сброшен/);
    expect(await isSignedIn(user.browser)).toBe(false);
    expect(await outcome(signIn(user))).toBe('200');
    expect((await messagesTo(world, user.email)).join()).toContain('Двухэтапный вход сброшен');
    expect(await logOf(user)).toContainEqual({ action: 'two_factor_reset', user_id: null });
    await expect(resetByCommand(user.login)).rejects.toThrow('двухэтапный вход не включён');
    await expect(resetByCommand('nobody')).rejects.toThrow('с логином «nobody» нет');
  });
});

describe('required of staff', () => {
  const setRule = (browser, required) => browser.put('/settings/two-factor').send({ ...proofOf(browser), required });
  let chief, newcomer;
  beforeAll(async () => {
    chief = await enrol(world, await world.addStaff('admin'));
    newcomer = await world.addStaff('manager');
  });
  beforeEach(() => ok(setRule(chief.browser, true)));
  afterEach(() => ok(setRule(chief.browser, false)));

  test('only by an admin who has it, who sees those that do not', async () => {
    const ids = (await ok(setRule(chief.browser, false))).not_enrolled.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining([world.admin.me.id, newcomer.me.id]));
    expect(ids.filter((id) => [chief.id, world.client.me.id].includes(id))).toEqual([]);
    expect(await outcome(setRule(world.admin, true))).toBe('409 enrol_first');
  });

  test('leaves them nothing but enrolling, in sessions that were already open too', async () => {
    const open = [];
    for (const operation of operationsOf(world.app).filter(({ access }) => access !== 'public')) {
      const answer = await outcome(call(world.admin, operation, Array(5).fill(1)));
      if (answer !== '403 must_enrol') open.push(operation.name);
    }
    expect(open.sort()).toEqual(['beginTwoFactor', 'confirmTwoFactor', 'getCurrentUser', 'getTwoFactor']);
    const board = () => openPage(world.admin, `${world.url}/ops/jobs/api/queues`);
    expect(await board()).toMatchObject({ status: 302, headers: { location: '/auth' } });
    expect(await outcome(board().set('Accept', 'application/json'))).toBe('403 must_enrol');
    expect(await outcome(world.client.get('/bids'))).toBe('200');
  });

  test('until they have enrolled, and again if they turn it off', async () => {
    const { convenient_login: login, source_password: password } = newcomer.me;
    expect(await ok(signIn({ login, password }))).toMatchObject({ must_enrol: true });
    const { nextCode } = await enrol(world, newcomer);
    expect(await outcome(newcomer.get('/bids'))).toBe('200');
    await ok(newcomer.post(`${OWN}/disable`).send({ ...proofOf(newcomer), otp: nextCode() }));
    expect(await outcome(newcomer.get('/bids'))).toBe('403 must_enrol');
  });
});

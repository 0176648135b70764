import { MINUTE } from '#platform';
import { lastCode, messagesTo, otherThan, PASSWORD, register, registrationForm, trySignIn } from './support/accounts';
import { items, ok, outcome, race } from './support/http';
import { newInn } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const start = (form) => world.visitor().post('/registration').send(form);
const approve = ({ email }, code, password = PASSWORD) =>
  world.visitor().post('/registration/approve').send({ email, code, password });

async function started(changes = {}) {
  const form = await registrationForm(world, changes);
  await ok(start(form));
  return { ...form, code: await lastCode(world, form.email) };
}

test('the code creates the owner and the company, and nothing exists before it', async () => {
  const form = await started();
  expect(await items(world.admin.get('/users').query({ search: form.email }))).toEqual([]);
  expect(await items(world.admin.get('/companies_names').query({ search: form.inn }))).toEqual([]);
  expect(JSON.stringify(await world.db.sql('SELECT * FROM one_time_codes'))).not.toMatch(/Нестеров|"code"/);

  const me = await ok(approve(form, `${form.code.slice(0, 3)} ${form.code.slice(3)}`));
  expect(me).toMatchObject({ roles: ['client'], email_confirmed: true, source_password: null, claimed_inn: null });
  const browser = await world.signIn(form.email.toUpperCase(), PASSWORD);
  expect(await ok(browser.get(`/companies/${me.org_id}`))).toMatchObject({ name: 'ООО «Заря»', inn: form.inn });
});

describe('consent', () => {
  test('is kept with its text, version, address and the time when it was given', async () => {
    const form = await started();
    world.clock.advance(10 * MINUTE);
    const { id } = await ok(approve(form, form.code));
    expect((await ok(world.admin.get(`/users/${id}`))).consent).toEqual({
      version: form.consent_version,
      text: expect.stringContaining('ИНН 0000987651'),
      given_at: expect.stringMatching(/^2030-03-11T09:00/),
      ip: '127.0.0.1',
    });
  });

  test.each([false, undefined, 'true'])('cannot be %s', async (consent) => {
    const form = await registrationForm(world, { consent });
    expect(Object.keys((await start(form)).body.messages)).toEqual(['consent']);
    expect(await messagesTo(world, form.email)).toEqual([]);
  });

  test('to a text that has since changed is refused', async () => {
    const form = await registrationForm(world);
    await ok(world.admin.put('/settings').send({ legal_address: 'г. Владимир, ул. Новая, д. 2' }));
    expect(await outcome(start(form))).toBe('409 consent_outdated');
  });
});

describe('a code', () => {
  test('works once, however many send it at once', async () => {
    const form = await started();
    expect(await race(5, () => approve(form, form.code))).toEqual({ 201: 1, '422 wrong_code': 4 });
  });

  test('expires', async () => {
    const form = await started();
    world.clock.advance(15 * MINUTE);
    expect(await outcome(approve(form, form.code))).toBe('422 wrong_code');
  });

  test.each([
    [4, '201'],
    [5, '422 wrong_code'],
  ])('after %i misses answers %s', async (misses, expected) => {
    const form = await started();
    await race(misses, () => approve(form, otherThan(form.code)));
    expect(await outcome(approve(form, form.code))).toBe(expected);
  });

  test('is not spent by a weak password', async () => {
    const form = await started();
    expect((await approve(form, form.code, '12345678')).body.messages).toHaveProperty('password');
    expect(await outcome(approve(form, form.code))).toBe('201');
  });

  test('goes to one address five times an hour', async () => {
    const form = await registrationForm(world);
    expect(await race(7, () => start(form))).toEqual({ 204: 5, '429 too_many_tries': 2 });
  });
});

test('a taken address gets the same answers, and only its reader learns the truth', async () => {
  const { me } = await register(world);
  const [taken, fresh] = [await registrationForm(world, { email: me.email }), await started()];
  expect(await outcome(start(taken))).toBe('204');
  const [letter] = await messagesTo(world, me.email);
  expect(letter).toContain(`уже связана учётная запись, её логин ${me.convenient_login}`);
  expect(letter).not.toContain('Код');
  const wrong = otherThan(fresh.code);
  expect((await approve(taken, wrong)).body).toEqual((await approve(fresh, wrong)).body);
});

describe('the ИНН of an existing company', () => {
  test('opens nothing, and its manager hears of the newcomer', async () => {
    const browser = await register(world, { inn: world.company.inn });
    expect(browser.me).toMatchObject({ org_id: null, company: null, claimed_inn: world.company.inn });
    expect(await outcome(browser.get(`/companies/${world.company.id}`))).toBe('404 not_found');
    expect(await items(browser.get('/companies_names'))).toEqual([]);
    expect((await messagesTo(world, world.manager.me.email))[0]).toContain(browser.me.email);
  });

  test('is not announced to a manager who has unsubscribed', async () => {
    const manager = await world.addStaff('manager');
    const { inn } = await world.addCompany({}, manager);
    expect(await ok(manager.post('/users/subscribe').send({ subscribed: false }))).toEqual({ subscribed: false });
    const { me } = await register(world, { inn });
    expect((await messagesTo(world, manager.me.email)).join()).not.toContain(me.email);
  });

  test('counts even when the company has a КПП', async () => {
    const { inn } = await world.addCompany({ kpp: '000001001' });
    expect((await register(world, { inn })).me.org_id).toBeNull();
  });

  test('goes to one of those who register it at once', async () => {
    const inn = newInn();
    const forms = [await started({ inn }), await started({ inn }), await started({ inn })];
    const users = await Promise.all(forms.map((form) => ok(approve(form, form.code))));
    expect(users.filter(({ org_id }) => org_id)).toHaveLength(1);
    for (const { email } of forms) await ok(trySignIn(world, { email, password: PASSWORD }));
  });
});

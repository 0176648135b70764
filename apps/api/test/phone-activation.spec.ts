import { DAY } from '#platform';
import {
  confirmPhone,
  lastCode,
  lastToken,
  newPhone,
  otherThan,
  PASSWORD,
  register,
  trySignIn,
} from './support/accounts';
import { ok, outcome, race } from './support/http';
import { useWorld } from './support/world';

const world = useWorld();

const sendCode = (signed_email) => world.visitor().post('/user-activation').send({ signed_email });
const approve = (signed_email, code) => world.visitor().post('/user-activation/approve').send({ signed_email, code });

async function registered(phone = newPhone()) {
  const { me } = await register(world, { phone });
  return { phone, link: await lastToken(world, me.email) };
}

test("the welcome letter's link and a code make the phone a login, once", async () => {
  const { phone, link } = await registered();
  const signIn = () => outcome(trySignIn(world, { phone: phone.replace('+7', '8 '), password: PASSWORD }));
  expect(await ok(sendCode(link))).toEqual({ phone_ending: phone.slice(-4) });
  const code = await lastCode(world, phone);
  expect(await outcome(approve(link, otherThan(code)))).toBe('422 wrong_code');
  expect(await signIn()).toBe('401 wrong_credentials');
  await ok(approve(link, code));
  expect(await signIn()).toBe('200');
  expect([await outcome(approve(link, code)), await outcome(sendCode(link))]).toEqual(Array(2).fill('422 dead_link'));
});

test('a plain e-mail is no `signed_email`, and a real one expires', async () => {
  const { link } = await registered();
  expect(await outcome(sendCode(world.client.me.email))).toBe('422 dead_link');
  world.clock.advance(3 * DAY);
  expect(await outcome(sendCode(link))).toBe('422 dead_link');
});

test('a phone gets five codes an hour', async () => {
  const { link } = await registered();
  expect(await race(7, () => sendCode(link))).toEqual({ 200: 5, '429 too_many_tries': 2 });
});

test('a code sent to one number does not confirm the next', async () => {
  const manager = await world.addStaff('manager', { phone: newPhone() });
  const begin = async () => (await ok(manager.post('/users/me/phone-confirmation'))).signed_email;
  const first = await begin();
  await ok(sendCode(first));
  const code = await lastCode(world, manager.me.phone);
  await ok(world.admin.put(`/managers/${manager.me.manager_id}`).send({ phone: newPhone() }));
  expect(await outcome(approve(first, code))).toBe('422 dead_link');
  expect(await outcome(approve(await begin(), code))).toBe('422 wrong_code');
});

test('only the holder of a phone learns that another account has confirmed it', async () => {
  const owner = await register(world, { phone: newPhone() });
  await confirmPhone(world, owner);
  const { phone, link } = await registered(owner.me.phone);
  await ok(sendCode(link));
  expect(await outcome(approve(link, await lastCode(world, phone)))).toBe('409 phone_taken');
});

test('an account with no phone has nothing to confirm', async () => {
  expect(await outcome(world.client.post('/users/me/phone-confirmation'))).toBe('409 no_phone');
});

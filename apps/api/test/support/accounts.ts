import { items, ok } from './http';
import { newEmail, newInn } from './samples';

export const PASSWORD = 'жёлтая каска 7';

let serial = 0;
export const newPhone = () => `+7900${String(++serial).padStart(7, '0')}`;

/** The texts that wait in the outbox for an e-mail or a phone, newest first. */
export async function messagesTo(world, recipient) {
  const found = await items(world.admin.get('/mail').query({ search: recipient }));
  const own = found.filter((message) => message.recipient === recipient);
  return Promise.all(own.map(async ({ id }) => (await ok(world.admin.get(`/mail/${id}`))).text));
}

const codeIn = (text) => /Код подтверждения: (\d{6})/.exec(text)[1];
const tokenIn = (text) => /\?(?:token|signed_email)=(\w+)/.exec(text)[1];
export const otherThan = (code) => (code === '000000' ? '000001' : '000000');

export const lastCode = async (world, recipient) => codeIn((await messagesTo(world, recipient))[0]);
export const lastToken = async (world, recipient) => tokenIn((await messagesTo(world, recipient))[0]);

export const trySignIn = (world, input) => world.visitor().post('/authsessions').send(input);

export async function registrationForm(world, changes = {}) {
  const { version } = await ok(world.visitor().get('/registration/consent'));
  const person = { name: 'Нестеров Павел Андреевич', email: newEmail() };
  return { ...person, company_name: 'ООО «Заря»', inn: newInn(), consent: true, consent_version: version, ...changes };
}

/** The browser of someone who has just registered, with its user in `me`. */
export async function register(world, changes = {}) {
  const form = await registrationForm(world, changes);
  const browser = world.visitor();
  await ok(browser.post('/registration').send(form));
  const approval = { email: form.email, code: await lastCode(world, form.email), password: PASSWORD };
  browser.me = await ok(browser.post('/registration/approve').send(approval));
  return browser;
}

export async function confirmPhone(world, browser) {
  const link = await ok(browser.post('/users/me/phone-confirmation'));
  await ok(browser.post('/user-activation').send(link));
  await ok(browser.post('/user-activation/approve').send({ ...link, code: await lastCode(world, browser.me.phone) }));
}

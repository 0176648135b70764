import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { TOTP } from 'otpauth';
import { button, download, expect, field, fill, heading, inspect, PHONE, row, signIn, test } from './support/fixtures';
import { readOutbox } from './support/outbox';

const post = async (page, path, data) =>
  (await page.request.post(`/api/v1${path}`, { data, failOnStatusCode: true })).json();

async function openFromProfile(page, item) {
  await page.getByRole('button', { name: /^Профиль/ }).press('Enter');
  await page.getByRole('menuitem', { name: item }).click();
}

async function invite(admin, path, details) {
  const email = `guard${randomInt(1e9)}@example.test`;
  const { login } = await post(admin, path, { name: 'Щукина Ольга Львовна', email, ...details });
  return { login, email, password: (await readOutbox(admin, email, 'Доступ')).password };
}

async function sendPassword(page, { login, password }) {
  await page.goto('/auth');
  await fill(page, { Логин: login, Пароль: password });
  await button(page, 'Войти').click();
}

async function confirmWithPassword(page, label, { password }) {
  await field(page, 'Ваш пароль').fill(password);
  await page.locator('form').getByRole('button', { name: label, exact: true }).click();
}

/** From the first step of enrolment to its last. */
async function enrol(page, person, screen) {
  await confirmWithPassword(page, 'Настроить', person);
  const key = await page.getByText(/^(\w{4} ){7}\w{4}$/).textContent();
  const app = new TOTP({ secret: key.replaceAll(' ', '') });
  await inspect(page, `${screen}-key`);
  await field(page, 'Код из приложения').fill(app.generate());
  await button(page, 'Включить').click();
  const list = page.getByRole('list', { name: 'Резервные коды' }).getByRole('listitem');
  await expect(list).toHaveCount(10);
  const codes = await list.allTextContents();
  await inspect(page, `${screen}-codes`);
  const saved = await download(page, page.getByRole('link', { name: 'Скачать' }));
  expect(readFileSync(saved.path, 'utf8')).toContain(codes.join('\r\n'));
  await button(page, 'Коды сохранены').click();
  return { codes, nextCode: app.generate({ timestamp: Date.now() + 30_000 }) };
}

async function sendCode(page, code) {
  await field(page, 'Код').fill(code);
  await button(page, 'Подтвердить').click();
}

const expectSignedIn = (page) => expect(page.getByRole('button', { name: /^Профиль/ })).toBeVisible();

test('a client turns on the second step, ends a lost session, and gets a reset', async ({
  signedIn,
  visitor,
  demo,
}) => {
  const admin = await signedIn('admin');
  const client = await invite(admin, `/companies/${demo.samples.company_id}/colleagues`);
  const phone = await visitor(PHONE);
  await sendPassword(phone, client);
  await openFromProfile(phone, 'Двухэтапный вход');
  const { codes, nextCode } = await enrol(phone, client, 'two-factor');

  const desktop = await visitor();
  await sendPassword(desktop, client);
  await expect(heading(desktop, 'Подтвердите вход')).toBeVisible();
  await inspect(desktop, 'second-step');
  await sendCode(desktop, 'aaaaa-aaaaa');
  await expect(desktop.getByRole('main').getByText(/Код не подошёл/)).toBeVisible();
  await sendCode(desktop, nextCode);
  await expectSignedIn(desktop);

  await openFromProfile(phone, 'Устройства и сеансы');
  await expect(phone.getByRole('list', { name: 'Сеансы' }).getByRole('listitem')).toHaveCount(2);
  await inspect(phone, 'own-sessions');
  await phone.getByRole('button', { name: /^Завершить:/ }).click();
  await confirmWithPassword(phone, 'Завершить', client);
  await expect(phone.getByText('На других устройствах вход не выполнен')).toBeVisible();

  await desktop.request.post('/api/v1/email-auth', { data: { email: client.email } });
  await desktop.goto((await readOutbox(admin, client.email, 'Вход по ссылке')).link);
  expect((await desktop.request.get('/api/v1/users/me')).status()).toBe(401);
  await button(desktop, 'Войти в кабинет').click();
  await sendCode(desktop, codes[0]);
  await expectSignedIn(desktop);

  await admin.goto(`/search-users?search=${client.login}`);
  await row(admin, client.login).getByRole('button', { name: 'Открыть' }).click();
  await expect(button(admin, 'Завершить сеансы')).toBeVisible();
  await inspect(admin, 'user-card');
  await button(admin, 'Сбросить двухэтапный вход').click();
  await confirmWithPassword(admin, 'Сбросить', demo.accounts[0]);
  await expect(admin.getByText('Выключен', { exact: true })).toBeVisible();
  await phone.goto('/auth');
  await signIn(phone, client.login, client.password);
});

test('an admin requires it of staff, who can then do nothing until they enrol', async ({ signedIn, visitor }) => {
  const admin = await signedIn('admin');
  const chief = await invite(admin, '/managers', { role: 'admin' });
  const manager = await invite(admin, '/managers', { role: 'manager' });
  const page = await visitor();
  await sendPassword(page, chief);
  await openFromProfile(page, 'Двухэтапный вход');
  await enrol(page, chief, 'staff-two-factor');
  await page.goto('/settings');
  try {
    await button(page, 'Сделать обязательным').click();
    await confirmWithPassword(page, 'Сделать обязательным', chief);
    await expect(page.getByText('Обязателен', { exact: true })).toBeVisible();

    const phone = await visitor(PHONE);
    await sendPassword(phone, manager);
    await expect(heading(phone, 'Включите двухэтапный вход')).toBeVisible();
    await enrol(phone, manager, 'enrolment-gate');
    await expectSignedIn(phone);
  } finally {
    // The demo is shared with the next journeys.
    await page.request.put('/api/v1/settings/two-factor', {
      data: { required: false, current_password: chief.password },
    });
  }
});

import { createECDH, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { button, expect, inspect, link, PHONE, row, test } from './support/fixtures';

/** A real subscription needs the browser maker's servers, so the page gets a stand-in that names a local one. */
function standInForPushService(json) {
  const subscription = {
    ...json,
    options: {},
    toJSON: () => json,
    unsubscribe: async () => sessionStorage.removeItem('push'),
  };
  Object.defineProperty(Notification, 'permission', { get: () => 'granted' });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => (sessionStorage.push ? subscription : null);
  PushManager.prototype.subscribe = async () => {
    sessionStorage.push = 'on';
    return subscription;
  };
}

async function chooseFromProfile(page, item) {
  await page.getByRole('button', { name: /^Профиль/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a client turns push on, chooses the letters, and signing out turns push off', async ({ signedIn }) => {
  let pushes = 0;
  const service = createServer((_, response) => {
    pushes += 1;
    response.writeHead(201).end();
  }).unref();
  await new Promise((resolve) => service.listen(0, '127.0.0.1', resolve));
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const page = await signedIn('other_client', PHONE);
  await page.addInitScript(standInForPushService, {
    endpoint: `http://127.0.0.1:${service.address().port}/push`,
    keys,
  });
  await page.reload();

  await chooseFromProfile(page, 'Настройка уведомлений');
  const push = page.getByRole('switch', { name: /на этом устройстве/ });
  await push.press('Space');
  await expect(push).toBeChecked();
  await button(page, 'Отправить пробное').click();
  await expect.poll(() => pushes).toBeGreaterThan(0);
  await inspect(page, 'push-on');

  const [worker] = page.context().serviceWorkers();
  const shown = await worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        self.registration.showNotification = async (title, options) => resolve({ title, ...options });
        self.dispatchEvent(new PushEvent('push', { data }));
      }),
    JSON.stringify({ title: 'Документы готовы', body: 'Заявка № 1', link: '/bid/1' }),
  );
  expect(shown).toMatchObject({ title: 'Документы готовы', body: 'Заявка № 1', data: { link: '/bid/1' } });

  await button(page, 'Отключить').click();
  await button(page.getByRole('dialog'), 'Отключить').click();
  await expect(push).not.toBeChecked();
  await push.press('Space');
  await expect(push).toBeChecked();

  await link(page, 'Выбрать, о чём писать вашей компании').click();
  const payments = page.getByRole('checkbox', { name: 'Получена оплата' });
  await payments.uncheck();
  await button(page, 'Сохранить').click();
  await button(page, 'Включить все').click();
  await button(page.getByRole('dialog'), 'Включить все').click();
  await expect(payments).toBeChecked();

  await chooseFromProfile(page, 'Выйти из аккаунта');
  await expect(page).toHaveURL(/\/auth/);
  expect(await page.evaluate(() => sessionStorage.push)).toBeUndefined();
  service.close();
});

test("a letter's link unsubscribes its reader with no sign-in", async ({ signedIn, visitor }) => {
  const admin = await signedIn('admin');
  const subject = 'Новый пользователь ждёт доступа';
  await admin.goto(`/ops/mail?search=${subject}`);
  await button(row(admin, subject).last(), 'Открыть').click();
  await admin.getByRole('tab', { name: 'Как увидит получатель' }).click();
  const url = await link(admin.frameLocator('iframe'), 'Отписаться от уведомлений').getAttribute('href');
  await inspect(admin, 'outbox-letter');

  const page = await visitor(PHONE);
  await page.goto(url);
  await button(page, 'Отписаться').click();
  await expect(page.getByText('Вы отписались')).toBeVisible();
  await inspect(page, 'unsubscribed');
  await button(page, 'Снова получать письма').click();
  await expect(button(page, 'Отписаться')).toBeVisible();
});

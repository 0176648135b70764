import { ROLES } from '@dopusk/roles';
import { button, enter, expect, fill, heading, link, PHONE, stagedFailure, test } from './support/fixtures';
import { openRoute, PUBLIC_ROUTES, routesOf } from './support/sweep';

/** Texts, and forms that start blank and take only their suggestions from the server. */
const SELF_CONTAINED = [
  ...['restorePassword', 'passwordRecovery', 'emailAuth', 'activationByPhone', 'unsubscribeByLink', 'classSignIn'],
  ...['learnerInstruction', 'clientInstruction', 'firstAid', 'consultation'],
  ...['learnerCreate', 'bidLearnerCreate', 'companyCreate', 'managerCreate', 'courseCreate', 'notificationCreate'],
  ...['briefingCreate', 'companyBriefingCreate', 'commissionCreate', 'companyCommissionCreate'],
  ...['tutorialCreate', 'faqCreate', 'mintrudImport', 'bidsFromFile', 'scormUpload', 'movingIn', 'accountingExports'],
];

/** Without these two the app does not start. */
const SESSION = /\/api\/v1\/(users\/me|settings\/public)$/;

const failReads = (page) =>
  page.route('**/api/v1/**', (call) =>
    call.request().method() === 'GET' && !SESSION.test(call.request().url())
      ? call.fulfill(stagedFailure(500, 'Внутренняя ошибка сервера'))
      : call.fallback(),
  );

const retryOn = (page) => button(page.getByRole('main'), 'Повторить').first();

test('every screen whose data fails keeps its heading, says so and offers a retry', async ({ visitor, demo }) => {
  test.setTimeout(600_000);
  const opened = new Set();
  for (const who of ['visitor', 'learner', 'client', ...ROLES]) {
    const routes = (who === 'visitor' ? PUBLIC_ROUTES : routesOf(who)).filter(([name]) => !opened.has(name));
    if (routes.length === 0) continue;
    const page = await visitor();
    if (who !== 'visitor') await enter(page, demo, who);
    await failReads(page);
    for (const [name, route] of routes) {
      opened.add(name);
      await openRoute(page, route, demo.samples);
      if (!SELF_CONTAINED.includes(name)) await expect.soft(retryOn(page), `${name} offers a retry`).toBeVisible();
      const misleading = heading(page, /пока нет|Ничего не нашлось|Страница не открылась|^404$/);
      expect.soft(await misleading.allTextContents(), name).toEqual([]);
    }
    await page.close();
  }
});

test('a test that failed to load has a way out, and opens on a retry', async ({ visitor, demo }) => {
  const page = await visitor(PHONE);
  await enter(page, demo, 'learner');
  await failReads(page);
  const { course_id, edu_group_id, bid_id } = demo.samples;
  await page.goto(`/course/${course_id}/edu_group/${edu_group_id}/bid/${bid_id}`);
  await expect(link(page, 'В кабинет')).toHaveAttribute('href', '/courses');
  await expect(page.getByRole('button', { name: /^Профиль/ })).toBeVisible();
  await page.unrouteAll();
  await retryOn(page).click();
  await expect(heading(page, 'Тест сдан')).toBeVisible();
});

test('someone whose first password has expired is told so, and where to get another', async ({ visitor }) => {
  const advice = 'Срок действия первого пароля истёк. Нажмите «Не помню пароль» и задайте свой по ссылке из письма.';
  const page = await visitor(PHONE);
  // The demo sets no term. The API's tests cover when this answer comes, and its words.
  await page.route('**/authsessions', (call) => call.fulfill(stagedFailure(401, `${advice} #first_password_expired`)));
  await page.goto('/auth');
  await fill(page, { Логин: 'manager', Пароль: 'первый пароль' });
  await button(page, 'Войти').click();
  await expect(page.getByText(advice, { exact: true })).toBeVisible();
  await link(page, 'Не помню пароль').click();
  await expect(heading(page, 'Восстановление пароля')).toBeVisible();
});

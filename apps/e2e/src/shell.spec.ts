import { button, expect, field, heading, inspect, link, PHONE, row, signIn, test } from './support/fixtures';
import { press, tabTo, type } from './support/keyboard';
import { readOutbox } from './support/outbox';
import { startGroup } from './support/study-group';

const START_PAGES = {
  admin: '/learners-groups',
  manager: '/company-list',
  client: '/start-education',
  learner: '/courses',
};

const openProfile = (page) => page.getByRole('button', { name: /^Профиль/ }).hover();

test("the demo's buttons sign each role in on its start page, and /auth leads back there", async ({
  visitor,
  demo,
}) => {
  for (const [name, path] of Object.entries(START_PAGES)) {
    const page = await visitor();
    await page.goto('/auth');
    await button(page, demo.accounts.find((account) => account.name === name).title).click();
    await expect(page).toHaveURL(path);
    await page.goto('/auth');
    await expect(page).toHaveURL(path);
    await page.close();
  }
});

test('a deep link survives sign-in, after a wrong password too', async ({ visitor, demo }) => {
  const page = await visitor();
  const path = `/bid/${demo.samples.bid_id}`;
  await page.goto(path);
  await page.locator('input[name=login]').fill('client');
  await page.locator('input[name=password]').fill('not this one');
  await button(page, 'Войти').click();
  await expect(page.getByRole('alert')).toContainText('Неверный логин или пароль.');
  await expect(page.getByText('#wrong_credentials')).toHaveCount(0);
  await signIn(page, 'client', demo.accounts[0].password);
  await expect(page).toHaveURL(path);
  await expect(page).toHaveTitle(/^Заявка — Учебный центр/);
});

test("another role's page ends the session; an unknown one does not", async ({ signedIn }) => {
  const page = await signedIn('learner', PHONE);
  await page.goto('/no/such/page');
  await expect(heading(page, '404')).toBeVisible();
  expect((await page.request.get('/api/v1/users/me')).status()).toBe(200);
  await page.goto('/commissions');
  await expect(page).toHaveURL('/auth');
  expect((await page.request.get('/api/v1/users/me')).status()).toBe(401);
});

test("another company's bid looks like a missing one", async ({ signedIn, demo }) => {
  const page = await signedIn('other_client');
  await page.goto(`/bid/${demo.samples.bid_id}`);
  await expect(page.getByRole('main')).toContainText('Заявка не найдена.');
});

test('a list keeps its search between visits', async ({ signedIn }) => {
  const page = await signedIn('manager');
  const menu = page.getByRole('navigation', { name: 'Разделы' });
  await page.getByRole('searchbox').fill('каркас');
  await expect(page).toHaveURL(/search=/);
  await expect(row(page, 'Каркас-Монтаж')).toBeVisible();
  await expect(row(page, 'Вереск')).toHaveCount(0);
  await link(menu, 'Заявки').click();
  await expect(heading(page, 'Заявки')).toBeVisible();
  await link(menu, 'Компании').click();
  await expect(page.getByRole('searchbox')).toHaveValue('каркас');
  await expect(page).toHaveURL(`/company-list?search=${encodeURIComponent('каркас')}`);
  await expect(row(page, 'Каркас-Монтаж')).toBeVisible();
});

test('the profile widget opens on hover, leads to the profile and signs out', async ({ signedIn }) => {
  const page = await signedIn('manager');
  await openProfile(page);
  await expect(page.getByText('Логин: manager')).toBeVisible();
  await page.getByRole('menuitem', { name: 'Редактирование профиля' }).click();

  await field(page, 'Должность').fill('Несохранённая должность');
  await link(page, 'Заявки').click();
  await button(page, 'Остаться').click();
  await expect(field(page, 'Должность')).toHaveValue('Несохранённая должность');
  await link(page, 'Заявки').click();
  await button(page, 'Уйти').click();
  await expect(heading(page, 'Заявки')).toBeVisible();

  await openProfile(page);
  await page.getByRole('menuitem', { name: 'Выйти из аккаунта' }).click();
  await expect(page).toHaveURL('/auth');
});

test('a failed list says so and loads on a retry', async ({ signedIn }) => {
  const page = await signedIn('manager');
  await page.route('**/bids/paginated*', (route) => route.abort(), { times: 1 });
  await link(page, 'Заявки').click();
  await expect(page.getByText('Нет связи с сервером.')).toBeVisible();
  await button(page, 'Повторить').click();
  await expect(row(page, 'Каркас-Монтаж').first()).toBeVisible();
});

test("a holding's menu leads to the registries, though its owner's own company trains nobody", async ({
  signedIn,
  visitor,
}) => {
  const menuOf = (page) => page.getByRole('navigation', { name: 'Разделы' });
  const single = menuOf(await signedIn('other_client'));
  await expect(link(single, 'Сотрудники')).toBeVisible();
  await expect(link(single, 'Реестры')).toHaveCount(0);

  const { login, password } = await readOutbox(await signedIn('admin'), 'a.zhukova@veresk.example.com', 'Доступ');
  const page = await visitor();
  await page.goto('/auth');
  await signIn(page, login, password);
  expect(await (await page.request.get('/api/v1/users/me')).json()).toMatchObject({ free_education: false });
  await expect(link(menuOf(page), 'Компании холдинга')).toBeVisible();
  await link(menuOf(page), 'Реестры').click();
  await expect(row(page, 'Титов')).toContainText('ООО «Вереск Мебель», внутреннее обучение');
});

test('a hint that was closed stays closed', async ({ signedIn }) => {
  const page = await signedIn('client');
  await link(page, 'Каталог курсов').click();
  await button(page, 'Больше не показывать').click();
  await page.reload();
  await expect(heading(page, 'Выберите курсы')).toBeVisible();
  await expect(page.getByRole('note')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem('hints'))).toBe('["courses"]');
});

for (const [role, offered] of Object.entries({
  komdir: { team: 1, manager: 1, back: 0 },
  mentor: { team: 0, manager: 1, back: 1 },
  manager: { team: 0, manager: 0, back: 1 },
  client: { team: 0, manager: 0, back: 1 },
})) {
  test(`the lists of companies and bids follow the capabilities of the ${role}`, async ({ signedIn, demo }) => {
    const page = await signedIn(role);
    await page.goto('/company-list');
    await button(page, 'Столбцы').click();
    const column = (name) => page.getByRole('checkbox', { name, exact: true });
    await expect(column('Сотрудники')).toBeVisible();
    await expect(column('Последний вход')).toBeVisible();
    await expect(column('Менеджер')).toHaveCount(offered.manager);
    await expect(page.getByLabel('Любая команда')).toHaveCount(offered.team);
    await page.goto(`/bid/${demo.samples.bid_id}`);
    await expect(heading(page, /^Заявка № /)).toBeVisible();
    await expect(link(page.getByRole('main'), 'Заявки')).toHaveCount(offered.back);
  });
}

test("a manager's lists of bids and managers say that they are not whole", async ({ signedIn }) => {
  const page = await signedIn('manager');
  await page.goto('/order-list');
  await expect(page.getByText('Только ваши компании')).toBeVisible();
  await page.goto('/manager-list');
  await expect(page.getByText('Вам виден только ваш профиль.')).toBeVisible();
  await expect(page.getByLabel('Любая роль')).toHaveCount(0);
  await inspect(page, 'own-profile-only');
});

test("the commercial director narrows the bids to a mentor's team", async ({ signedIn }) => {
  const page = await signedIn('komdir');
  await link(page, 'Заявки').click();
  await expect(heading(page, 'Заявки')).toBeVisible();
  const [request] = await Promise.all([
    page.waitForRequest(/\/bids\/paginated\?.*mentor_id=\d+/),
    page.getByLabel('Любая команда').filter({ visible: true }).selectOption({ index: 1 }),
  ]);
  expect((await request.response()).status()).toBe(200);
  await expect(row(page, 'Каркас-Монтаж').first()).toBeVisible();
});

test("the admin's header has its five sections, and «Другое» the rest in groups", async ({ signedIn }) => {
  const page = await signedIn('admin');
  await expect(page.getByRole('navigation', { name: 'Главное меню' }).getByRole('link')).toHaveText([
    'Группы слушателей',
    'Все курсы',
    'Инструктажи',
    'Все компании',
    'Помощь',
  ]);
  await page.setViewportSize({ width: 1024, height: 660 });
  await button(page, 'Другое').click();
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  for (const item of await page.getByRole('menuitem').all()) await expect(item).toBeInViewport({ ratio: 1 });
  await inspect(page, 'admin-menu');
  await page.getByRole('group', { name: 'Деньги' }).getByRole('menuitem', { name: 'Долги' }).click();
  await expect(page).toHaveURL('/debts');
});

async function signInByKeys(page, login, password) {
  await page.goto('/auth');
  await type(page.locator('input[name=login]'), login);
  await type(page.locator('input[name=password]'), password);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Профиль/ })).toBeVisible();
}

test('a learner passes the test by keyboard alone', async ({ signedIn, visitor }) => {
  const { credentials } = await startGroup(await signedIn('admin'), 'Работа без мыши');
  const page = await visitor();
  const right = page.getByRole('radio', { name: 'Так безопасно' });
  const question = heading(page, 'Как поступить');
  async function answer() {
    await expect(question).toBeFocused();
    await press(page.getByRole('radio').first(), 'Space', 1);
    if (!(await right.isChecked())) await page.keyboard.press('ArrowDown');
    await expect(right).toBeChecked();
    await press(button(page, 'Дальше'), 'Enter', 2);
  }

  await signInByKeys(page, credentials.login, credentials.source_password);
  await press(link(page, 'Начать обучение'));
  await press(link(page, 'Перейти к тесту'));
  await press(page.getByLabel('Это я.'), 'Space');
  await press(button(page, 'Начать тест'), 'Enter', 1);
  await answer();
  await press(button(page, 'Дальше'));
  await answer();

  await expect(heading(page, 'Завершить тест?')).toBeFocused();
  await press(button(page, 'Вопрос 2, без ответа'), 'Enter', 2);
  await answer();
  await press(button(page, 'Ко всем вопросам'));
  await press(button(page, 'Завершить тест'), 'Enter', 4);
  await expect(page.locator(':focus')).toHaveText(/^Тест сдан.*3 из 3/);

  await press(page.getByRole('button', { name: /^Профиль/ }));
  await page.keyboard.press('ArrowUp');
  await press(page.getByRole('menuitem', { name: 'Выйти из аккаунта' }), 'Enter', 0);
  await expect(page).toHaveURL('/auth');
});

test('a client orders training and gets the invoice by keyboard alone', async ({ visitor, demo }) => {
  const { login, password } = demo.accounts.find(({ name }) => name === 'client');
  const page = await visitor();
  const [first, second] = [0, 1].map((place) => page.getByRole('article').nth(place));
  await signInByKeys(page, login, password);

  await test.step('the menu can be skipped, and a course read and added', async () => {
    await press(button(page, 'Пропустить меню'), 'Enter', 1);
    await press(link(page, 'Заказать обучение'), 'Enter', 2);
    await expect(heading(page, 'Выберите курсы')).toBeVisible();
    await expect(page.getByRole('main')).toBeFocused();
    const title = first.getByRole('heading').getByRole('button');
    await press(title);
    await tabTo(button(page, 'Добавить в заявку'));
    await page.keyboard.press('Escape');
    await expect(title).toBeFocused();
    await press(button(first, 'В заявку'), 'Enter', 1);
    await expect(button(first, 'В заявке')).toBeVisible();
  });

  await test.step('a course added by mistake is taken out', async () => {
    await press(button(second, 'В заявку'));
    await expect(button(second, 'В заявке')).toBeFocused();
    await press(button(page, 'Убрать').nth(1));
    await press(button(page.getByRole('dialog'), 'Убрать'));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(button(second, 'В заявку')).toBeVisible();
  });

  await test.step('one employee is ticked and another entered', async () => {
    await press(link(page, 'Добавить слушателей'));
    await press(page.getByRole('checkbox').first(), 'Space');
    await press(link(page, 'Новый сотрудник'), 'Enter', 150);
    await type(field(page, 'Фамилия'), 'Клавишин');
    await type(field(page, 'Имя'), 'Олег');
    await type(field(page, 'Должность'), 'Оператор');
    await press(button(page, 'Сохранить'));
    await expect(page.getByText(/^2\sслушателя ×/)).toBeVisible();
    await press(button(page, '3 Оформите заявку'), 'Enter', 5);
  });

  await test.step('the bid is checked out', async () => {
    await press(field(page, 'Как получить документы'), 'End');
    await type(field(page, 'Комментарий'), 'Набрано без мыши');
    await press(button(page, 'Оформить и получить счёт'), 'Enter', 1);
    await expect(heading(page, /^Счёт № \d+ на/)).toBeVisible();
    await expect(page.getByText('Набрано без мыши')).toBeVisible();
    const [invoice] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Скачать счёт'))]);
    expect(invoice.suggestedFilename()).toMatch(/^Счёт № \d+/);
  });
});

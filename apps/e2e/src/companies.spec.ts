import { button, expect, field, fill, heading, inspect, link, PHONE, row, signIn, test } from './support/fixtures';

async function pick(page, label, name) {
  await field(page, label).fill(name);
  await page.getByRole('option', { name }).click();
}

const dialog = (page) => page.getByRole('dialog');

async function addPerson(page, name) {
  await link(page, 'Компании').first().click();
  await link(page, 'Добавить компанию').click();
  await field(page, 'Вид клиента').selectOption({ label: 'Частное лицо' });
  await fill(page, { ФИО: name });
  await button(page, 'Добавить компанию').click();
  await expect(heading(page, name)).toBeVisible();
}

test('a mentor hands companies to a new manager and back, and access follows at once', async ({ signedIn }) => {
  const [manager, mentor] = [await signedIn('manager'), await signedIn('mentor')];
  await addPerson(manager, 'Передаваев Олег');
  const card = manager.url();

  await link(mentor, 'Менеджеры').click();
  await link(mentor, 'Добавить менеджера').click();
  await fill(mentor, { ФИО: 'Новикова Ирина Павловна', Почта: 'novikova@centre.example.ru' });
  await inspect(mentor, 'handover-new-manager');
  await button(mentor, 'Добавить').click();
  await link(row(mentor, 'Соколова Мария'), 'Передать компании').click();
  await mentor.getByRole('checkbox', { name: 'Передаваев Олег' }).check();
  await pick(mentor, 'Новый менеджер', 'Новикова');
  await inspect(mentor, 'handover-some');
  await button(mentor, 'Передать 1 компанию').click();
  await expect(link(row(mentor, 'Новикова Ирина'), '1')).toBeVisible();
  await inspect(mentor, 'handover-list');

  await manager.reload();
  await expect(heading(manager, 'Не найдено')).toBeVisible();

  await link(row(mentor, 'Новикова Ирина'), 'Передать компании').click();
  await link(mentor, 'Все компании').click();
  await expect(button(mentor, 'Передать 1 компанию')).toBeVisible();
  await pick(mentor, 'Новый менеджер', 'Соколова');
  await inspect(mentor, 'handover-all');
  await button(mentor, 'Передать 1 компанию').click();
  await expect(heading(mentor, 'Менеджеры')).toBeVisible();

  await manager.goto(card);
  await link(manager, 'Изменить').click();
  await button(manager, 'Удалить компанию').click();
  await button(dialog(manager), 'Удалить компанию').click();
  await expect(row(manager, 'Каркас-Монтаж')).toBeVisible();
  await expect(row(manager, 'Передаваев')).toHaveCount(0);
  await inspect(manager, 'companies-after-delete');
  await expect(manager.getByText('Компания не найдена')).toHaveCount(0);
});

test('staff search the list, found a holding, switch between members and disband it', async ({ signedIn }) => {
  const page = await signedIn('komdir');
  await inspect(page, 'companies-list');
  await page.getByLabel('Где искать').selectOption({ label: 'По почте' });
  await page.getByLabel('Почта клиента').fill('dvor.example');
  await expect(row(page, 'Каркас-Монтаж')).toHaveCount(0);
  await button(page, 'Столбцы').click();
  await page.getByRole('checkbox', { name: 'Юридический адрес' }).check();
  await expect(row(page, 'Тихий двор')).toContainText('Дворовый пер.');
  await page.keyboard.press('Escape');

  const openDetails = async (name) => {
    await link(page, name).click();
    await link(page, 'Реквизиты').click();
  };
  await openDetails('ООО «Тихий двор»');
  await button(page, 'Создать холдинг').click();
  await fill(page, { 'Название холдинга': 'Союз дворов' });
  await button(page, 'Создать').click();
  await expect(link(page, 'Союз дворов')).toBeVisible();

  await page.goto('/company-list');
  await openDetails('ИП Ларионов Г. С.');
  await button(page, 'Включить в холдинг').click();
  await pick(page, 'Холдинг', 'Союз дворов');
  await button(page, 'Включить').click();
  await page.getByLabel('Компания холдинга').selectOption({ label: 'ООО «Тихий двор»' });
  await expect(heading(page, 'ООО «Тихий двор»')).toBeVisible();
  await inspect(page, 'holding-member');

  await link(page, 'Союз дворов').click();
  await expect(row(page, 'Ларионов')).toBeVisible();
  await inspect(page, 'holding');
  await button(page, 'Расформировать').click();
  await button(dialog(page), 'Расформировать').click();
  await expect(row(page, 'Каркас-Монтаж')).toBeVisible();
  await expect(row(page, 'Тихий двор')).not.toContainText('Союз дворов');
  await expect(page.getByText('Холдинг не найден')).toHaveCount(0);
});

test('an owner hides the sample company and invites a foreman, who sees one shop', async ({
  signedIn,
  visitor,
  demo,
}) => {
  const owner = await signedIn('other_client', PHONE);
  await button(owner, 'Посмотреть пример').click();
  await expect(row(owner, 'Сидоров Пётр')).toBeVisible();
  await inspect(owner, 'sample-company');
  await owner.keyboard.press('Escape');
  await button(owner, 'Скрыть пример').click();
  await expect(button(owner, 'Посмотреть пример')).toHaveCount(0);

  await button(owner, 'Меню').click();
  await link(owner, 'Реквизиты').click();
  await button(owner, 'Пригласить коллегу').click();
  await fill(owner, { ФИО: 'Куликов Артур Денисович', Почта: 'smena@kolos.example.com' });
  await pick(owner, 'Подразделения', 'Производство');
  await field(owner, 'ФИО').click();
  await inspect(owner, 'colleague-invitation');
  await button(owner, 'Открыть доступ').click();
  await expect(row(owner, 'Куликов')).toContainText('Производство');

  const foreman = await visitor();
  await foreman.goto('/auth');
  await signIn(foreman, 'foreman', demo.accounts[0].password);
  await link(foreman, 'Сотрудники').click();
  await expect(row(foreman, 'Ковалёв')).toBeVisible();
  await expect(row(foreman, 'Захарова')).toHaveCount(0);
  await link(foreman, 'Реквизиты').first().click();
  await inspect(foreman, 'foreman-company');
  await expect(link(foreman, 'Изменить')).toHaveCount(0);
});

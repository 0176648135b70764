import { readFileSync } from 'node:fs';
import { button, download, expect, field, heading, inspect, link, PHONE, row, test } from './support/fixtures';

const NAME = 'Белозёров Тимур Львович';

test("the admin exports and erases a person's data, and finds both in the log", async ({ signedIn }) => {
  const page = await signedIn('admin');
  const open = async (item) => {
    await button(page, 'Другое').click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await open('Персональные данные');
  await page.getByRole('searchbox', { name: /^ФИО/ }).fill('белозеров');
  await link(page, NAME).click();
  await expect(row(page, 'Карточки сотрудника')).toBeVisible();
  await expect(row(page, 'Протоколы и удостоверения')).toContainText('31.12.');
  expect((await download(page, button(page, 'Скачать данные'))).name).toBe(`Персональные данные, ${NAME}.zip`);

  await button(page, 'Уничтожить данные').click();
  await field(page, 'Основание').fill('Заявление № 17');
  await field(page, 'ФИО для подтверждения').fill('Белозёров');
  await button(page, 'Уничтожить навсегда').click();
  await expect(page.getByRole('dialog')).toContainText('ФИО не совпадает');
  await inspect(page, 'erasure-form');
  await field(page, 'ФИО для подтверждения').fill(NAME);
  await button(page, 'Уничтожить навсегда').click();
  await expect(heading(page, 'Хранится до конца срока')).toBeVisible();
  const act = await download(page, button(page, 'Скачать акт'));
  expect(readFileSync(act.path, 'latin1')).toMatch(/^%PDF/);
  await inspect(page, 'erased-person');

  await link(page.getByRole('main'), 'Персональные данные').click();
  await link(page, 'Акты об уничтожении').click();
  await expect(row(page, NAME)).toContainText('Требование субъекта данных');

  await open('Журнал действий');
  await page.getByLabel('Только выгрузки и пароли').click();
  await expect(row(page, 'Уничтожение персональных данных')).toHaveCount(0);
  await row(page, 'Все данные человека').getByRole('button', { name: 'Обезличено' }).click();
  await expect(row(page, 'Уничтожение персональных данных')).toHaveCount(1);
  await inspect(page, 'audit-of-a-record');
  expect((await download(page, button(page, 'В Excel'))).name).toBe('Журнал действий.xlsx');
});

test('a learner takes a copy of their own data', async ({ signedIn }) => {
  const page = await signedIn('learner', PHONE);
  await page.getByRole('button', { name: /^Профиль/ }).click();
  await page.getByRole('menuitem', { name: 'Мои данные' }).click();
  expect((await download(page, button(page, 'Скачать мои данные'))).name).toMatch(/^Персональные данные.*\.zip$/);
  await inspect(page, 'own-data');
});

import sharp from 'sharp';
import { button, expect, field, fill, link, row, test } from './support/fixtures';

async function openOther(page, item) {
  await button(page, 'Другое').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test("the admin changes the centre's details, logo and branches", async ({ signedIn }) => {
  const page = await signedIn('admin');
  await openOther(page, 'Настройки центра');

  const inn = await field(page, 'ИНН').inputValue();
  await field(page, 'ИНН').fill('0000123451');
  await expect(page.getByText('Контрольное число не сходится')).toBeVisible();
  await fill(page, { ИНН: inn, Название: 'Учебный центр «Проверка»', Телефон: '8 (900) 111-22-33' });
  await expect(field(page, 'Телефон')).toHaveValue('+7 900 111-22-33');
  await button(page, 'Сохранить').click();
  await expect(page.getByRole('banner')).toContainText('«Проверка»');

  const logoInput = page.locator('input[type=file]');
  await logoInput.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
  await expect(page.getByRole('region', { name: 'Логотип' })).toContainText('Не удалось прочитать картинку');
  const buffer = await sharp({ create: { width: 90, height: 30, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await logoInput.setInputFiles({ name: 'логотип.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.getByAltText('Логотип центра')).toHaveJSProperty('naturalWidth', 90);

  await button(page, 'Добавить филиал').click();
  const dialog = page.getByRole('dialog');
  const save = dialog.getByRole('button', { name: 'Сохранить' });
  for (const [name, value] of Object.entries({ name: 'Уральский филиал', city: 'Пермь', geo: 'novosib' }))
    await dialog.locator(`[name=${name}]`).fill(value);
  await save.click();
  await expect(dialog).toContainText('Филиал с таким кодом уже есть.');
  await dialog.locator('[name=geo]').fill('ural');
  await save.click();
  await expect(page.getByRole('region', { name: 'Филиалы' })).toContainText('Уральский филиал');
});

test('the admin creates a commission and deletes it', async ({ signedIn }) => {
  const page = await signedIn('admin');
  await openOther(page, 'Комиссии');
  await link(page, 'Создать комиссию').click();
  await fill(page, { 'Название комиссии': 'Выездная комиссия', 'Номер приказа': '12', 'Дата приказа': '5.3.2025' });
  for (const [index, name] of ['Агеев Иван', 'Белова Анна', 'Волков Олег'].entries())
    await field(page, 'ФИО').nth(index).fill(name);
  await button(page, 'Сохранить').click();
  await expect(row(page, 'Выездная комиссия')).toContainText('№ 12 от 05.03.2025');

  await link(page, 'Выездная комиссия').click();
  await button(page, 'Удалить').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Удалить' }).click();
  await expect(row(page, 'Основная комиссия')).toBeVisible();
  await expect(row(page, 'Выездная комиссия')).toHaveCount(0);
});

test('the admin watches the queue, and anyone reads the API reference', async ({ signedIn }) => {
  const page = await signedIn('admin');
  await openOther(page, 'Фоновые задачи');
  await expect(page.getByRole('link', { name: /dopusk/ }).first()).toBeVisible();
  await page.goto('/api/docs');
  await expect(page.getByText('/api/v1/branches').first()).toBeVisible();
});

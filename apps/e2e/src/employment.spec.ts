import { button, expect, field, fill, heading, inspect, link, row, test } from './support/fixtures';

test('a worker gets a corrected dative, is dismissed and rehired, and moves within a holding', async ({ signedIn }) => {
  const page = await signedIn('komdir');
  const dialog = page.getByRole('dialog');
  await link(page, 'ООО «Вереск Управление»').click();
  await link(page, 'Уткин Борис Семёнович').click();
  await expect(heading(page, 'Склонение ФИО')).toBeVisible();

  await button(page, 'Исправить').click();
  await fill(dialog, { 'Дательный.*': 'Уткину Борису Семёнычу' });
  await inspect(page, 'employee-cases');
  await button(dialog, 'Сохранить').click();
  await expect(page.getByText('Уткину Борису Семёнычу')).toBeVisible();

  await test.step('a date that does not exist is not saved as another, and Escape closes only the calendar', async () => {
    await button(page, 'Уволить').click();
    await fill(dialog, { 'Дата увольнения': '31.04.2025' });
    await page.keyboard.press('Enter');
    await expect(dialog.getByText('Такой даты нет')).toBeVisible();
    await expect(button(page, 'Следующий месяц')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Следующий месяц')).toHaveCount(0);
    await button(dialog, 'Записать увольнение').click();
    await expect(field(dialog, 'Дата увольнения')).toHaveValue('31.04.2025');
    await page.keyboard.press('Escape');
    await inspect(page, 'mistyped-date');
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  });

  await test.step('a mistaken dismissal is taken back', async () => {
    const hiredOn = await field(page, 'Дата приёма').inputValue();
    await button(page, 'Уволить').click();
    await button(dialog, 'Записать увольнение').click();
    await button(page, 'Принять снова').click();
    await field(dialog, 'Уволен по ошибке').check();
    await inspect(page, 'dismissal-undone');
    await button(dialog, 'Отменить увольнение').click();
    await expect(button(page, 'Уволить')).toBeVisible();
    await expect(field(page, 'Дата приёма')).toHaveValue(hiredOn);
  });

  await fill(page, { Отчество: 'Семёныч' });
  await button(page, 'Уволить').click();
  await button(dialog, 'Записать увольнение').click();
  await button(page, 'Принять снова').click();
  await fill(dialog, { Должность: 'Завхоз' });
  await inspect(page, 'employee-rehire');
  await button(dialog, 'Записать приём').click();
  await expect(dialog).toHaveCount(0);
  await expect(field(page, 'Должность')).toHaveValue('Завхоз');
  await expect(field(page, 'Отчество')).toHaveValue('Семёныч');
  await fill(page, { Отчество: 'Семёнович' });

  await button(page, 'Перевести').click();
  await field(dialog, 'Другая компания холдинга').fill('Мебель');
  await page.getByRole('option', { name: 'Вереск Мебель' }).click();
  await fill(dialog, { 'Новая должность': 'Кладовщик' });
  await inspect(page, 'employee-transfer');
  await button(dialog, 'Записать перевод').click();
  await expect(button(page, 'Принять снова')).toBeVisible();
  await inspect(page, 'employee-history');

  await link(page, 'Компании').first().click();
  await link(page, 'ООО «Вереск Мебель»').click();
  await expect(row(page, 'Уткин Борис')).toContainText('Кладовщик');
});

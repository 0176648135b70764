import { button, download, expect, field, heading, inspect, link, PHONE, row, test } from './support/fixtures';

const kopecksOf = (text) => Math.round(100 * Number(text.replace(/[^\d,]/g, '').replace(',', '.')));

test('the commercial director goes from a chart to its bids, and from a search to a report', async ({ signedIn }) => {
  const page = await signedIn('komdir');
  const dialog = page.getByRole('dialog');
  await link(page, 'Продажи').click();
  const sales = page.getByRole('region', { name: 'Продажи', exact: true });
  await sales.locator('.recharts-bar-rectangle path').first().click();
  await expect(dialog.getByRole('link', { name: /^Заявка № / }).first()).toBeVisible();
  await button(page, 'Закрыть').click();

  // Left over from a longer period, this page is past the ranking's end.
  await page.goto('/dashboard?tags_page=9');
  await button(page, 'Метки').click();
  const number = row(page, 'ЖКХ').getByRole('button', { name: /^Продажи/ });
  const shown = kopecksOf(await number.innerText());
  await number.click();
  await expect(dialog.getByText('ЖКХ')).toBeVisible();
  const amounts = await dialog.locator('td[data-kind=number]').allInnerTexts();
  expect(amounts.reduce((sum, text) => sum + kopecksOf(text), 0)).toBe(shown);
  await inspect(page, 'stats-rows');
  await dialog
    .getByRole('link', { name: /^Заявка № / })
    .first()
    .click();
  await expect(heading(page, /^Заявка № /)).toBeVisible();
  await page.goBack();
  expect((await download(page, button(page, 'Скачать строки'))).name).toMatch(/^Продажи за .*xlsx$/);
  await button(page, 'Закрыть').click();

  await page.getByRole('button', { name: /^Период/ }).click();
  await field(page, 'С').fill('01.01.2020');
  await field(page, 'По').fill('31.02.2020');
  await field(page, 'По').press('Enter');
  await expect(page.getByText('Проверьте даты')).toBeVisible();
  await field(page, 'По').fill('31.01.2020');
  await field(page, 'По').press('Enter');
  await expect(sales.getByText('За этот период данных нет')).toBeVisible();
  expect((await download(page, button(page, 'В Excel'))).name).toContain('01.01.2020');

  await page.keyboard.press('Control+K');
  await field(page, 'Что найти').fill('теплосервис');
  await expect(page.getByRole('option', { name: /Теплосервис/ })).toHaveAttribute('data-combobox-selected');
  await inspect(page, 'search');
  await page.keyboard.press('Enter');
  await link(page, 'Отчёт').click();
  expect((await download(page, button(page, 'Скачать отчёт'))).name).toContain('Теплосервис');

  await page.setViewportSize(PHONE.viewport);
  await button(page, 'Поиск по всему').click();
  await field(page, 'Что найти').press('Escape');
  await expect(dialog).toHaveCount(0);
});

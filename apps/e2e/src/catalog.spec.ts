import { button, expect, field, heading, link, test } from './support/fixtures';
import { api, dialog } from './support/money';

test("the catalogue follows its address, shows the company's prices, and remembers closed hints", async ({
  signedIn,
}) => {
  const page = await signedIn('manager');
  const company = await api(page, 'post', '/companies', { kind: 'person', name: 'Каталогов Олег Ильич' });
  const [course] = (await api(page, 'get', '/courses?cipher=ОТ-ПП')).items;
  const [stranger] = (await api(page, 'get', '/groups')).items.filter(({ id }) => id !== course.group_id);
  await api(page, 'put', `/companies/${company.id}/prices/${course.id}`, { price: 777_70 });
  const cards = page.getByRole('article');
  const open = (params) => page.goto(`/order-list/${company.id}/add?${new URLSearchParams(params)}`);

  await open({ name: course.name.toUpperCase(), group_id: course.group_id });
  await expect(cards).toHaveText([/ОТ-ПП.+777,70\s₽/]);
  await open({ cipher: 'от-пп' });
  await expect(cards).toHaveText([/ОТ-ПП/]);
  await open({ cipher: 'от-пп', group_id: stranger.id });
  await expect(page.getByText('Ничего не нашлось')).toBeVisible();

  const asked = page.waitForRequest(/\/api\/v1\/courses\?(.+&)?page=2/);
  await open({ page: 2, course_open: course.id });
  await asked;
  await expect(dialog(page)).toContainText(/Цена за человека777,70\s₽/);
  await button(dialog(page), 'Добавить в заявку').click();

  const hint = page.getByRole('note').filter({ has: button(page, 'Больше не показывать') });
  async function closeHint(title) {
    await expect(heading(page, title)).toBeVisible();
    await button(hint, 'Больше не показывать').click();
  }
  await expect(page).toHaveURL(/\/order-list\/edit\/\d+/);
  const bidId = /edit\/(\d+)/.exec(page.url())[1];
  await closeHint('Выберите курсы');
  await link(page, 'Добавить слушателей').click();
  await closeHint('Добавьте слушателей');

  await page.goto(`/bid/${bidId}`);
  await button(page, 'Изменить').click();
  await field(page, 'Как получить документы').selectOption({ index: 1 });
  await field(page, 'Почтовый адрес').fill('Тверь, а/я 5');
  await button(dialog(page), 'Сохранить').click();
  await expect(dialog(page)).toHaveCount(0);
  await page.goto(`/order-list/order/${bidId}`);
  await expect(field(page, 'Почтовый адрес')).toHaveValue('Тверь, а/я 5');
  await closeHint('Оформите заявку');
  await field(page, 'Комментарий').fill('Не потерять');
  await link(page, 'Каталог').first().click();
  await button(page, 'Остаться').click();
  await expect(field(page, 'Комментарий')).toHaveValue('Не потерять');
  await field(page, 'Комментарий').fill('');

  await open({});
  await expect(cards.first()).toBeVisible();
  await expect(hint).toHaveCount(0);
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem('hints')))).toEqual([
    'courses',
    'learners',
    'checkout',
  ]);
});

import { button, expect, PHONE, row, test } from './support/fixtures';

test('on a phone many filters wait for a tap, unless the address brings one', async ({ signedIn, demo }) => {
  const page = await signedIn('client', PHONE);
  await page.goto(`/order-list/${demo.samples.company_id}`);
  const status = page.getByLabel('Любой статус');
  await expect(row(page, `Заявка № ${demo.samples.bid_id}`)).toBeVisible();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect(status).toBeHidden();

  await button(page, 'Показать фильтры').click();
  await status.selectOption('completed');
  await expect(page).toHaveURL(/status=completed/);
  await page.reload();
  await expect(status).toBeVisible();
});

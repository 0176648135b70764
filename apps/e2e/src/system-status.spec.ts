import { button, expect, inspect, test } from './support/fixtures';

test('the admin learns what is wrong, and follows the advice', async ({ signedIn }) => {
  const page = await signedIn('admin');
  await button(page, 'Другое').click();
  await page.getByRole('menuitem', { name: 'Состояние системы' }).click();
  const part = (name) => page.getByRole('region', { name });
  await expect(part('Фоновые задачи')).toContainText(/Работает обработчиков\s*1/);
  await expect(part('Резервные копии')).toContainText('dopusk backup');
  await inspect(page, 'system-status');

  await part('Почта и SMS').getByRole('link', { name: 'Открыть письма' }).first().click();
  await expect(page.getByRole('table')).toContainText('Почта не настроена');
});

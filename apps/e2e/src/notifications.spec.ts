import { button, expect, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';

const bell = (page) => page.getByRole('button', { name: /^Уведомления/ });

test("the admin's news reaches a client's bell, leads to its page, and is taken back", async ({ signedIn }) => {
  const message = 'С понедельника открыт курс по электробезопасности';
  const admin = await signedIn('admin');
  await button(admin, 'Другое').click();
  await admin.getByRole('menuitem', { name: 'Новости' }).click();
  await link(admin, 'Написать новость').click();
  await fill(admin, { 'Текст новости': message, Ссылка: '/commissions' });
  await button(admin, 'Разослать всем клиентам').click();
  await expect(admin.getByRole('main')).toContainText('закрыта для клиентов');
  await inspect(admin, 'news-form');
  await fill(admin, { Ссылка: '/bid-create-catalog' });
  await button(admin, 'Разослать всем клиентам').click();
  await expect(row(admin, message)).toBeVisible();
  await inspect(admin, 'news');

  const client = await signedIn('client', PHONE);
  await expect(bell(client)).toHaveAccessibleName(/новых: \d+/);
  await bell(client).click();
  const panel = client.getByRole('dialog', { name: 'Уведомления' });
  const entry = panel.getByRole('listitem').filter({ hasText: message });
  await expect(entry).toContainText('Новое');
  await inspect(client, 'bell');
  await entry.getByRole('link').click();
  await expect(heading(client, 'Выберите курсы')).toBeVisible();
  await bell(client).click();
  await expect(entry).not.toContainText('Новое');
  await button(client, 'Отметить прочитанными').click();
  await expect(bell(client)).toHaveAccessibleName('Уведомления');

  await row(admin, message).getByRole('button', { name: 'Удалить' }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'Удалить' }).click();
  await expect(row(admin, message)).toHaveCount(0);
  await client.goto('/start-education#notifications');
  await panel.getByRole('button', { name: /^Новости/ }).click();
  await expect(panel).toContainText('самопроверка');
  await expect(entry).toHaveCount(0);
  await button(client, 'Очистить раздел').click();
  await button(client, 'Да, очистить «Новости»').click();
  await expect(panel.getByRole('button', { name: /^Новости/ })).toHaveCount(0);
});

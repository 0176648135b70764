import { button, download, expect, field, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';
import { readPdf } from './support/papers';

const AWARD = 'Удостоверение о повышении квалификации';

test('a mistake in a name is corrected, and the old paper says that it is annulled', async ({ signedIn, visitor }) => {
  const admin = await signedIn('admin');
  await admin.goto('/documents');
  await expect(heading(admin, 'Журнал документов')).toBeVisible();
  await admin.getByRole('searchbox').fill('быкова рисками');
  await expect(admin.locator('tbody tr')).toHaveText([new RegExp(AWARD)]);
  const { items } = await (
    await admin.request.get('/api/v1/documents', { params: { search: 'быкова рисками' } })
  ).json();
  const [mistaken] = items;

  await test.step('a typed date narrows the register, and is cleared', async () => {
    await field(admin, 'Выданы по').fill('01.02.2001');
    await expect(admin).toHaveURL(/to=2001-02-01/);
    await expect(heading(admin, 'Ничего не нашлось')).toBeVisible();
    await expect(admin.getByText('февраль 2001')).toBeVisible();
    await expect(button(admin, 'Следующий месяц')).toBeVisible();
    await button(admin, 'Очистить').click();
    await admin.getByRole('searchbox').click();
    await expect(row(admin, AWARD)).toBeVisible();
  });

  await test.step('the admin corrects it from the register', async () => {
    await row(admin, AWARD)
      .getByRole('button', { name: /^Действия/ })
      .click();
    await admin.getByRole('menuitem', { name: 'Исправить' }).click();
    await expect(field(admin, 'Отчество')).toHaveValue('Анатольевна');
    await field(admin, 'Причина').fill('Опечатка в отчестве');
    await button(admin, 'Аннулировать и выдать заново').click();
    await expect(admin.getByRole('alert').getByText(/^Данные совпадают/)).toBeVisible();
    await fill(admin, { Отчество: 'Антоновна' });
    await inspect(admin, 'correction-form');
    await button(admin, 'Аннулировать и выдать заново').click();
    await expect(row(admin, 'Анатольевна')).toContainText('Аннулирован');
    await inspect(admin, 'document-register');
    const { text } = readPdf(await download(admin, row(admin, 'Антоновна').getByRole('button', { name: 'Скачать' })));
    expect(text).toContain('Быкова Лариса Антоновна');
    expect(text).toContain(`Взамен аннулированного документа № ${mistaken.number}`);
  });

  await test.step("an inspector scans the old paper's code", async () => {
    const inspector = await visitor(PHONE);
    await inspector.goto(new URL(mistaken.verify_url).pathname);
    await expect(heading(inspector, 'Документ аннулирован')).toBeVisible();
    await expect(inspector.getByText(/Взамен выдан исправленный документ № ПК-/)).toBeVisible();
    await inspect(inspector, 'verify-annulled');
  });

  await test.step('the new papers are printed by someone who has only a link', async () => {
    await admin.goto(`/edit-education-group/${mistaken.edu_group_id}/certificates`);
    await expect(heading(admin, 'По слушателям')).toBeVisible();
    await inspect(admin, 'group-documents');
    await admin.goto(await link(admin, 'Печать').first().getAttribute('href'));
    await link(admin, 'Всё').click();
    await expect(admin.getByRole('article')).toHaveCount(3);
    await button(admin, 'Получить ссылку').click();
    const url = new URL(await field(admin, 'Ссылка на эту страницу').inputValue());
    await inspect(admin, 'print-page');

    const printer = await visitor(PHONE);
    await printer.goto(url.pathname + url.search);
    await expect(printer.getByRole('article').filter({ hasText: 'Быкова Лариса Антоновна' })).toHaveCount(2);
    await expect(printer.getByText(/Анатольевна|Комаров/)).toHaveCount(0);
    await inspect(printer, 'print-page');
    await printer.goto(url.pathname);
    await expect(printer).toHaveURL(/\/auth\?next=/);
  });
});

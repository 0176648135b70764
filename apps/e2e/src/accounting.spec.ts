import { formatDate, innCheckDigit } from '@dopusk/ru';
import { readFileSync } from 'node:fs';
import { button, download, expect, field, heading, inspect, link, row, test } from './support/fixtures';
import { api, dialog, draft, menuItem } from './support/money';
import { readPdf } from './support/papers';

const WINDOWS_1251 = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

/** `transfers` are pairs of a sum in kopecks and a purpose. */
function statementOf(centre, payer, date, transfers) {
  const documents = transfers.flatMap(([amount, purpose], index) => [
    ...['СекцияДокумент=Платежное поручение', `Номер=${index + 1}`, `Дата=${formatDate(date)}`],
    ...[`Сумма=${(amount / 100).toFixed(2)}`, `Плательщик1=${payer.name}`, `ПлательщикИНН=${payer.inn}`],
    ...[`ПолучательСчет=${centre.settlement_account}`, `НазначениеПлатежа=${purpose}`, 'КонецДокумента'],
  ]);
  const text = ['1CClientBankExchange', `РасчСчет=${centre.settlement_account}`, ...documents, 'КонецФайла'];
  const buffer = Buffer.from([...text.join('\r\n')].map((letter) => WINDOWS_1251.indexOf(letter)));
  return { name: 'kl_to_1c.txt', mimeType: 'text/plain', buffer };
}

const fileInput = (page) => page.locator('input[type=file]').first();

test('from a bank statement to paid bids and their papers', async ({ signedIn, demo }) => {
  const admin = await signedIn('admin');
  const manager = await signedIn('manager');
  const serial = `00${String(Date.now()).slice(-7)}`;
  const company = await api(manager, 'post', '/companies', {
    name: `ООО «Выписка ${serial}»`,
    inn: serial + innCheckDigit(serial),
  });
  const order = async (places) =>
    api(manager, 'put', `/bids/${await draft(manager, company.id, demo.samples.course_id, places)}/registration`, {});
  const [named, unnamed] = [await order(3), await order(5)];
  const statement = statementOf(await api(admin, 'get', '/settings'), company, named.order.issued_on, [
    [named.total, `Оплата по сч. №${named.order.number} за обучение`],
    [1_000_00, `Аванс по письму ${serial}`],
  ]);

  await menuItem(manager, 'Бухгалтерия').click();
  await expect(heading(manager, 'Бухгалтерия')).toBeVisible();
  await fileInput(manager).setInputFiles(statement);
  await expect(manager.getByText('Новых поступлений: 2.')).toBeVisible();
  const exact = row(manager, company.inn).filter({ hasText: 'Точное совпадение' });
  await expect(link(exact, `Заявка № ${named.id}`)).toBeVisible();
  await inspect(manager, 'accounting-statement');
  await button(exact, 'Учесть').click();
  await expect(exact).toHaveCount(0);

  await button(row(manager, `Аванс по письму ${serial}`), 'Разнести').click();
  await field(manager, 'Добавить заявку').fill(company.inn);
  await manager.getByRole('option', { name: new RegExp(`^Заявка № ${unnamed.id},`) }).click();
  await expect(field(manager, 'Сумма, ₽')).toHaveValue('1 000');
  await inspect(manager, 'accounting-assignment');
  await button(manager, 'Учесть платёж').click();
  await expect(row(manager, company.inn)).toHaveCount(0);

  await fileInput(manager).setInputFiles(statement);
  await expect(manager.getByText('Новых поступлений: 0. Загружены раньше: 2.')).toBeVisible();
  expect(await api(manager, 'get', `/bids/${unnamed.id}`)).toMatchObject({ paid_amount: 1_000_00 });
  expect(await api(manager, 'get', `/bids/${named.id}`)).toMatchObject({
    payment_status: 'paid',
    paid_amount: named.total,
  });

  await manager.getByText('Учтены', { exact: true }).click();
  await link(row(manager, company.inn), `Заявка № ${named.id}`).click();
  await button(manager, 'Составить договор').click();
  await button(manager, 'Сохранить договор').click();
  await expect(dialog(manager)).toHaveCount(0);
  const contract = await download(manager, button(manager.getByRole('group', { name: /^Договор.* №/ }), 'Word'));
  expect(contract.name).toMatch(/^Договор.*\.docx$/);
  await inspect(manager, 'accounting-bid-papers');

  await button(manager, 'Акт сверки').click();
  const { text } = readPdf(await download(manager, button(manager, 'Скачать акт сверки')));
  expect(text).toContain(`Оплата по заявке № ${named.id}, п/п № 1`);
  await inspect(manager, 'accounting-reconciliation');

  await manager.goto('/accounting/without-act');
  await inspect(manager, 'accounting-without-act');
  await link(manager, 'Выгрузки и сверка').click();
  expect((await download(manager, button(manager, 'Платежи'))).name).toMatch(/\.xlsx$/);
  await inspect(manager, 'accounting-exports');
  await field(manager, 'Начало периода').fill('31.04.2025');
  await field(manager, 'Начало периода').blur();
  await expect(manager.getByText('Такой даты нет')).toBeVisible();
  await expect(button(manager, 'Платежи')).toBeDisabled();
});

test('a file that is no template is refused, and the built-in one is taken back', async ({ signedIn }) => {
  const admin = await signedIn('admin');
  await admin.goto('/settings/templates');
  const { path } = await download(admin, button(admin, 'Скачать шаблон').first());
  const file = { name: 'Наш договор.docx', mimeType: 'application/octet-stream' };
  await fileInput(admin).setInputFiles({ ...file, buffer: Buffer.from('Договор') });
  await expect(admin.getByRole('main').getByText(/^Это не документ DOCX/)).toBeVisible();
  expect(await admin.getByText(/^Это не документ DOCX/).count()).toBe(1);
  await fileInput(admin).setInputFiles({ ...file, buffer: readFileSync(path) });
  await expect(admin.getByText(/^Действует ваш шаблон «Наш договор.docx»/)).toBeVisible();
  await inspect(admin, 'accounting-templates');
  await button(admin, 'Вернуть встроенный').click();
  await button(dialog(admin), 'Вернуть встроенный').click();
  await expect(admin.getByText(/^Действует ваш шаблон/)).toHaveCount(0);
});

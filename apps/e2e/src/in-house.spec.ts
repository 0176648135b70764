import { addDays, dateInZone, formatDate, innCheckDigit } from '@dopusk/ru';
import {
  button,
  download,
  expect,
  field,
  fill,
  heading,
  inspect,
  link,
  PHONE,
  row,
  signIn,
  test,
} from './support/fixtures';
import { readOutbox } from './support/outbox';
import { readPdf } from './support/papers';

const COMPANY = 'ООО «Верстак»';
const table = (name, rows) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });

async function call(page, method, path, data?) {
  const response = await page.request.fetch(`/api/v1${path}`, { method, data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

function addCourse(admin, name, cipher) {
  const answers = [
    { title: 'Да', is_right_answer: true },
    { title: 'Нет', is_right_answer: false },
  ];
  return call(admin, 'POST', '/courses', {
    name,
    cipher,
    hours: 8,
    price: 100_000,
    validity_months: 36,
    mintrud_program_ids: [4],
    test_question_count: 1,
    test_pass_percent: 100,
    test_minutes: 10,
    test_attempts: 1,
    materials: [{ title: 'Осмотр станка', html: '<p>Осмотрите его перед работой.</p>' }],
    questions: [{ title: 'Нужен ли осмотр?', answers }],
  });
}

test('a company is moved in, and trains its own staff from bid to protocol', async ({ signedIn, visitor }) => {
  test.slow();
  const leading = `00${String(Date.now()).slice(-7)}`;
  const inn = leading + innCheckDigit(leading);
  const today = dateInZone(new Date(), 'Europe/Moscow');
  const [admin, client] = [await signedIn('admin'), await visitor()];
  const course = await addCourse(admin, `Столярная мастерская ${leading}`, `СМ-${leading}`);
  let company;

  await test.step('the admin brings the company and its old certificate', async () => {
    await button(admin, 'Другое').click();
    await admin.getByRole('menuitem', { name: 'Перенос данных' }).click();
    await expect(heading(admin, '1. Компании')).toBeVisible();
    await inspect(admin, 'moving-in');
    const input = (place) => admin.locator('input[type=file]').nth(place);
    await input(0).setInputFiles(table('клиенты.csv', ['Контрагент;ИНН', `${COMPANY};${inn}`]));
    await expect(row(admin, 'Новая компания')).toContainText(inn);
    await button(admin, 'Загрузить').click();
    await expect(heading(admin, 'Файл загружен')).toBeVisible();
    await button(admin, 'Выбрать другой файл').click();

    const register = [
      'ФИО;Должность;ИНН;Программа;№ удостоверения;Дата выдачи',
      `Стружкин Пётр Ильич;Столяр;${inn};Деревообработка;${leading};01.02.2021`,
    ];
    await input(1).setInputFiles(table('журнал.csv', register));
    await field(admin, 'Курс для программы «Деревообработка»').fill(leading);
    await admin.getByRole('option', { name: course.name }).click();
    await expect(button(admin, 'Загрузить')).toBeDisabled();
    await expect(button(admin, 'Проверить с этими курсами')).toBeVisible();
    await field(admin, 'B: Должность').selectOption('Не загружать');
    await field(admin, 'B: Должность').selectOption('Должность');
    await button(admin, 'Проверить с этими столбцами').click();
    await expect(button(admin, 'Загрузить')).toBeEnabled();
    await expect(field(admin, 'Курс для программы «Деревообработка»')).toHaveValue(new RegExp(leading));
    await expect(heading(admin, 'Нумерация')).toBeVisible();
    await inspect(admin, 'moving-in-register');
    await button(admin, 'Загрузить').click();
    await link(admin, 'К журналу').click();
    await expect(heading(admin, 'Журнал документов')).toBeVisible();

    [company] = (await call(admin, 'GET', `/companies_names?search=${inn}`)).items;
    await call(admin, 'PUT', `/companies/${company.id}`, { free_education: true });
    const owner = { name: 'Рубанова Вера Павловна', email: `${inn}@example.com` };
    const { login } = await call(admin, 'POST', `/companies/${company.id}/clients`, owner);
    await client.goto('/auth');
    await signIn(client, login, (await readOutbox(admin, owner.email, '')).password);
  });

  await test.step('the client appoints one person, as a micro-enterprise may', async () => {
    await link(client, 'Журнал документов').click();
    await expect(row(client, 'Стружкин')).toContainText('Срок истёк');
    await link(client, 'Реквизиты').click();
    await link(client, 'Комиссии').click();
    await link(client, 'Создать комиссию').click();
    await expect(heading(client, 'Новая комиссия')).toBeVisible();
    await client.getByLabel('Микропредприятие').check();
    await fill(client, { 'Дата приказа': formatDate(today) });
    await client.keyboard.press('Escape');
    await fill(client, {
      'Название комиссии': 'Проверка знаний',
      'Номер приказа': '5-П',
      ФИО: 'Рубанова Вера Павловна',
    });
    await inspect(client, 'company-commission');
    await button(client, 'Сохранить').click();
    await expect(row(client, 'Проверка знаний')).toContainText('№ 5-П');
    await inspect(client, 'company-commissions');
  });

  await test.step('orders the course at no charge and sets the dates', async () => {
    await link(client, 'Заказать обучение').click();
    await client.getByRole('searchbox').fill(leading);
    await expect(client.getByRole('article')).toHaveCount(1);
    await button(client, 'В заявку').click();
    await link(client, 'Добавить слушателей').click();
    await client.getByRole('checkbox', { name: 'Стружкин Пётр' }).click();
    await expect(client.getByRole('checkbox', { name: 'Стружкин Пётр' })).toBeChecked();
    await link(client, 'Перейти к оформлению').click();
    await client.getByLabel('Внутреннее обучение').check();
    await button(client, 'Оформить заявку').click();
    await link(client, 'Открыть группу').click();
    await expect(heading(client, 'Даты обучения')).toBeVisible();
    await fill(client, { Начало: formatDate(today), Окончание: formatDate(addDays(today, 7)) });
    await client.keyboard.press('Escape');
    await button(client, 'Назначить даты').click();
    await expect(button(client, 'Изменить даты')).toBeVisible();
  });

  await test.step('the worker passes on a phone', async () => {
    const groupId = client.url().split('/').at(-1);
    const [{ login, source_password: password }] = (await call(client, 'GET', `/edu-groups/${groupId}/credentials`))
      .items;
    const worker = await visitor(PHONE);
    await worker.goto('/auth');
    await signIn(worker, login, password);
    await link(worker, 'Начать обучение').click();
    await link(worker, 'Перейти к тесту').click();
    await worker.getByLabel('Это я.').check();
    await button(worker, 'Начать тест').click();
    await worker.getByLabel('Да', { exact: true }).check();
    await button(worker, 'Дальше').click();
    await button(worker, 'Завершить тест').click();
    await expect(heading(worker, 'Тест сдан')).toBeVisible();
  });

  await test.step("the client issues the company's own protocol and attaches its scan", async () => {
    await client.reload();
    await expect(heading(client, 'Выдача')).toBeVisible();
    await inspect(client, 'in-house-group');
    await button(client, 'Выдать документы').click();
    await button(client, 'Выдать').click();
    await expect(client.getByText('Удостоверений: 1. Не сдали: 0.')).toBeVisible();
    const file = await download(client, row(client, 'Протокол').getByRole('button', { name: 'Скачать' }));
    expect(readPdf(file).text).toMatch(/Верстак.*ПРОТОКОЛ № 1\/.*№ 5-П.*Рубанова Вера Павловна.*Стружкин/s);

    await button(client, 'Приложить скан').click();
    await client.getByRole('dialog').locator('input[type=file]').setInputFiles(file.path);
    await expect(client.getByRole('region', { name: /^Сканы/ }).getByRole('link')).toHaveText(/\.pdf$/);
    await expect(client.getByRole('dialog')).toHaveCount(0);
    await inspect(client, 'in-house-issued');
  });

  await test.step('the admin posts something, and the client sees its number', async () => {
    await admin.goto(`/company/${company.id}/employees`);
    await link(admin, 'Почта').click();
    await link(admin, 'Добавить трек-номер').click();
    await field(admin, 'Что внутри').fill('Договор');
    await field(admin, 'Трек-номер').fill('000001 01 12345 6');
    await expect(admin.getByText('Контрольная цифра не сходится')).toBeVisible();
    await inspect(admin, 'parcel-create');
    await field(admin, 'Трек-номер').fill('000001 01 12345 5');
    await button(admin, 'Добавить').click();
    await expect(heading(admin, 'Отправление 00000101123455')).toBeVisible();
    await client.goto(`/company-list/${company.id}/tracking-numbers`);
    await expect(row(client, '00000101123455')).toContainText('Договор');
  });
});

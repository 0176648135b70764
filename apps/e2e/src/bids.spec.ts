import { addDays, dateInZone, innCheckDigit } from '@dopusk/ru';
import * as XLSX from '@e965/xlsx';
import { readFileSync } from 'node:fs';
import {
  button,
  DESKTOP,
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

const COURSE = 'Обращение с инструментом в мастерской';

const call = async (page, method, path, data) => {
  const response = await page.request.fetch(`/api/v1${path}`, { method, data, failOnStatusCode: true });
  return response.status() === 204 ? undefined : response.json();
};

const upload = (page, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'Заявка.xlsx', mimeType: 'application/octet-stream', buffer });

async function inspectOnPhone(page, name) {
  await page.setViewportSize(PHONE.viewport);
  await inspect(page, name);
  await page.setViewportSize(DESKTOP.viewport);
}

/** A company of the journey's own, and its client, signed in. */
async function newClient(admin, page, name, manager = admin) {
  const leading = `00${String(Date.now()).slice(-7)}`;
  const inn = leading + innCheckDigit(leading);
  const company = await call(manager, 'POST', '/companies', { name, inn });
  const contacts = { name: 'Лаптева Вера Павловна', email: `${inn}@example.com` };
  const { login } = await call(manager, 'POST', `/companies/${company.id}/clients`, contacts);
  await page.goto('/auth');
  await signIn(page, login, (await readOutbox(admin, contacts.email, '')).password);
  return company;
}

function addCourse(admin) {
  const answers = [
    { title: 'Да', is_right_answer: true },
    { title: 'Нет', is_right_answer: false },
  ];
  return call(admin, 'POST', '/courses', {
    name: COURSE,
    cipher: 'МС-1',
    hours: 8,
    price: 100_050,
    validity_months: 12,
    test_question_count: 1,
    test_pass_percent: 100,
    test_minutes: 10,
    test_attempts: 1,
    materials: [{ title: 'Осмотр инструмента', html: '<p>Осмотрите его перед работой.</p>' }],
    questions: [{ title: 'Нужен ли осмотр?', answers }],
  });
}

/** The main job's journey clicks through the test and the issue; here they only have to happen. */
async function train(admin, learner, bidId) {
  const [group] = (await call(admin, 'GET', `/edu-groups?bid_id=${bidId}`)).items;
  const [commission] = (await call(admin, 'GET', '/commissions')).items;
  const today = dateInZone(new Date(), 'Europe/Moscow');
  await call(admin, 'PUT', `/edu-groups/${group.id}/customdates`, { start_date: today, end_date: addDays(today, 3) });
  await call(admin, 'PUT', `/protocols/edu_group/${group.id}`, { commission_id: commission.id });
  for (const { login, source_password } of (await call(admin, 'GET', `/edu-groups/${group.id}/credentials`)).items) {
    await learner.context().clearCookies();
    await learner.goto('/auth');
    await signIn(learner, login, source_password);
    const { id, questions } = await call(learner, 'POST', `/edu-groups/${group.id}/current-user/enrollment/attempts`);
    const answers = questions.map((question) => ({
      question_id: question.id,
      answer_ids: [question.answers.find(({ title }) => title === 'Да').id],
      seq: 1,
    }));
    await call(learner, 'POST', `/courseresults/courses/${group.course_id}/bids/${bidId}`, { attempt_id: id, answers });
  }
  await call(admin, 'PUT', `/courseresults/certificates/bids/${bidId}/courses/${group.course_id}`, {});
}

test('from the catalogue to the act, with places bought before the names', async ({ signedIn, visitor }) => {
  test.slow();
  const [admin, manager, client] = [await signedIn('admin'), await signedIn('manager'), await visitor()];
  await addCourse(admin);
  const company = await newClient(admin, client, 'ООО «Верстак»', manager);
  const person = { last_name: 'Громов', first_name: 'Илья', position: 'Слесарь' };
  await call(client, 'POST', '/learners', { ...person, company_id: company.id });
  let bidId;

  await test.step('the client buys two places with no names, and asks for a call', async () => {
    await link(client, 'Заказать обучение').click();
    await expect(heading(client, 'Выберите курсы')).toBeVisible();
    await client.getByRole('searchbox').fill('МС-1');
    await expect(client.getByRole('article')).toHaveCount(1);
    await button(client, COURSE).click();
    await button(client, 'Программа на почту').click();
    await button(client, 'Отправить').click();
    await expect(client.getByText('Программа отправлена')).toBeVisible();
    await button(client, 'Добавить в заявку').click();
    await link(client, 'Добавить слушателей').click();
    await button(client, 'Места без имён').click();
    await field(client, 'Всего мест на курсе').fill('2');
    await button(client, 'Сохранить').click();
    await link(client, 'Перейти к оформлению').click();
    await button(client, 'Оформить и получить счёт').click();
    await expect(heading(client, /^Счёт № \d+ на 2\s001\s₽$/)).toBeVisible();
    bidId = Number(client.url().split('/').at(-1));
    await button(client, 'Заказать звонок').click();
    await field(client, 'Телефон').fill('+79000000177');
    await field(client, 'Вопрос').fill('Когда назвать фамилии?');
    await button(client, 'Перезвоните мне').click();
    await expect(client.getByText('Заказан звонок')).toBeVisible();
  });

  await test.step('the manager answers the call, tags the bid and confirms its payment', async () => {
    await link(manager, 'Обращения').click();
    const enquiry = row(manager, 'Когда назвать фамилии?');
    await button(enquiry, 'Записать итог').click();
    await button(manager, 'Сохранить').click();
    await expect(enquiry).toContainText('Обработано');
    await inspect(manager, 'bids-enquiries');
    await link(enquiry, `Заявка № ${bidId}`).click();
    await button(manager, 'Метки').click();
    await manager.getByRole('dialog').getByPlaceholder('Выберите или введите').fill('Мастерские');
    await manager.keyboard.press('Enter');
    await manager.getByRole('dialog').getByRole('heading').click();
    await button(manager, 'Сохранить').click();
    await button(manager, 'Подтвердить оплату').click();
    await button(manager, 'Деньги получены').click();
    await expect(manager.getByText('Оплата подтверждена').first()).toBeVisible();
  });

  await test.step('the client names one learner by hand and one in the template, and prints their logins', async () => {
    await client.reload();
    await link(client, 'Назвать слушателей').click();
    await button(client, 'Заполнить места').click();
    await client.getByRole('checkbox', { name: 'Громов Илья' }).check();
    await button(client, 'Записать: 1 из 2').click();
    await expect(client.getByText('из них без имён: 1')).toBeVisible();
    await inspectOnPhone(client, 'bids-places');
    await link(client, 'Загрузить из файла').click();
    const book = XLSX.read(readFileSync((await download(client, button(client, 'Скачать шаблон'))).path));
    XLSX.utils.sheet_add_aoa(book.Sheets['Заявка'], [['Белова Нина', '', 'Токарь']], { origin: 'B2' });
    await upload(client, XLSX.write(book, { type: 'buffer', bookType: 'xlsx' }));
    await button(client, 'Записать слушателей').click();
    await expect(heading(client, 'Центр назначает даты')).toBeVisible();
    const slips = readPdf(await download(client, button(client, 'Лист для печати')));
    expect(slips.text).toMatch(/Белова Нина.+Пароль.+Громов Илья.+Пароль/);
    await inspect(client, 'bids-paid');
  });

  await test.step('after the training, the manager finds the bid by its tag and completes it', async () => {
    await train(admin, await visitor(), bidId);
    await link(manager.getByRole('navigation'), 'Заявки').click();
    await field(manager, 'Любая метка').selectOption('Мастерские');
    await expect(link(manager, /^Заявка № /)).toHaveCount(1);
    const list = XLSX.read(readFileSync((await download(manager, button(manager, 'В Excel'))).path));
    expect(XLSX.utils.sheet_to_json(list.Sheets['Заявки'])).toMatchObject([{ Номер: bidId, Сумма: 2001 }]);
    await inspect(manager, 'bids-list');
    await link(manager, `Заявка № ${bidId}`).click();
    await button(manager, 'Завершить заявку').click();
    await button(manager.getByRole('dialog'), 'Завершить заявку').click();
    await expect(manager.getByRole('group', { name: /^Акт № / })).toBeVisible();
  });

  await test.step('the client takes the act, and is warned when repeating the bid', async () => {
    await client.reload();
    const act = readPdf(await download(client, button(client.getByRole('group', { name: /^Акт № / }), 'PDF')));
    expect(act.text).toContain('Верстак');
    expect(act.text).toContain('Две тысячи один рубль 00 копеек');
    await button(client, 'Повторить').click();
    await button(client, 'Создать черновик').click();
    await expect(heading(client, 'Заявка ещё не оформлена')).toBeVisible();
    await expect(row(client, 'Уже есть документ')).toHaveCount(2);
    await inspectOnPhone(client, 'bids-repeated');
  });
});

test("from a client's own file to the invoice", async ({ signedIn, visitor }) => {
  const client = await visitor();
  await newClient(await signedIn('admin'), client, 'ООО «Стапель»');
  const rows = [
    'Заявка на обучение',
    '№;Ф.И.О. слушателя;Профессия;СНИЛС;Программа обучения',
    '1;ОСАДЧАЯ АННА ИЛЬИНИЧНА;Технолог;90000000283;1,2',
    '2;Алиев Рашид Самед оглы;Стропальщик;;ОТ-ПП, высота',
    'Итого: 2 чел.',
  ];
  const file = Buffer.from(rows.join('\r\n'));

  await link(client, 'Заявка из файла').click();
  await expect(button(client, 'Скачать шаблон')).toBeVisible();
  await inspect(client, 'bids-file');
  await upload(client, file);
  await field(client, 'В файле: «высота»').click();
  await client.getByRole('option', { name: /^ОТ-В — / }).click();
  await heading(client, 'Уточните курсы').click();
  await inspectOnPhone(client, 'bids-file-question');
  await button(client, 'Проверить с этими курсами').click();
  await expect(row(client, 'Алиев')).toContainText('ОТ-ПП, ОТ-В');

  await button(client, 'Выбрать другой файл').click();
  await upload(client, file);
  await field(client, 'В файле: «высота»').click();
  await client.getByRole('option', { name: /^ОТ-В — / }).click();
  await heading(client, 'Уточните курсы').click();
  await field(client, 'C: Профессия').selectOption('Не загружать');
  await field(client, 'C: Профессия').selectOption('Должность');
  await expect(button(client, 'Проверить с этими курсами')).toHaveCount(0);
  await button(client, 'Проверить с этими столбцами').click();
  await expect(heading(client, 'Файл готов к загрузке')).toBeVisible();
  await expect(row(client, 'Алиев')).toContainText('ОТ-ПП, ОТ-В');
  await inspect(client, 'bids-file-ready');
  await button(client, 'Создать заявку').click();

  await expect(heading(client, 'Оформите заявку')).toBeVisible();
  await expect(row(client, 'не хватает данных: СНИЛС')).toHaveText([/Алиев/, /Алиев/]);
  await inspect(client, 'bids-file-checkout');
  await button(client, 'Оформить и получить счёт').click();
  const invoice = readPdf(await download(client, button(client, 'Скачать счёт')));
  expect(invoice.text).toContain('Стапель');
  expect(invoice.text).toContain('Шесть тысяч триста рублей 00 копеек');

  await link(client.getByRole('navigation'), 'Заявки').click();
  await link(client, 'Из файла').click();
  await expect(heading(client, 'Заявка из файла')).toBeVisible();
  await upload(client, Buffer.from(rows.join('\r\n').replace('высота', 'ОТ-В')));
  await expect(heading(client, 'Этот файл уже загружен')).toBeVisible();
  await button(client, 'Выбрать другой файл').click();
  await upload(client, Buffer.from(rows.join('\r\n').replace(';;ОТ-ПП, высота', ';112-233-445 95;ОТ-ПП, ОТ-В')));
  await expect(heading(client, /^Уже есть в заявке № \d+$/)).toBeVisible();
  await expect(button(client, 'Обновить карточки')).toBeEnabled();
  await inspect(client, 'bids-file-repeat');

  await link(client, 'Консультация').click();
  await expect(heading(client, 'Заказать звонок')).toBeVisible();
  await field(client, 'Телефон').fill('9000000179');
  await inspect(client, 'bids-consultation');
  await button(client, 'Перезвоните мне').click();
  await expect(heading(client, 'Просьба передана')).toBeVisible();
});

test("a visitor's question reaches the commercial director", async ({ signedIn, visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  await fill(page, {
    'Как к вам обращаться': 'Тимур',
    Телефон: '9000000178',
    'Кого и чему нужно обучить': 'Трёх маляров',
  });
  await page.getByRole('checkbox', { name: /^Даю согласие/ }).check();
  await inspect(page, 'bids-question');
  await button(page, 'Отправить').click();
  await expect(page.getByText('Вопрос отправлен')).toBeVisible();

  const director = await signedIn('komdir');
  await link(director, 'Обращения').click();
  await expect(row(director, 'Трёх маляров')).toContainText('+7 900 000-01-78');
});

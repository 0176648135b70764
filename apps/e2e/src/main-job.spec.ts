import { addDays, dateInZone, formatDate } from '@dopusk/ru';
import { readFileSync } from 'node:fs';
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
import { hasMintrudSchema, mintrudSchemaFaults, readPdf } from './support/papers';

const COURSE = 'Безопасные методы выполнения земляных работ';
const QUESTIONS = 3;

const PASSER = {
  Фамилия: 'Ёлкин',
  Имя: 'Пётр',
  Отчество: 'Ильич',
  Должность: 'Землекоп',
  СНИЛС: '98765432183',
  Почта: 'elkin@example.com',
};
const FAILER = {
  Фамилия: 'Цой',
  Имя: 'Любовь',
  Должность: 'Машинист',
  СНИЛС: '900-000-058 99',
  Почта: 'tsoy@example.com',
};

/** The journey needs to know the right answers, so it brings a course of its own. */
async function addCourse(admin) {
  const answers = [
    { title: 'Так безопасно', is_right_answer: true },
    { title: 'Так опасно', is_right_answer: false },
  ];
  const data = {
    name: COURSE,
    cipher: 'ОТ-ЗР',
    hours: 8,
    price: 125_025,
    validity_months: 36,
    mintrud_program_ids: [6],
    test_question_count: QUESTIONS,
    test_pass_percent: 80,
    test_minutes: 10,
    test_attempts: 1,
    materials: ['Откосы и крепления', 'Подземные коммуникации'].map((title) => ({
      title,
      html: `<p>Текст темы «${title}».</p>`,
    })),
    questions: [1, 2, 3, 4].map((number) => ({ title: `Как поступить в случае ${number}?`, answers })),
  };
  expect((await admin.request.post('/api/v1/courses', { data })).status()).toBe(201);
}

async function openFromAdminMenu(admin, item) {
  await button(admin, 'Другое').click();
  await expect(admin.getByRole('menuitem').last()).toBeInViewport();
  await admin.getByRole('menuitem', { name: item }).click();
}

async function credentialsFromOutbox(admin, email) {
  await row(admin, email).getByRole('button', { name: 'Открыть' }).click();
  const letter = await admin.getByRole('dialog').getByText('Пароль:').innerText();
  await button(admin, 'Закрыть').last().click();
  return [/Логин: (\S+)/.exec(letter)[1], /Пароль: (\S+)/.exec(letter)[1]];
}

async function finishTest(page) {
  await button(page, 'Дальше').click();
  await button(page, 'Завершить тест').click();
}

test('from an order to a certificate and the registry file', async ({ signedIn, visitor }) => {
  test.slow();
  const admin = await signedIn('admin');
  await addCourse(admin);
  const client = await signedIn('client');
  let bidTitle, passer, failer, certificate;

  await test.step('the client orders the course and gets an invoice', async () => {
    await link(client, 'Заказать обучение').click();
    await client.getByRole('searchbox').fill('земляных');
    await expect(client.getByRole('article')).toHaveCount(1);
    await button(client, 'В заявку').click();
    await link(client, 'Добавить слушателей').click();
    for (const person of [PASSER, FAILER]) {
      await link(client, 'Новый сотрудник').click();
      await fill(client, person);
      await button(client, 'Сохранить').click();
      await expect(client.getByRole('checkbox', { name: `${person.Фамилия} ${person.Имя}` })).toBeChecked();
    }
    await link(client, 'Перейти к оформлению').click();
    await button(client, 'Оформить и получить счёт').click();
    await expect(heading(client, /^Счёт № \d+ на 2\s500,50\s₽$/)).toBeVisible();
    bidTitle = await client.getByRole('heading', { level: 1 }).innerText();
    await expect(button(client, 'Подтвердить оплату')).toHaveCount(0);
    await inspect(client, 'job-invoice');

    const file = await download(client, button(client, 'Скачать счёт'));
    const invoice = readPdf(file);
    expect(file.name).toMatch(/^Счёт № \d+ от .+\.pdf$/);
    expect(invoice.text).toContain('Банк получателя');
    expect(invoice.text).toContain('Две тысячи пятьсот рублей 50 копеек');
    expect(invoice.qr).toMatch(/^ST00012\|Name=.+\|Sum=250050\|/);
  });

  const manager = await signedIn('manager');
  await test.step('the manager confirms payment', async () => {
    await manager.getByRole('navigation').getByRole('link', { name: 'Заявки' }).click();
    await link(manager, bidTitle).click();
    await button(manager, 'Подтвердить оплату').click();
    await field(manager, 'Номер платёжки').fill('417');
    await inspect(manager, 'job-payment');
    await button(manager, 'Деньги получены').click();
    await expect(heading(manager, 'Центр назначает даты')).toBeVisible();
  });

  await test.step('the admin sets the dates and commission, and a job sends the logins', async () => {
    await link(admin, /^Без даты/).click();
    await link(admin, COURSE).click();
    await link(admin, /Каркас-Монтаж/).click();
    const today = dateInZone(new Date(), 'Europe/Moscow');
    await fill(admin, { Начало: formatDate(today), Окончание: formatDate(addDays(today, 7)) });
    await admin.keyboard.press('Escape');
    await button(admin, 'Назначить даты').click();
    await expect(admin.getByText('Писем слушателям: 2.')).toBeVisible();
    await field(admin, 'Комиссия').fill('Основная');
    await admin.getByRole('option', { name: 'Основная комиссия' }).click();
    await button(admin, 'Сохранить комиссию').click();
    await expect(admin.getByText('Комиссия назначена')).toBeVisible();
    await inspect(admin, 'job-group');
  });
  const groupUrl = admin.url();

  await test.step('the learners sign in on their phones with what the letters say', async () => {
    await openFromAdminMenu(admin, /^Исходящие/);
    [passer, failer] = [await visitor(PHONE), await visitor(PHONE)];
    for (const [page, person] of [
      [passer, PASSER],
      [failer, FAILER],
    ]) {
      await page.goto('/auth');
      await signIn(page, ...(await credentialsFromOutbox(admin, person.Почта)));
      await link(page, 'Начать обучение').click();
    }
  });

  await test.step('one reads and passes, through a lost signal and a reload', async () => {
    await link(passer, 'Начать читать').click();
    await expect(passer.getByText('Текст темы «Откосы и крепления».')).toBeVisible();
    await inspect(passer, 'job-material');
    await button(passer, 'Следующая тема').click();
    await button(passer, 'Закончить чтение').click();
    await expect(passer.getByRole('img', { name: 'Прочитано' })).toHaveCount(2);
    await link(passer, 'Перейти к тесту').click();
    await inspect(passer, 'job-test-rules');

    await passer.getByLabel('Это я.').check();
    const started = passer.waitForResponse(/\/attempts$/);
    await button(passer, 'Начать тест').click();
    expect(await (await started).text()).not.toMatch(/right/);
    await expect(passer.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/);

    await passer.context().setOffline(true);
    await passer.getByLabel('Так безопасно').check();
    await expect(passer.getByText('Нет связи.')).toBeVisible();
    await inspect(passer, 'job-question');
    await passer.context().setOffline(false);
    await expect(passer.getByText('Все ответы сохранены')).toBeVisible();
    await passer.reload();

    for (const number of [2, 3]) {
      await expect(passer.getByText(`Вопрос ${number} из ${QUESTIONS}`)).toBeVisible();
      await passer.getByLabel('Так безопасно').check();
      if (number < QUESTIONS) await button(passer, 'Дальше').click();
    }
    await finishTest(passer);
    await expect(passer.getByText('Верных ответов: 3 из 3')).toBeVisible();
    await expect(heading(passer, 'Тест сдан')).toBeVisible();
  });

  await test.step('the other fails', async () => {
    await link(failer, 'Перейти к тесту').click();
    await failer.getByLabel('Это я.').check();
    await button(failer, 'Начать тест').click();
    for (let number = 1; number <= QUESTIONS; number += 1) {
      await failer.getByLabel('Так опасно').check();
      if (number < QUESTIONS) await button(failer, 'Дальше').click();
    }
    await finishTest(failer);
    await expect(heading(failer, 'Тест не сдан')).toBeVisible();
    await expect(button(failer, 'Пройти ещё раз')).toHaveCount(0);
    await inspect(failer, 'job-failed');
  });

  await test.step('the admin issues a protocol for both and one certificate', async () => {
    await admin.goto(groupUrl);
    await link(admin, 'Документы').click();
    await expect(heading(admin, 'Выдача')).toBeVisible();
    await inspect(admin, 'job-before-issue');
    await button(admin, 'Выдать документы').click();
    await button(admin, 'Выдать').click();
    await expect(admin.getByText('Удостоверений: 1. Не сдали: 1.')).toBeVisible();
    await expect(admin.getByText('Файлы готовы: 2.')).toBeVisible();
    await expect(row(admin, 'Удостоверение')).toHaveText([/Ёлкин Пётр Ильич/]);
    await inspect(admin, 'job-issued');
  });

  await test.step('the manager downloads the registry file', async () => {
    await link(manager, COURSE).click();
    const file = await download(manager, button(manager, 'XML для Минтруда'));
    const records = readFileSync(file.path, 'utf8').split('<RegistryRecord').slice(1);
    expect(records).toEqual([
      expect.stringMatching(/Ёлкин.*987-654-321 83.*isPassed="true" learnProgramId="6"/s),
      expect.stringMatching(/Цой.*<MiddleName><\/MiddleName>.*isPassed="false"/s),
    ]);
    if (hasMintrudSchema) expect(mintrudSchemaFaults(file)).toEqual([]);
  });

  await test.step('the client and the learner download their documents', async () => {
    await client.reload();
    await link(client, COURSE).click();
    const protocol = readPdf(await download(client, row(client, 'Протокол').getByRole('button', { name: 'Скачать' })));
    expect(protocol.text).toMatch(/Ёлкин Пётр Ильич.* удовлетворительно.*Цой Любовь.* неудовлетворительно/);
    await expect(button(client, 'XML для Минтруда')).toHaveCount(0);
    const clientCopy = await download(client, row(client, 'Удостоверение').getByRole('button', { name: 'Скачать' }));

    await passer.goto('/courses');
    const ownCopy = await download(passer, button(passer, 'Скачать удостоверение'));
    expect(readFileSync(ownCopy.path).equals(readFileSync(clientCopy.path))).toBe(true);
    certificate = readPdf(ownCopy);
    expect(certificate.text).toContain('Ёлкин Пётр Ильич');
    await passer.goto('/my-documents');
    const extract = readPdf(await download(passer, button(passer, 'Выписка из протокола')));
    expect(extract.text).toMatch(/ВЫПИСКА.*Ёлкин Пётр Ильич/);
    expect(extract.text).not.toContain('Цой');
    await inspect(passer, 'job-my-documents');

    await failer.goto('/courses');
    await expect(failer.getByText('Удостоверение не выдаётся.')).toBeVisible();
    await expect(button(failer, 'Скачать удостоверение')).toHaveCount(0);
  });

  await test.step("the certificate's QR code opens the public check page", async () => {
    const inspector = await visitor(PHONE);
    await inspector.goto(certificate.qr);
    await expect(heading(inspector, 'Документ действителен')).toBeVisible();
    await expect(inspector.getByRole('main')).toContainText(/Ёлкин\sП\.\sИ\./);
  });
});

import { snilsCheckDigits } from '@dopusk/ru';
import { readFileSync } from 'node:fs';
import { button, download, expect, field, fill, heading, inspect, link, PHONE, row, signIn } from './support/fixtures';
import { test } from './support/installation';
import { dialog, menuItem } from './support/money';
import { secretsIn } from './support/outbox';
import { hasMintrudSchema, mintrudSchemaFaults, readPdf } from './support/papers';

const FIRST_DAY = '2025-03-11T10:00+03:00';
const A_YEAR_LATER = '2026-02-24T10:00+03:00';

const COURSE = 'Безопасные методы выполнения земляных работ';
const COMPANY = 'ООО «Заря»';
const ADDRESS = '170100, г. Тверь, а/я 5';
const MANAGER = { ФИО: 'Соколова Ирина Олеговна', Почта: 'sokolova@example.test' };
const OWNER = { ФИО: 'Белкин Олег Юрьевич', Почта: 'belkin@example.test', Телефон: '+79001112233' };
const OWNER_PASSWORD = 'жёлтая каска 7';
const LEARNER_EMAIL = 'antonov@example.test';

const CENTRE = {
  Название: 'Учебный центр «Опора»',
  Город: 'Владимир',
  'Полное наименование': 'АНО ДПО «Опора»',
  ИНН: '0000987651',
  КПП: '000001001',
  'ФИО руководителя': 'Орлова Мария Сергеевна',
  Банк: 'АО «Пробный банк»',
  БИК: '040099777',
  'Расчётный счёт': '40703810900000054321',
  'Корреспондентский счёт': '30101810700000000777',
};

const QUESTIONS = [1, 2].map(
  (number) => `${number}. Как поступить в случае ${number}?\n* а) Так безопасно\nб) Так опасно`,
);

/** 200 people, of whom only the first has an e-mail. */
function staffList() {
  const surnames = 'Антонов Борисов Волков Гусев Данилов Егоров Жуков Зайцев Ильин Козлов'.split(' ');
  const names = 'Андрей Борис Вадим Глеб Денис Егор Захар Иван Кирилл Лев'.split(' ');
  const people = surnames.flatMap((surname) =>
    names.flatMap((name) => ['Ильич', 'Петрович'].map((patronymic) => `${surname} ${name} ${patronymic}`)),
  );
  const rows = people.map((name, index) => {
    const leading = String(900_100_000 + index);
    return [name, 'Землекоп', leading + snilsCheckDigits(leading), index === 0 ? LEARNER_EMAIL : ''].join(';');
  });
  const buffer = Buffer.from(['ФИО;Должность;СНИЛС;Почта', ...rows].join('\r\n'));
  return { name: 'Кадры.csv', mimeType: 'text/csv', buffer };
}

const checklist = (admin) => admin.getByRole('region', { name: 'Подготовка к работе' });
const toStartPage = (admin) => link(admin.getByRole('banner'), 'Группы слушателей').click();

async function takeStep(admin, doneCount, label) {
  await expect(checklist(admin)).toContainText(`Готово ${doneCount} из 7`);
  await link(checklist(admin), label).click();
}

async function choose(page, label, name) {
  await field(page, label).click();
  await page.getByRole('option', { name }).click();
  await page.keyboard.press('Escape');
}

/** The bell's list is read anew on each opening, and the worker may not have filled it yet. */
async function followReminder(page) {
  const title = 'Истекает срок обучения';
  const entry = page.getByRole('dialog', { name: 'Уведомления' }).getByRole('listitem').filter({ hasText: title });
  await expect(async () => {
    await page.reload();
    await page.getByRole('button', { name: /^Уведомления/ }).click();
    await expect(entry).toContainText(/не больше чем 30\sдней: .*и ещё\s197/, { timeout: 3000 });
  }).toPass({ timeout: 60_000 });
  await link(entry, title).click();
  await expect(heading(page, 'График обучения')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Все сроки' })).toContainText('Антонов Андрей Ильич');
}

async function buildCourse(admin) {
  const tab = (name) => link(admin.getByRole('navigation', { name: 'Части курса' }), name);
  await expect(heading(admin, 'Новый курс')).toBeVisible();
  await fill(admin, {
    Название: COURSE,
    Шифр: 'ОТ-ЗР',
    'Цена за человека': '1500',
    Часы: '8',
    'Срок действия, месяцев': '12',
  });
  await choose(admin, 'Программы в реестре Минтруда', /^6\. /);
  await button(admin, 'Создать черновик').click();
  await expect(heading(admin, COURSE)).toBeVisible();
  await link(admin, 'Добавить текст').click();
  await fill(admin, { Название: 'Откосы и крепления' });
  await admin.getByRole('textbox', { name: 'Текст материала' }).fill('Осмотрите откосы перед сменой.');
  await button(admin, 'Сохранить').click();
  await expect(row(admin, 'Откосы и крепления')).toBeVisible();
  await tab(/^Вопросы/).click();
  await link(admin, 'Вставить из Word').click();
  await field(admin, 'Текст с вопросами').fill(QUESTIONS.join('\n'));
  await admin.getByRole('button', { name: /^Добавить 2/ }).click();
  await expect(tab('Вопросы 2')).toBeVisible();
  await tab('Правила теста').click();
  await fill(admin, { 'Вопросов в тесте': '2' });
  await button(admin, 'Сохранить').click();
  await button(admin, 'Опубликовать').click();
  await button(dialog(admin), 'Опубликовать').click();
  await expect(admin.getByText('В каталоге', { exact: true })).toBeVisible();
}

test("a centre's first year, from an empty production installation", async ({ product, visitor }) => {
  test.slow();
  let admin, manager, client, adminAccess, managerAccess, certificate;
  async function enter({ login, password }, device) {
    const page = await visitor(device);
    await page.goto('/auth');
    await signIn(page, login, password);
    return page;
  }

  await test.step("the operator runs the manual's commands", async () => {
    product.setTime(FIRST_DAY);
    await product.run('migrate');
    adminAccess = secretsIn(await product.run('create-admin', '--login', 'admin', '--name', 'Иванова Анна Петровна'));
    await product.start();
    admin = await enter(adminAccess);
    const done = checklist(admin).getByRole('list', { name: 'Готово' }).getByRole('listitem');
    await expect(done).toHaveText(['Обработчик задач', 'Почта', 'Резервные копии']);
    await inspect(admin, 'year-checklist');
  });

  await test.step('the admin follows the checklist until it goes', async () => {
    await takeStep(admin, 3, 'Заполнить реквизиты');
    await fill(admin, CENTRE);
    await button(admin, 'Сохранить').click();
    await expect(admin.getByRole('banner')).toContainText('«Опора»');

    await toStartPage(admin);
    await takeStep(admin, 4, 'Создать курс');
    await buildCourse(admin);

    await toStartPage(admin);
    await takeStep(admin, 5, 'Создать комиссию');
    await fill(admin, { 'Название комиссии': 'Основная комиссия', 'Номер приказа': '1', 'Дата приказа': '03.03.2025' });
    for (const [index, name] of ['Орлова Мария', 'Громов Илья', 'Зайцева Ольга'].entries())
      await field(admin, 'ФИО').nth(index).fill(name);
    await button(admin, 'Сохранить').click();
    await expect(row(admin, 'Основная комиссия')).toBeVisible();

    await toStartPage(admin);
    await takeStep(admin, 6, 'Добавить менеджера');
    await fill(admin, MANAGER);
    await button(admin, 'Добавить').click();
    await expect(row(admin, MANAGER.ФИО)).toBeVisible();
    managerAccess = await product.secretsFor(MANAGER.Почта, 'password');
    await toStartPage(admin);
    await expect(admin.getByText('Здесь пусто')).toBeVisible();
    await expect(checklist(admin)).toHaveCount(0);
  });

  await test.step('a client registers, and the admin gives the company to the manager', async () => {
    client = await visitor();
    await client.goto('/');
    await expect(client.getByText(COURSE)).toBeVisible();
    await link(client, 'Стать клиентом').first().click();
    await expect(client).toHaveURL('/registration');
    await fill(client, { ...OWNER, 'Название компании': COMPANY, ИНН: '0000123450' });
    await client.getByRole('checkbox', { name: /Даю согласие/ }).check();
    await button(client, 'Получить код').click();
    const { code } = await product.secretsFor(OWNER.Почта, 'code');
    await fill(client, { 'Код из письма': code, Пароль: OWNER_PASSWORD });
    await button(client, 'Создать кабинет').click();
    await expect(link(client, 'Загрузить сотрудников')).toBeVisible();

    await link(admin.getByRole('banner'), 'Все компании').click();
    await expect(row(admin, COMPANY)).toBeVisible();
    await inspect(admin, 'year-companies');
    await link(row(admin, COMPANY), 'Назначить').click();
    await choose(admin, 'Новый менеджер', MANAGER.ФИО);
    await button(admin, 'Назначить').click();
    await expect(link(admin, 'Сменить менеджера')).toBeVisible();
  });

  await test.step('the client loads 200 people and orders the course for all of them', async () => {
    await link(client, 'Загрузить сотрудников').click();
    await client.locator('input[type=file]').setInputFiles(staffList());
    await button(client, 'Загрузить').click();
    await expect(heading(client, 'Список загружен')).toBeVisible();
    await inspect(client, 'year-imported');
    await link(client.getByRole('region', { name: 'Список загружен' }), 'Заказать обучение').click();
    await button(client, 'В заявку').click();
    await link(client, 'Добавить слушателей').click();
    await button(client, 'Отметить всех в компании').click();
    await expect(client.getByRole('region', { name: 'Ваша заявка' })).toContainText('200 слушателей');
    await inspect(client, 'year-learners');
    await link(client, 'Перейти к оформлению').click();
    await field(client, 'Как получить документы').selectOption({ label: 'В личном кабинете и оригиналы почтой' });
    await fill(client, { 'Почтовый адрес': ADDRESS });
    await button(client, 'Оформить и получить счёт').click();
    await expect(heading(client, /^Счёт № \d+ на 300\s000/)).toBeVisible();
    expect(readPdf(await download(client, button(client, 'Скачать счёт'))).text).toContain(CENTRE['Расчётный счёт']);
  });

  await test.step('the manager confirms payment, and the admin sets the dates', async () => {
    manager = await enter(managerAccess);
    await menuItem(manager, 'Заявки').click();
    await link(manager, /^Заявка №\s1/).click();
    await button(manager, 'Подтвердить оплату').click();
    await button(manager, 'Деньги получены').click();
    await expect(heading(manager, 'Центр назначает даты')).toBeVisible();

    await toStartPage(admin);
    await link(admin, /^Без даты/).click();
    await link(admin, COURSE).click();
    await button(admin, 'Назначить даты потоку').click();
    await button(admin, 'Подставить').click();
    await button(admin, 'Сохранить даты').click();
    await expect(heading(admin, 'Идёт обучение')).toBeVisible();
  });

  await test.step('one learner studies on a phone, and the rest are examined in class', async () => {
    const learner = await enter(await product.secretsFor(LEARNER_EMAIL, 'password'), PHONE);
    await link(learner, 'Начать обучение').click();
    await link(learner, 'Начать читать').click();
    await button(learner, 'Закончить чтение').click();
    await link(learner, 'Перейти к тесту').click();
    await learner.getByLabel('Это я.').check();
    await button(learner, 'Начать тест').click();
    for (const number of [1, 2]) {
      await expect(learner.getByText(`Вопрос ${number} из 2`)).toBeVisible();
      await learner.getByLabel('Так безопасно').check();
      await button(learner, 'Дальше').click();
    }
    await button(learner, 'Завершить тест').click();
    await expect(heading(learner, 'Тест сдан')).toBeVisible();
    await learner.close();

    await link(admin.getByRole('region', { name: 'Группы' }), /Заря/).click();
    await button(admin, 'Очная проверка').click();
    await button(admin, 'Всем без результата — «удовлетворительно»').click();
    await button(admin, 'Внести результаты').click();
    await expect(admin.getByText('Сдали 200 из 200')).toBeVisible();
  });

  await test.step('the admin issues the papers under the only commission, reports them and posts them', async () => {
    await link(admin, 'Документы').click();
    await expect(admin.getByRole('region', { name: 'Выдача' })).toContainText('Основная комиссия');
    await button(admin, 'Выдать документы').click();
    await button(admin, 'Выдать').click();
    await expect(admin.getByText('Удостоверений: 200. Не сдали: 0.')).toBeVisible();
    // All 200 would bury the panels below.
    await expect(admin.getByRole('region', { name: 'Документы', exact: true })).toContainText('1–20 из 201');
    await expect(admin.getByRole('region', { name: 'По слушателям' })).toContainText('1–20 из 200');

    const file = await download(admin, button(admin, 'XML для Минтруда'));
    expect(readFileSync(file.path, 'utf8').match(/isPassed="true" learnProgramId="6"/g)).toHaveLength(200);
    if (hasMintrudSchema) expect(mintrudSchemaFaults(file)).toEqual([]);

    await button(admin, 'Добавить трек-номер').click();
    await fill(admin, { 'Трек-номер': 'RA123456785RU' });
    await button(dialog(admin), 'Добавить').click();
    await expect(row(admin, 'RA123456785RU')).toBeVisible();
    await inspect(admin, 'year-issued');
    await button(admin, 'Документы доставлены').click();
    await button(dialog(admin), 'Документы доставлены').click();
    await expect(button(admin, 'Документы доставлены')).toHaveCount(0);

    await client.reload();
    await expect(row(client, 'RA123456785RU')).toBeVisible();
    await link(client, COURSE).click();
    const paper = button(row(client, 'Удостоверение'), 'Скачать').first();
    certificate = readPdf(await download(client, paper));
    expect(certificate.text).toContain(CENTRE['Полное наименование']);
  });

  await test.step('a year later the client and the manager are reminded', async () => {
    for (const page of [admin, manager, client]) await page.close();
    await product.restartAt(A_YEAR_LATER);

    client = await enter({ login: OWNER.Почта, password: OWNER_PASSWORD });
    await expect(client.getByRole('region', { name: 'Пора продлить обучение' })).toContainText('200 мест');
    await inspect(client, 'year-client-later');

    manager = await enter(managerAccess);
    await followReminder(client);
    await followReminder(manager);
    await inspect(manager, 'year-reminded');
  });

  await test.step('the manager renews everyone, with nothing to type again', async () => {
    await menuItem(manager, 'Продления').click();
    await expect(row(manager, COMPANY)).toContainText(/×\s200.*\d\d\.03\.2026/);
    await button(manager, 'Заказать недостающее').click();
    await button(manager, 'Заказать всё').click();
    await link(manager, 'Перейти к оформлению').click();
    await field(manager, 'Как получить документы').selectOption({ label: 'В личном кабинете и оригиналы почтой' });
    await expect(field(manager, 'Почтовый адрес')).toHaveValue(ADDRESS);
    await button(manager, 'Оформить и получить счёт').click();
    await expect(heading(manager, /^Счёт № \d+ на 300\s000/)).toBeVisible();
    await menuItem(manager, 'Продления').click();
    await expect(manager.getByText('Продлевать пока нечего')).toBeVisible();

    await client.goto(certificate.qr);
    await expect(heading(client, 'Документ действителен')).toBeVisible();
  });
});

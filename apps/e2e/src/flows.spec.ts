import { pathTo } from '@dopusk/roles';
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
import { startGroup } from './support/study-group';

const today = dateInZone(new Date(), 'Europe/Moscow');
let serial = 0;

async function call(admin, method, path, data) {
  const response = await admin.request[method](`/api/v1${path}`, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.status() === 204 ? undefined : response.json();
}

/** A new company with a draft bid. Each person is a surname and a position, or none. */
async function draftOf(admin, courses, name, people) {
  const leading = `00${String(Date.now() + serial++).slice(-7)}`;
  const { id: company_id } = await call(admin, 'post', '/companies', { name, inn: leading + innCheckDigit(leading) });
  const learner_ids = [];
  for (const [last_name, position] of people) {
    const person = { company_id, last_name, position, first_name: 'Олег', middle_name: 'Петрович' };
    learner_ids.push((await call(admin, 'post', '/learners', person)).id);
  }
  const { id } = await call(admin, 'post', '/bids', { company_id });
  for (const course of courses) await call(admin, 'post', `/courses/${course.id}/bids/${id}/learners`, { learner_ids });
  return { id, company_id };
}

const newCourse = (admin, name) =>
  call(admin, 'post', '/courses', {
    name,
    cipher: `П-${Date.now()}`,
    hours: 16,
    price: 0,
    test_question_count: 1,
    test_pass_percent: 100,
    test_minutes: 10,
    test_attempts: 1,
    materials: [{ title: 'Введение', html: '<p>Текст темы.</p>' }],
    questions: [
      {
        title: 'Можно ли стоять под грузом?',
        answers: [
          { title: 'Нет', is_right_answer: true },
          { title: 'Да', is_right_answer: false },
        ],
      },
    ],
  });

async function typeDates(page, start, end) {
  await fill(page, { Начало: formatDate(start), Окончание: formatDate(end) });
  await page.getByRole('heading').last().click({ force: true });
}

test('a flow of two companies goes from dates to delivery', async ({ signedIn }) => {
  const admin = await signedIn('admin');
  const dialog = admin.getByRole('dialog').last();
  const course = await newCourse(admin, 'Строповка грузов на причале');
  const byPost = { delivery: 'post', postal_address: 'г. Тверь, а/я 1' };
  const first = await draftOf(admin, [course, await newCourse(admin, 'Сигналы крановщику')], 'ООО «Причал»', [
    ['Якорев', 'Стропальщик'],
    ['Буйков', null],
  ]);
  const second = await draftOf(admin, [course], 'ООО «Пакгауз»', [['Тюков', 'Грузчик']]);
  await call(admin, 'post', '/learners', {
    company_id: second.company_id,
    last_name: 'Ящиков',
    first_name: 'Лев',
    position: 'Грузчик',
  });

  await test.step('checkout shows the earliest finish', async () => {
    const { end_date } = await call(admin, 'get', `/bids/${first.id}/schedule`);
    await admin.goto(pathTo('checkout', { order_id: first.id }));
    await expect(heading(admin, `Самое раннее окончание: ${formatDate(end_date)}`)).toBeVisible();
    await inspect(admin, 'flow-checkout');
    for (const { id } of [first, second]) await call(admin, 'put', `/bids/${id}/registration`, byPost);
  });

  await test.step('the admin dates both groups at once', async () => {
    await admin.goto('/learners-groups?bucket=without_date&key=learner_name&search=якорев');
    await inspect(admin, 'flow-list');
    await link(admin, course.name).click();
    await button(admin, 'Назначить даты потоку').click();
    await dialog.getByLabel('ООО «Пакгауз»').check();
    await button(dialog, 'Подставить').click();
    await expect(field(dialog, 'Окончание')).not.toHaveValue('');
    await inspect(admin, 'flow-dates');
    await typeDates(dialog, today, addDays(today, 14));
    await button(dialog, 'Сохранить даты').click();
    await expect(heading(admin, 'Идёт обучение')).toBeVisible();
    await expect(row(admin, 'Буйков').first()).toContainText(/должност/i);
  });
  const flowUrl = admin.url();

  await test.step('the list finds it by its last day', async () => {
    await admin.goto('/learners-groups?bucket=in_progress&key=learner_name&search=якорев');
    await expect(link(admin, course.name)).toBeVisible();
    await fill(admin, { 'Дата окончания': formatDate(addDays(today, 13)) });
    await expect(admin.getByText('Ничего не нашлось')).toBeVisible();
    await fill(admin, { 'Дата окончания': formatDate(addDays(today, 14)) });
    await expect(link(admin, course.name)).toBeVisible();
    await admin.goto(flowUrl);
  });

  async function passInClass() {
    await button(admin, 'Очная проверка').click();
    await button(dialog, 'Всем без результата — «удовлетворительно»').click();
    await inspect(admin, 'flow-results');
    await button(dialog, 'Внести результаты').click();
    await expect(admin.getByText('Сдано очно').first()).toBeVisible();
    await inspect(admin, 'flow-group');
    await admin.goto(flowUrl);
  }

  await test.step('one group swaps a learner, the other fills in a position, and both pass in class', async () => {
    await link(admin, 'ООО «Пакгауз»').click();
    await button(row(admin, 'Тюков'), 'Заменить').click();
    await field(dialog, 'Кто будет учиться').click();
    await admin.getByRole('option', { name: /Ящиков/ }).click();
    await button(dialog, 'Отдать место').click();
    await expect(row(admin, 'Ящиков')).toBeVisible();
    await passInClass();

    await link(admin, 'ООО «Причал»').click();
    await button(admin, 'Данные таблицей').click();
    await field(dialog.getByRole('group', { name: /Буйков/ }), 'Должность').fill('Докер');
    await inspect(admin, 'flow-grid');
    await button(dialog, 'Сохранить').click();
    await expect(row(admin, 'Буйков')).toContainText('Докер');
    await passInClass();
  });

  await test.step('the papers are issued and delivered for the whole flow', async () => {
    await expect(heading(admin, 'Выдать документы')).toBeVisible();
    expect((await download(admin, button(admin, 'Лист посещаемости'))).name).toMatch(/^Лист посещаемости.*\.pdf$/);
    const [commission] = (await call(admin, 'get', '/commissions?search=Основная')).items;
    await call(admin, 'put', `/protocols/flow/${flowUrl.split('/').at(-1)}`, { commission_id: commission.id });
    await inspect(admin, 'flow-page');
    await button(admin, 'Выдать документы').click();
    await button(dialog, 'Выдать').click();
    await expect(heading(admin, 'Доставить документы')).toBeVisible();
    await button(admin, 'Документы доставлены').click();
    await button(dialog, 'Документы доставлены').click();
    await expect(heading(admin, 'Завершён')).toBeVisible();
    await expect(admin.getByText(/Поток № \d+ · Архив/)).toBeVisible();
  });

  await test.step('the admin enters a year of the calendar, and takes it back', async () => {
    const year = Number(today.slice(0, 4)) + 2;
    await admin.goto(`/settings/calendar?year=${year}`);
    const day = admin.getByRole('button', { name: new RegExp(`^15 июля ${year}`) });
    const wasOff = await day.getAttribute('aria-pressed');
    await day.click();
    await inspect(admin, 'flow-calendar');
    await button(admin, 'Сохранить календарь').click();
    await expect(admin.getByText('Календарь изменён вручную.')).toBeVisible();
    await expect(day).not.toHaveAttribute('aria-pressed', wasOff);
    await button(admin, 'Сбросить изменения').click();
    await button(dialog, 'Сбросить изменения').click();
    await expect(day).toHaveAttribute('aria-pressed', wasOff);
  });
});

test('someone fails, and passes the retake', async ({ signedIn, visitor }) => {
  const admin = await signedIn('admin');
  const { credentials, group } = await startGroup(admin, 'Повторная проверка', {
    test_attempts: 1,
    test_question_count: 1,
  });
  const learner = await visitor(PHONE);
  await learner.goto('/auth');
  await signIn(learner, credentials.login, credentials.source_password);

  async function sit(answer) {
    await link(learner, 'Начать обучение').click();
    await link(learner, 'Перейти к тесту').click();
    await learner.getByLabel('Это я.').check();
    await button(learner, 'Начать тест').click();
    await learner.getByLabel(answer).check();
    await button(learner, 'Дальше').click();
    await button(learner, 'Завершить тест').click();
  }
  const home = learner.url();
  await sit('Так опасно');
  await expect(heading(learner, 'Тест не сдан')).toBeVisible();

  await admin.goto('/retakes?search=Повторная проверка');
  await expect(row(admin, 'Ёлкин')).toContainText(formatDate(addDays(today, 30)));
  await inspect(admin, 'retakes');
  await button(admin, 'Назначить пересдачу').click();
  const dialog = admin.getByRole('dialog');
  await typeDates(dialog, today, addDays(today, 5));
  await inspect(admin, 'retake-form');
  await button(dialog, 'Начать пересдачу').click();
  await expect(row(admin, 'Ёлкин')).toContainText('Курс не начат');

  await learner.goto(home);
  await sit('Так безопасно');
  await expect(heading(learner, 'Тест сдан')).toBeVisible();
  await admin.reload();
  await expect(row(admin, 'Ёлкин')).toContainText('Тест сдан');
  await admin.goto(`/edit-education-group/${group.id}`);
  await expect(row(admin, 'Ёлкин')).toContainText('Тест не сдан');
  await admin.goto('/retakes?search=Повторная проверка');
  await expect(heading(admin, 'Ничего не нашлось')).toBeVisible();
});

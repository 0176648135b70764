import { pathTo } from '@dopusk/roles';
import { button, enter, expect, field, heading, inspect, PHONE, row, stagedFailure, test } from './support/fixtures';

const fail = (page, call) =>
  page.route(call, (route) => route.fulfill(stagedFailure(500, 'Внутренняя ошибка сервера')));

async function retry(page, failure) {
  await expect(failure).toContainText('Внутренняя ошибка сервера');
  await page.unrouteAll();
  await button(failure, 'Повторить').click();
  await expect(failure).toHaveCount(0);
}

/** Opens a screen with one call failing. A retry must bring the part back, with its `content` if it has any. */
async function recover(page, path, call, what, content) {
  await test.step(what, async () => {
    await fail(page, call);
    await page.goto(path);
    await retry(page, page.getByRole('alert', { name: `Не удалось загрузить ${what}` }));
    if (content) await expect(content).toBeVisible();
  });
}

async function firstOf(page, list) {
  const response = await page.request.get(`/api/v1${list}`, { failOnStatusCode: true });
  return (await response.json()).items[0];
}

test("debts that failed to load show no other filter's sums, and come on a retry", async ({ visitor, demo }) => {
  const page = await visitor();
  await enter(page, demo, 'admin');
  await page.goto(pathTo('debts'));
  await expect(page.getByText('Общий долг')).toBeVisible();
  await fail(page, /\/api\/v1\/debts/);
  await page.getByLabel('Все долги').selectOption('Переплаты');
  await expect(heading(page, 'Не удалось загрузить')).toBeVisible();
  await expect(page.getByText(/Общий долг|Общая переплата|Долгов нет/)).toHaveCount(0);
  await retry(page, page.locator('.panel', { has: heading(page, 'Не удалось загрузить') }));
  await expect(page.getByText('Общая переплата')).toBeVisible();
});

test("a failed part of the staff's screen says so in its place", async ({ visitor, demo }) => {
  const page = await visitor();
  await enter(page, demo, 'admin');
  const [bid, group] = [pathTo('bid', demo.samples), pathTo('eduGroupEdit', demo.samples)];
  const papers = pathTo('eduGroupCertificates', demo.samples);
  const parcel = row(page, 'Договор и акт');
  await recover(page, bid, /\/pochta\/tracking/, 'почтовые отправления', parcel);
  await recover(page, papers, /\/api\/v1\/bids\/\d+$/, 'почтовые отправления', parcel);
  await recover(
    page,
    pathTo('mintrud'),
    /\/mintrud\/summary/,
    'состояние отправки',
    button(page, 'Выгрузить новые в XML'),
  );
  await recover(page, group, /\/edugroups\/failed/, 'список не сдавших');
  await recover(page, bid, /\/warnings/, 'замечания к заявке');

  const planned = await firstOf(page, '/edu-groups?status=planned');
  const channel = page.getByLabel('Как компания получает логины');
  await recover(page, pathTo('bid', planned), /\/credentials_channel/, 'способ отправки логинов', channel);
  const ids = { edu_group_id: planned.id };
  await recover(page, pathTo('eduGroupEdit', ids), /\/date-warnings/, 'замечания к датам');
  await recover(page, pathTo('eduGroupEdit', ids), /\/period-from-custom-date/, 'подходящие даты');
  await recover(page, pathTo('learnersGroups'), /\/api\/v1\/calendar/, 'производственный календарь');
  await recover(page, pathTo('eduGroupCertificates', ids), /\/api\/v1\/scans\//, 'сканы документов');
});

test("a form's choices that failed to load do not pass for none", async ({ visitor, demo }) => {
  const page = await visitor();
  await enter(page, demo, 'admin');
  const course = pathTo('courseCreate');
  await recover(page, course, /\/api\/v1\/groups\?/, 'разделы');
  await expect(field(page, 'Раздел').locator('option')).not.toHaveCount(1);
  await recover(page, course, /\/courses\/labels/, 'метки');
  await recover(page, course, /\/mintrud_programs/, 'программы Минтруда');
  await recover(page, pathTo('learnerEdit', demo.samples), /\/countries/, 'список стран');
  await expect(field(page, 'Гражданство')).toContainText('Казахстан');
  const group = await firstOf(page, '/edu-groups?status=planned');
  await recover(page, pathTo('eduGroupEdit', { edu_group_id: group.id }), /\/branches/, 'филиалы');
});

test("a failed part fits a learner's phone, and leaves the courses within reach", async ({ visitor, demo }) => {
  const page = await visitor(PHONE);
  await enter(page, demo, 'learner');
  await fail(page, /\/my-sessions/);
  await page.goto(pathTo('courses'));
  const failure = page.getByRole('alert', { name: 'Не удалось загрузить ваши инструктажи' });
  await expect(failure).toBeVisible();
  await expect(heading(page, 'Первичные средства пожаротушения')).toBeVisible();
  await inspect(page, 'failed-part');
  await retry(page, failure);
});

test("a failed part of the client's screen says so in its place", async ({ visitor, demo }) => {
  const page = await visitor();
  await enter(page, demo, 'client');
  const [company, manager] = [/\/api\/v1\/companies\/\d+$/, heading(page, 'Ваш менеджер')];
  await recover(page, pathTo('clientStart'), company, 'контакты менеджера', manager);
  await recover(page, pathTo('consultation'), company, 'контакты менеджера', manager);
  await recover(page, pathTo('eduSets', demo.samples), /\/suggested/, 'готовые наборы');
  await recover(page, pathTo('polls'), /\/api\/v1\/survey\?/, 'анкеты', heading(page, 'Анкеты учебного центра'));
  await recover(page, pathTo('courses'), /\/my-sessions/, 'ваши инструктажи');
});

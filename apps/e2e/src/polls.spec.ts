import { button, expect, field, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';

test('a client takes the self-check on a phone, with a break, and its gaps fill a basket', async ({ signedIn }) => {
  const page = await signedIn('other_client', PHONE);
  await page.goto('/polls');
  await inspect(page, 'polls');
  await page
    .getByRole('region', { name: 'Самопроверка по Правилам № 2464' })
    .getByRole('button', { name: 'Начать' })
    .click();
  async function answer(question, choice) {
    await expect(heading(page, question)).toBeVisible();
    await page.getByRole('radio', { name: choice }).check();
    await button(page, 'Дальше').click();
  }
  await answer('1. Руководитель', 'Да');
  await expect(heading(page, '2. Каждый')).toBeVisible();
  await button(page, 'Назад').click();
  await answer('1. Руководитель', 'Нет');
  await answer('2. Каждый', 'Да');
  await expect(heading(page, '3. Кто у вас')).toBeVisible();
  await page.reload();
  await inspect(page, 'poll-question');
  await answer('3. Кто у вас', 'Только офисные');
  await answer('4. Сотрудники обучены', 'Нет');
  await answer('5. Не сдавших', 'Да');
  await expect(heading(page, 'Нарушений: 2')).toBeVisible();
  await inspect(page, 'poll-result');
  await link(page, 'Самопроверка по Правилам № 2464').click();
  await expect(page.getByText('Нарушение', { exact: true })).toHaveCount(2);
  await inspect(page, 'poll-answers');
  await link(page, 'Итоги').click();
  await button(page, 'Добавить курсы в заявку').click();
  await page.waitForURL(/order-list\/edit\/\d+/);
  const bid = await (await page.request.get(`/api/v1/bids/${page.url().split('/').at(-1)}`)).json();
  expect(bid.basket.courses.map(({ cipher }) => cipher).sort()).toEqual(['ОТ-А', 'ОТ-ПП']);

  await page.goto('/polls');
  await link(page, 'Как вам работа с центром?').click();
  await button(page, 'Изменить ответы').click();
  await page.getByRole('radio', { name: '3' }).check();
  await inspect(page, 'survey');
  await button(page, 'Отправить').click();
  await expect(heading(page, 'Спасибо')).toBeVisible();
});

test('the admin writes a poll, is stopped at a loop, and opens a survey', async ({ signedIn }) => {
  const page = await signedIn('admin');
  await page.goto('/polls-list');
  await inspect(page, 'poll-list');
  await link(page, 'Самопроверка по Правилам № 2464').click();
  await expect(heading(page, 'Ветвление')).toBeVisible();
  await inspect(page, 'poll-editor');
  await page.goBack();
  await button(page, 'Новый опрос').click();
  await fill(page.getByRole('dialog'), { Название: 'Пожарная безопасность' });
  await button(page, 'Создать').click();

  await link(page, 'Добавить вопрос').click();
  await expect(field(page, 'Верный ответ: нарушения нет').first()).toBeChecked();
  await fill(page, { Вопрос: 'Есть огнетушители?' });
  await button(page, 'Сохранить').click();
  await link(page, 'Добавить вопрос').click();
  await fill(page, { Вопрос: 'Они проверены?' });
  await field(page, 'Что дальше').last().selectOption({ label: '1. Есть огнетушители?' });
  await button(page, 'Сохранить').click();
  await expect(page.getByRole('alert').getByText(/по кругу: «Есть огнетушители\?» → «Они проверены\?»/)).toBeVisible();
  await inspect(page, 'poll-question-editor');
  await field(page, 'Что дальше').last().selectOption({ label: 'Конец опроса' });
  await button(page, 'Сохранить').click();
  await expect(link(page, '2. Они проверены?')).toBeVisible();

  await page.goto('/polls-list?tab=surveys');
  await button(page, 'Новая анкета').click();
  await fill(page.getByRole('dialog'), { Название: 'О расписании', 'Текст вопроса': 'Удобно ли время занятий?' });
  await field(page, 'Кому показывать').selectOption('Слушателям');
  await page.keyboard.press('Escape');
  await inspect(page, 'dialog-leaving');
  await expect(button(page, 'Остаться')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Остаться')).toHaveCount(0);
  await inspect(page, 'survey-form');
  await button(page, 'Открыть анкету').click();
  await expect(heading(page, 'Удобно ли время занятий?')).toBeVisible();
  await inspect(page, 'survey-summary');
  await page.goBack();
  await expect(row(page, 'О расписании')).toContainText('Слушателям');
  await inspect(page, 'survey-list');
});

import { pathTo } from '@dopusk/roles';
import { REQUIREMENT_KIND_LABELS } from '@dopusk/ru';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, download, expect, field, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';
import { api, dialog } from './support/money';
import { newPackage } from './support/packages';

const NAME = 'Замена светильников';

async function pick(page, label, text) {
  await field(page, label).fill(text);
  await page
    .getByRole('option', { name: new RegExp(text) })
    .first()
    .click();
  await field(page, label).blur();
}

async function savedPdf(page, trigger) {
  const file = await download(page, trigger);
  expect(readFileSync(file.path, 'latin1')).toMatch(/^%PDF/);
  if (process.env.SCREENSHOTS) copyFileSync(file.path, join(process.env.SCREENSHOTS, file.name));
  return file;
}

test('a briefing goes from its programme and plan, through a phone, to the journal', async ({ signedIn }) => {
  const client = await signedIn('client');
  await client.goto('/client/briefings');
  await inspect(client, 'briefing-sessions');
  await link(client, 'Программы').click();
  await link(client, 'Создать программу').click();
  await expect(heading(client, 'Новая программа инструктажа')).toBeVisible();
  await fill(client, { Название: NAME, 'Локальные акты': 'Инструкция ИОТ-21' });
  await field(client, 'Вид инструктажа').selectOption({ label: 'Целевой' });
  await button(client, 'Создать и добавить материалы').click();
  await link(client, 'Добавить текст').click();
  await field(client, 'Название').fill('Порядок работы');
  await client.locator('[contenteditable=true]').fill('Отключите питание и вывесите плакат.');
  await button(client, 'Сохранить').click();
  await expect(row(client, 'Порядок работы')).toBeVisible();
  await inspect(client, 'briefing-programme');
  await link(client, /^Вопросы/).click();
  await link(client, 'Вставить из Word').click();
  await client.locator('textarea').fill('1. С чего начинают работу?\n* а) Отключают питание\nб) Снимают плафон');
  await client.locator('form button[type=submit]').click();
  await expect(heading(client, /^Вопросы$/)).toBeVisible();

  await client.setViewportSize(PHONE.viewport);
  await link(client, 'Назначить').click();
  await expect(heading(client, 'Новый инструктаж')).toBeVisible();
  await pick(client, 'Сотрудники', 'Кузнецов');
  await pick(client, 'Должности целиком', 'Стропальщик');
  await fill(client, {
    Причина: 'Наряд-допуск № 14',
    'Кто проводит': 'Никитин Роман Сергеевич',
    'Должность проводящего': 'Главный инженер',
  });
  await inspect(client, 'briefing-plan');
  await button(client, 'Назначить').click();
  await expect(row(client, 'Кузнецов')).toContainText('Не начат');

  const phone = await signedIn('learner', PHONE);
  await link(phone.getByRole('region', { name: /^Вас ждут инструктажи/ }), 'Пройти').click();
  await expect(heading(phone, 'Мои инструктажи')).toBeVisible();
  await inspect(phone, 'my-briefings');
  await link(phone, NAME).click();
  await link(phone, 'Начать читать').click();
  await expect(phone.getByText('Отключите питание')).toBeVisible();
  await button(phone, 'Закончить чтение').click();
  await expect(button(phone, 'Начать тест')).toBeVisible();
  await inspect(phone, 'my-briefing');
  for (const [start, answer, outcome] of [
    ['Начать тест', 'Снимают плафон', 'Тест не сдан'],
    ['Пройти ещё раз', 'Отключают питание', 'Тест сдан'],
  ]) {
    await button(phone, start).click();
    await phone.getByText(answer).click();
    await phone.reload();
    await button(phone, 'Завершить тест').click();
    await expect(heading(phone, outcome)).toBeVisible();
  }
  await expect(phone.getByText('расписались в бумажном листе')).toBeVisible();
  await inspect(phone, 'my-briefing-passed');

  await client.reload();
  await expect(row(client, 'Кузнецов')).toContainText('тест, 100%');
  await inspect(client, 'briefing-session');
  await button(client, 'Записать устный').click();
  await button(client, 'Записать в журнал').click();
  await expect(row(client, 'Стропальщик').first()).toContainText('устный опрос');
  const sheet = await savedPdf(client, button(client, 'Лист для подписей'));
  await client
    .getByLabel('Приложить скан')
    .setInputFiles({ name: 'Подписи.pdf', mimeType: 'application/pdf', buffer: readFileSync(sheet.path) });
  await expect(link(client, 'Подписи.pdf')).toBeVisible();

  await client.getByRole('main').getByRole('link', { name: 'Инструктажи' }).click();
  await expect(row(client, NAME)).toContainText('Проведён');
  await button(client, 'Журнал').click();
  await field(client, 'Журнал').selectOption({ label: 'Целевого инструктажа' });
  expect((await savedPdf(client, button(client, 'Скачать PDF'))).name).toBe(
    'Журнал регистрации целевого инструктажа.pdf',
  );
});

test('a fire briefing with a SCORM module is ordered in a basket, taken, and recorded orally', async ({
  signedIn,
  demo,
}) => {
  const name = 'Пожарная безопасность склада';
  const { company_id } = demo.samples;
  const admin = await signedIn('admin');
  await admin.goto('/manage-SCORM');
  await link(admin, 'Загрузить пакет').click();
  await admin.getByLabel('Выбрать архив').setInputFiles(newPackage);
  await expect(heading(admin, 'Новый модуль')).toBeVisible();
  await admin.goto('/briefings/create');
  await fill(admin, { Название: name });
  await field(admin, 'Вид инструктажа').selectOption({ label: 'Первичный' });
  await admin.getByLabel('По пожарной безопасности').check();
  await button(admin, 'Создать и добавить материалы').click();
  await admin.getByRole('button', { name: /SCORM/ }).click();
  await pick(admin, 'Пакет', 'Новый модуль');
  await field(dialog(admin), 'Название').fill('Новый модуль');
  await dialog(admin).locator('button[type=submit]').click();
  await expect(row(admin, 'Новый модуль')).toBeVisible();

  const client = await signedIn('client');
  const bid = await api(client, 'post', '/bids', { company_id });
  await client.goto(pathTo('bidEdit', { order_id: bid.id }));
  await link(client, 'Добавить инструктаж').click();
  const describe = async (surname) => {
    await pick(client, 'Программа', name);
    await pick(client, 'Сотрудники', surname);
    await fill(client, { 'Кто проводит': 'Никитин Роман Сергеевич', 'Должность проводящего': 'Главный инженер' });
  };
  await describe('Кузнецов');
  await button(client, 'Добавить в заявку').click();
  await expect(client.getByText(/Первичный инструктаж, 1.слушатель/)).toBeVisible();
  await client
    .getByRole('link', { name: /[Оо]форм/ })
    .first()
    .click();
  await client.getByRole('button', { name: /^Оформить/ }).click();
  await expect(client).not.toHaveURL(new RegExp(pathTo('checkout', { order_id: bid.id })));

  const phone = await signedIn('learner', PHONE);
  const content = phone.frameLocator('iframe');
  await phone.goto('/learner/briefings');
  await link(phone, name).click();
  await link(phone, 'Начать читать').click();
  await link(phone, 'Начать модуль').click();
  for (const part of [1, 2]) {
    await expect(content.getByText(`?part=${part}`)).toBeVisible();
    await button(content, 'Сдать').click();
  }
  await expect(content.getByText('Текст памятки')).toBeVisible();
  await button(phone, '‹ К инструктажу').click();
  await expect(phone.getByText('Модуль пройден.')).toBeVisible();

  const [worker] = (await api(client, 'get', `/admission?company_id=${company_id}&search=Кузнецов`)).items;
  const card = pathTo('learnerAdmission', { company_id, learner_id: worker.id });
  await client.goto(card);
  await button(client, 'Добавить требование').click();
  await field(client, 'Что нужно').selectOption({ label: REQUIREMENT_KIND_LABELS.fire_briefing });
  await button(dialog(client), 'Добавить').click();
  await expect(client.getByRole('group').filter({ hasText: 'Личное' }).last()).toContainText('Назначено');
  await client.goto('/client/briefings');
  await link(client, 'Записать устный').click();
  await describe('Кузнецов');
  await button(client, 'Записать в журнал').click();
  await expect(row(client, 'Кузнецов')).toContainText('устный опрос');
  const { cells } = await api(client, 'get', `/admission/learners/${worker.id}`);
  expect(cells.find(({ kind }) => kind === 'fire_briefing').status).toBe('valid');
});

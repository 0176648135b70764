import { innCheckDigit } from '@dopusk/ru';
import { button, download, expect, field, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';
import { api } from './support/money';

test('a client records a crew’s стажировка, loads its history and packs it for the inspector', async ({ signedIn }) => {
  const page = await signedIn('other_client');
  await link(page, 'Сотрудники').first().click();
  await link(page, 'История обучения').click();
  await button(page, 'Добавить запись').click();
  await field(page, 'Сотрудники').fill('Производство');
  await button(page, 'Выбрать всех найденных: 4').click();
  await field(page, 'Вид').focus();
  await field(page, 'Вид').selectOption({ label: 'Стажировка' });
  await fill(page, { Дата: '10.02.2025', 'Номер документа': 'СТ-5' });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'приказ.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF') });
  await inspect(page, 'record-form');
  await button(page, 'Сохранить').click();
  await expect(row(page, '№ СТ-5').getByRole('button', { name: 'Скан' })).toHaveCount(4);

  await link(page, 'Загрузить из файла').click();
  await expect(heading(page, 'Загрузка истории обучения')).toBeVisible();
  const rows = [
    'ФИО\tКурс\tДата',
    'Блинов Е. М.\tЭлектробезопасность, III группа\t03.03.2025',
    'Носков Виктор\tЗащитное вождение\t04.03.2025',
  ];
  await fill(page, { 'Или вставьте строки из Excel': rows.join('\n') });
  await button(page, 'Проверить строки').click();
  await expect(row(page, 'Защитное вождение').first()).toContainText('Название незнакомо');
  await inspect(page, 'records-import');
  await button(page, 'Загрузить').click();
  await link(page, 'Приложить сканы').click();
  await row(page, 'Защитное вождение').getByRole('button', { name: 'Изменить' }).click();
  await fill(page, { 'Кто проводил': 'Автошкола' });
  await button(page, 'Сохранить').click();
  await expect(row(page, 'Защитное вождение')).toContainText('Автошкола');
  await page.getByLabel('Все записи').selectOption('');
  await expect(row(page, '№ СТ-5')).toHaveCount(4);
  await inspect(page, 'records');

  await page.setViewportSize(PHONE.viewport);
  await inspect(page, 'records');
  await button(page, 'Архив для инспектора').click();
  await inspect(page, 'inspection');
  expect((await download(page, button(page, 'Собрать архив'))).name).toMatch(
    /^Для инспектора, ООО «Пекарни Приобья».*\.zip$/,
  );
});

test('all who are found are chosen, past the first page, and a corrected date takes a new term', async ({
  signedIn,
}) => {
  const page = await signedIn('admin');
  const call = (path, data) => api(page, 'post', path, data);
  const { id: company_id } = await call('/companies', {
    name: 'ООО «Большой цех»',
    inn: `000077001${innCheckDigit('000077001')}`,
  });
  const people = [];
  while (people.length < 201)
    people.push(
      await call('/learners', {
        company_id,
        last_name: 'Цехов',
        first_name: 'Иван',
        personnel_number: String(people.length + 1),
      }),
    );
  await call('/educations', { learner_id: people[0].id, kind: 'medical', held_on: '2026-02-01' });
  await page.goto(`/company/${company_id}/educations`);

  await button(page, 'Изменить').click();
  await expect(field(page, 'Действует до')).toHaveValue('01.02.2027');
  await fill(page, { Дата: '01.02.2025' });
  await field(page, 'Кто проводил').focus();
  await button(page, 'Сохранить').click();
  await expect(row(page, '01.02.2025')).toContainText('01.02.2026');

  await button(page, 'Добавить запись').click();
  await button(page, 'Выбрать всех найденных: 201').click();
  await expect(page.getByRole('dialog').locator('.mantine-Pill-root')).toHaveCount(201);
});

import { innCheckDigit } from '@dopusk/ru';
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
  test,
} from './support/fixtures';

const upload = (page, rows) =>
  page.locator('input[type=file]').setInputFiles({
    name: 'Кадры.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.map((cells) => cells.join(';')).join('\r\n')),
  });

async function downloadedRows(page, name) {
  const { path } = await download(page, button(page, name));
  return XLSX.utils.sheet_to_json(Object.values(XLSX.read(readFileSync(path)).Sheets)[0], { header: 1 });
}

async function inspectBoth(page, name) {
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await inspect(page, name);
  }
}

/** A company of the journey's own, so that the demo's staff stays as the other journeys expect it. */
async function newCompany(page, staff) {
  const leading = `00${String(Date.now()).slice(-7)}`;
  const inn = leading + innCheckDigit(leading);
  const post = async (path, data) =>
    (await page.request.post(`/api/v1${path}`, { data, failOnStatusCode: true })).json();
  const { id } = await post('/companies', { name: `ООО «Кадры-${inn.slice(-3)}»`, inn });
  for (const person of staff) await post('/learners', { company_id: id, ...person });
  await page.goto(`/company/${id}/employees`);
}

const STAFF = [
  { last_name: 'Громов', first_name: 'Илья', position: 'Слесарь', snils: '900-000-001 82' },
  { last_name: 'Белова', first_name: 'Нина', position: 'Кассир' },
];

test('a list with mistakes is refused, then fixed, remapped and loaded', async ({ signedIn }) => {
  const page = await signedIn('manager');
  await newCompany(page, STAFF);
  const list = (snils, born) => [
    ['Список работников'],
    ['Ф.И.О.', 'СНИЛС', 'Дата рожд.', 'Кем работает', 'Оклад'],
    ['ГРОМОВ ИЛЬЯ', '90000000182', '05.11.1962', 'Мастер', '90000'],
    ['Осадчая Анна Ильинична', snils, '01.01.1990', 'Технолог', '80000'],
    ['Алиев Рашид Самед оглы', '', born, 'Стропальщик', '70000'],
    ['Итого: 3 чел.'],
  ];
  await link(page, 'Загрузить список').click();
  await upload(page, list('900-000-002 00', '31.02.1978'));
  await expect(heading(page, 'В списке есть ошибки')).toBeVisible();
  await expect(row(page, 'Строка 4')).toContainText('СНИЛС (B)');
  await expect(row(page, 'Строка 5')).toContainText('существующая дата');
  await inspectBoth(page, 'import-mistakes');
  expect((await downloadedRows(page, 'Скачать ошибки')).map(([number]) => number)).toEqual(['Строка', 4, 5]);

  await button(page, 'Выбрать другой файл').click();
  await upload(page, list('900-000-002 83', '28.02.1978'));
  await field(page, 'D: Кем работает').selectOption('Должность');
  await expect(button(page, 'Загрузить')).toBeDisabled();
  await button(page, 'Проверить с этими столбцами').click();
  await expect(row(page, 'Громов Илья')).toContainText('Слесарь → Мастер');
  await inspectBoth(page, 'import-ready');
  await button(page, 'Загрузить').click();
  await expect(heading(page, 'Список загружен')).toBeVisible();

  await field(page, 'Белова Нина').check();
  await inspectBoth(page, 'import-done');
  await button(page, 'Уволить').click();
  await button(page, 'Записать увольнение').click();
  await expect(heading(page, 'в списке их нет')).toBeHidden();
  await link(page, 'К сотрудникам').click();
  await expect(heading(page, 'Сотрудники: 3')).toBeVisible();
  expect((await downloadedRows(page, 'В Excel')).slice(1).map((cells) => [cells[0], cells[5]])).toEqual([
    ['Алиев', 'Стропальщик'],
    ['Громов', 'Мастер'],
    ['Осадчая', 'Технолог'],
  ]);
});

test('rows are pasted, edited together, and one employee gets a history', async ({ signedIn }) => {
  const page = await signedIn('manager');
  await newCompany(page, STAFF);
  await link(page, 'Загрузить список').click();
  await fill(page, { 'Или вставьте строки из Excel': 'Швец Иван Петрович\tВодитель, механик' });
  await button(page, 'Проверить строки').click();
  await field(page, 'Столбец B').selectOption('Должность');
  await inspectBoth(page, 'import-pasted');
  await button(page, 'Проверить с этими столбцами').click();
  await button(page, 'Загрузить').click();
  await link(page, 'К сотрудникам').click();
  await expect(row(page, 'Швец')).toContainText('Водитель, механик');

  await field(page, 'Отметить всех на странице').check();
  await inspectBoth(page, 'employees-selected');
  await button(page, 'Изменить').click();
  await field(page.getByRole('group', { name: 'Белова Нина' }), 'Отчество').fill('Львовна');
  await field(page.getByRole('group', { name: 'Громов Илья' }), 'Подразделение').fill('Гараж');
  await button(page, 'Сохранить').click();
  await expect(row(page, 'Громов')).toContainText('Гараж');

  await link(page, 'Белова Нина Львовна').click();
  await button(page, 'Сменить фамилию').click();
  await fill(page, { 'Новая фамилия': 'Рыжая' });
  await button(page.getByRole('dialog'), 'Сохранить').click();
  await expect(page.getByText('Рыжей Нине Львовне')).toBeVisible();
  await button(page, 'Перевести').click();
  await fill(page, { 'Новая должность': 'Бухгалтер' });
  await button(page, 'Записать перевод').click();
  await expect(page.getByRole('region', { name: 'История работы' })).toContainText(
    /Кассир → Бухгалтер.*Белова → Рыжая/,
  );
  await expect(field(page, 'Должность')).toHaveValue('Бухгалтер');
  await inspectBoth(page, 'employee-history');

  await link(page.locator('main'), 'Сотрудники').click();
  await link(page, 'Ответственный').click();
  await button(page, 'Назначить').click();
  await field(page, 'Сотрудник').fill('рыж');
  await page.getByRole('option', { name: /Рыжая/ }).click();
  await button(page, 'Сохранить').click();
  await expect(link(page, 'Рыжая Нина Львовна')).toBeVisible();
  await inspectBoth(page, 'responsible');

  await link(page.locator('main'), 'Сотрудники').click();
  await link(page, 'Править таблицей').click();
  await field(page.getByRole('group', { name: 'Швец' }), 'СНИЛС').fill('90000000182');
  await button(page, 'Сохранить').click();
  await expect(page.getByRole('group', { name: 'Швец' })).toContainText('уже есть сотрудник с таким СНИЛС');
  await inspectBoth(page, 'employees-grid');
  await page.getByRole('searchbox').fill('Громов');
  await expect(heading(page, 'Уйти без сохранения?')).toBeVisible();
});

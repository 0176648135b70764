import { finishedJob, items, ok } from './support/http';
import { csv } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });

let company, petrov;
beforeEach(async () => {
  company = await world.addCompany();
  petrov = await world.addLearner(company, { last_name: 'Петров', first_name: 'Пётр', personnel_number: '7' });
});

async function load(rows) {
  const request = world.admin.post(`/educations/company/${company.id}/upload`).attach('file', csv(rows), 'История.csv');
  return (await finishedJob(world.admin, (await ok(request)).job_id)).result;
}
const history = () => items(world.admin.get(`/educations/learners/${petrov.id}`));

test.each([
  ['Вводный', 'Противопожарный инструктаж', 'fire_briefing'],
  ['Повторный инструктаж', 'Пожарная безопасность', 'fire_briefing'],
  ['Повторный инструктаж', 'Инструкция о мерах пожарной безопасности от 01.02.2029', 'fire_briefing'],
  ['Противопожарный', 'Вводный инструктаж', 'fire_briefing'],
  ['', 'Вводный инструктаж по ГО и ЧС', 'training'],
  ['Вводный', 'Гражданская оборона', 'training'],
  ['Повторный инструктаж', 'Безопасность дорожного движения', 'training'],
  ['Первичный инструктаж по экологии', '', 'training'],
  ['Вводный', 'Информационная безопасность', 'training'],
  ['Вводный', 'Охрана труда, ГО и ЧС', 'introductory_briefing'],
  ['Вводный', 'ОТ и ПБ', 'introductory_briefing'],
  ['Повторный инструктаж', 'Инструкция № 12', 'workplace_briefing'],
  ['Повторный инструктаж', 'Слесарь 3-го разряда', 'workplace_briefing'],
  ['Повторный инструктаж', 'Пожароопасные работы', 'workplace_briefing'],
  ['Повторный инструктаж', 'Монтажник пожарной сигнализации', 'workplace_briefing'],
  ['Повторный инструктаж', 'Ведущий инженер по ГО и ЧС', 'workplace_briefing'],
])('the kind «%s» with the topic «%s» is %s', async (kind, topic, expected) => {
  await load([
    ['ФИО', 'Вид', 'Тема', 'Дата'],
    ['Петров Пётр', kind, topic, '01.02.2030'],
  ]);
  expect(await history()).toMatchObject([{ kind: expected, program_ids: [] }]);
});

test('a title that starts like a signature is a record, and a real signature is still skipped', async () => {
  const result = await load([
    ['№', 'ФИО', 'Программа', 'Дата', 'Подпись'],
    ['1', 'Петров Пётр', 'Ответственный за пожарную безопасность', '01.02.2026'],
    ['2', 'Петров П.И.', 'Руководитель работ', '02.02.2026'],
    ['', 'Петров П.И.', '1', '03.02.2026', '_____'],
    ['', 'Директор', 'Орлова М. С.', '04.02.2026'],
    ['Директор', 'Орлова М. С.', '_____', '04.02.2026'],
    ['', '', 'Ответственный за охрану труда', 'Орлова М. С.'],
  ]);
  expect(result).toMatchObject({ created: 3, errors: [] });
  expect((await history()).map(({ name }) => name)).toEqual([
    null,
    'Руководитель работ',
    'Ответственный за пожарную безопасность',
  ]);
});

test('«нет» is an empty cell, but a failure as the result', async () => {
  const header = ['ФИО', 'Табельный номер', 'Программа', 'Дата', 'Действует до', 'Номер документа', 'Результат'];
  const result = await load([
    header,
    ['Петров Пётр', 'нет', 'А', '02.02.2030', 'Нет', 'б/н', 'нет данных'],
    ['Петров Пётр', '', 'Б', '01.02.2030', '', 'нет', 'нет'],
  ]);
  expect(result.errors).toEqual([]);
  expect(await history()).toMatchObject([
    { status: 'passed', expires_on: '2033-02-02', number: null },
    { status: 'failed', number: null },
  ]);
  const absent = await load([header, ['Петров Пётр', '', 'А', '03.02.2030', '', '', 'отсутствует']]);
  expect(absent.errors).toMatchObject([{ column: 'Результат' }]);
});

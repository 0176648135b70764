import fc from 'fast-check';
import { readDelimitedText } from './delimited-text';

describe.each([
  [';', '1,2,3,4,9'],
  [';', 'ОТ-А, ОТ-Б, ОТ-В, 1, 2'],
  ['\t', '1;2;3;4;9'],
  [',', 'ОТ-А; ОТ-Б; ОТ-В'],
])('%j is the delimiter when every row has the list %j', (delimiter, list) => {
  test.each([1, 3, 5000])('in %i rows', (count) => {
    const rows = [['Заявка'], ['Курс', 'ФИО'], ...Array(count).fill([list, 'Цой Анна'])];
    expect(readDelimitedText(rows.map((row) => row.join(delimiter)).join('\n')).rows).toEqual(rows);
  });
});

test('commas in the titles and in every row do not outweigh the semicolons', () => {
  const text =
    'ООО «Пример», Тверь\nСписок, март\nФИО;Должность;Отдел\nЦой Анна;Мастер, смена 1;Цех\nЛи Ян;Мастер, смена 2;Цех';
  expect(readDelimitedText(text).rows.at(-1)).toEqual(['Ли Ян', 'Мастер, смена 2', 'Цех']);
});

describe.each([';', ',', '\t', '|'])('quotes in text cut by %j', (delimiter) => {
  const read = (lines) => readDelimitedText(lines.join('\n').replaceAll(';', delimiter));
  const HEADER = 'ФИО;Должность;Отдел;Смена';

  test.each([
    ['in one column', ['Петров;";Цех;1', 'Сидоров;";Цех;1']],
    ['with rows between', ['Петров;";Цех;1', 'Ли;Мастер;Цех;2', '', 'Сидоров;";Цех;1', 'Цой;";Цех;1']],
    ['in the first column', ['";Мастер;Цех;1', '";Повар;Цех;1']],
    ['in the last column', ['Петров;Мастер;Цех;"', 'Сидоров;Повар;Цех;"']],
    ['in different columns', ['Петров;Мастер;Цех;"', 'Сидоров;";Цех;1']],
    ['side by side', ['Петров;";";1', 'Сидоров;";Цех;"']],
    ['in rows without their last cells', ['Петров;";Цех', 'Сидоров;"']],
  ])('ditto marks %s stay in their cells', (_, lines) => {
    const { rows, warning } = read([HEADER, ...lines]);
    expect(rows).toEqual([HEADER, ...lines].map((line) => line.split(';')));
    expect(warning).toBeUndefined();
  });

  test('any ditto marks leave every cell in its place', () => {
    const row = fc.array(fc.constantFrom('"', ' " ', '-"-', 'Цех', '1'), { minLength: 4, maxLength: 4 });
    const property = fc.property(fc.array(row, { minLength: 1 }), (body) => {
      const { rows } = read([HEADER, ...body.map((cells) => cells.join(';'))]);
      expect(rows.slice(1)).toEqual(body.map((cells) => cells.map((cell) => cell.trim())));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test.each(['Мастер\nсмены', 'а;\nб;\nв', 'а;\nб;', '\nМастер\n', ';', ';а\nб', 'Цех ""Юг""\nи склад', 'а;б;в\nг;д'])(
    'the quoted cell %j stays whole',
    (cell) => {
      expect(read([HEADER, `Петров;"${cell}";Цех;1`, 'Ли;Повар;Цех;2']).rows.slice(1)).toEqual([
        ['Петров', cell.replaceAll(';', delimiter).replaceAll('""', '"').trim(), 'Цех', '1'],
        ['Ли', 'Повар', 'Цех', '2'],
      ]);
    },
  );

  test.each([
    [['Петров;"Север;Цех;1', 'Сидоров;Труба 5";Цех;1'], '2–3'],
    [['Ли;Повар;Цех;2', 'Петров;";Цех;1', 'Цой;Повар;Цех;2', 'Сидоров;Юг";Цех'], '3–5'],
    [['Петров;"Север', 'Сидоров;Юг"'], '2–3'],
  ])('a quoted cell that may be the rows %j gets a warning', (lines, numbers) => {
    expect(read([HEADER, ...lines]).warning).toContain(`Строки файла ${numbers} соединены`);
  });

  test.each(['Мастер\nсмены', 'а;\nб;\nв'])('the quoted cell %j gets no warning', (cell) => {
    expect(read([HEADER, `Петров;"${cell}";Цех;1`]).warning).toBeUndefined();
  });
});

test('a quoted cell of several lines in a list of one column gets a warning', () => {
  expect(readDelimitedText('sep=;\nФИО\n"Цой Анна\nЛи Ян"').warning).toContain('Строки файла 3–4 соединены');
});

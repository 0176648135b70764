import { CourseMatcher, offerLabel } from './course-matching';

const OFFERS = [
  [1, 'ОТ-ПП', 'Первая помощь', [1]],
  [2, 'ОТ-СИЗ', 'Применение СИЗ', [2]],
  [3, 'ОТ-А', 'Общие вопросы охраны труда', [3]],
  [4, 'ОТ-Б', 'Вредные и опасные факторы, источники опасности', [4]],
  [5, 'ОТ-АБ', 'Охрана труда (программы А и Б)', [3, 4]],
  [6, 'В-1', 'Работы на высоте', [9]],
  [7, 'В-2', 'Работы на высоте', [9]],
  [8, 'ЗР', 'Земляные и пожароопасные работы', [6, 10]],
].map(([id, cipher, name, mintrud_program_ids]) => ({ id, cipher, name, mintrud_program_ids }));
const matcher = new CourseMatcher(OFFERS);

test.each([
  ['от-а', [3], []],
  [' ОТ – СИЗ ', [2], []],
  ['«ПЕРВАЯ ПОМОЩЬ»', [1], []],
  ['Оказание первой помощи пострадавшим', [1], []],
  ['1,2,4', [1, 2, 4], []],
  ['1.2', [1, 2], []],
  ['1 2 3', [1, 2, 3], []],
  ['№ 3; № 4', [3, 4], []],
  ['А+Б', [3, 4], []],
  ['Программа А и программа Б', [3, 4], []],
  ['ОТ-А, ОТ-А', [3], []],
  ['ОТ-ПП\nВредные и опасные факторы, источники опасности, ОТ-СИЗ', [1, 4, 2], []],
  ['Вредные и опасные\nфакторы, источники опасности', [4], []],
  ['Охрана труда (программы А и Б)', [5], []],
  ['1.1', [], ['1.1']],
  ['1,1', [], ['1,1']],
  ['4.1', [], ['4.1']],
  ['4,1', [4, 1], []],
  ['5, 1', [1], ['5']],
  ['9', [], ['9']],
  ['6', [], ['6']],
  ['В', [], ['В']],
  ['Работы на высоте, ОТ-А', [3], ['Работы на высоте']],
  ['Стропальщик, 3 разряд; Сварщик', [], ['Стропальщик, 3 разряд', 'Сварщик']],
  ['первая пом.', [], ['первая пом.']],
])('%j names %j and leaves %j to be asked', (cell, course_ids, unclear) => {
  expect(matcher.read(cell)).toEqual({ course_ids, unclear });
});

test('every value of the drop-down list names its own course, alone or with others', () => {
  for (const offer of OFFERS) expect(matcher.read(offerLabel(offer))).toEqual({ course_ids: [offer.id], unclear: [] });
  expect(matcher.read(OFFERS.map(offerLabel).join(', ')).course_ids).toEqual(OFFERS.map(({ id }) => id));
});

test.each([
  ['9', [6, 7]],
  ['6', [8]],
  ['высота', [6, 7]],
  ['Кулинария', []],
])('for %j it suggests %j', (text, ids) => {
  expect(matcher.suggest(text).map(({ id }) => id)).toEqual(ids);
});

import { anyOf, BLOT, blotted } from './mention-pattern';

const PATTERN = anyOf(['Иванов Пётр', 'Иванов Пётр Ильич', 'Иванов П. И.', 'p+1@mail.test', '+79001234567']);

test.each([
  ['Заменён ИВАНОВ Петр Ильич.', `Заменён ${BLOT}.`],
  ['ОТ-А: Иванов\u00a0П.\u00a0И., Иванов П.И.', `ОТ-А: ${BLOT}, ${BLOT}`],
  ['на p+1@mail.test, +79001234567', `на ${BLOT}, ${BLOT}`],
  ['Селиванов Пётр, Иванов Петрович, pp+1@mail.test', 'Селиванов Пётр, Иванов Петрович, pp+1@mail.test'],
])('%s', (text, expected) => expect(blotted(text, PATTERN)).toBe(expected));

test('JSON keeps its keys and numbers', () => {
  const json = { 'Иванов Пётр': [{ row: 7, message: 'Иванов Пётр: "нет"' }, null] };
  expect(blotted(json, PATTERN)).toEqual({ 'Иванов Пётр': [{ row: 7, message: `${BLOT}: "нет"` }, null] });
});

import { foldText, fullName, listNames, shortName, transliterate } from './names';

test.each([
  ['Иванов Пётр Ильич', 'Иванов П. И.'],
  [' Иванов  пётр ', 'Иванов П.'],
  ['Иванов П.И.', 'Иванов П. И.'],
  ['П. И. Иванов', 'Иванов П. И.'],
  ['П.И.Иванов', 'Иванов П. И.'],
  ['Алиев Рашид Гасан оглы', 'Алиев Р. Г.'],
  ['Петрова-Водкина', 'Петрова-Водкина'],
  ['', ''],
])('«%s» signs as «%s»', (name, short) => expect(shortName(name)).toBe(short.replaceAll(' ', '\u00a0')));

test('a full name needs no patronymic', () => {
  expect(fullName({ last_name: 'Ли', first_name: 'Ан', middle_name: null })).toBe('Ли Ан');
});

test('search sees neither case nor ё', () => expect(foldText('ЁЛКИН Пётр')).toBe('елкин петр'));

test.each([
  ['Щёголев', 'schegolev'],
  ['Подъячий-Эль', 'podyachiyel'],
  ["O'Neil", 'oneil'],
  ['王', ''],
])('%s in Latin is "%s"', (name, latin) => expect(transliterate(name)).toBe(latin));

test('a long list of names is cut at ten', () => {
  expect(listNames([...'абвгдежзик'])).toBe('а, б, в, г, д, е, ж, з, и, к');
  expect(listNames([...'абвгдежзиклм'])).toBe('а, б, в, г, д, е, ж, з, и, к и ещё 2');
});

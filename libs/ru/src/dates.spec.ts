import fc from 'fast-check';
import {
  addDays,
  addMonths,
  dateInZone,
  formatDate,
  formatDateTime,
  formatLongDate,
  formatPeriod,
  parseDate,
} from './dates';

test.each([
  ['2030-01-31', 1, '2030-02-28'],
  ['2028-01-31', 1, '2028-02-29'],
  ['2028-02-29', 12, '2029-02-28'],
  ['2030-12-15', 1, '2031-01-15'],
  ['2030-03-31', -1, '2030-02-28'],
])('%s and %i months is %s', (date, months, expected) => expect(addMonths(date, months)).toBe(expected));

test.each([
  ['2030-12-31T20:59:59Z', 'Europe/Moscow', '2030-12-31'],
  ['2030-12-31T21:00:00Z', 'Europe/Moscow', '2031-01-01'],
  ['2030-12-31T12:00:00Z', 'Asia/Kamchatka', '2031-01-01'],
])('%s in %s is %s', (instant, zone, date) => expect(dateInZone(new Date(instant), zone)).toBe(date));

test.each([
  ['5.3.2030', '2030-03-05'],
  [' 05/03/2030 ', '2030-03-05'],
  ['05032030', '2030-03-05'],
  ['2030-03-05', '2030-03-05'],
  ['29.02.2030', null],
  ['05.13.2030', null],
  ['5.3.30', null],
  ['', null],
])('"%s" reads as %s', (typed, date) => expect(parseDate(typed)).toBe(date));

test('dates are written the Russian way', () => {
  expect(formatLongDate('2030-03-01')).toMatch(/^1 марта 2030\sг\.$/);
  expect(formatPeriod('2030-03-01', '2030-03-05')).toBe('01.03.2030 – 05.03.2030');
  expect(formatPeriod('2030-03-01', '2030-03-01')).toBe('01.03.2030');
  expect(formatDateTime('2030-03-01T21:05:00Z', 'Europe/Moscow')).toBe('02.03.2030, 00:05');
});

test('any day reads back as it is written, and sorts before the next', () => {
  const days = fc.nat(60_000).map((count) => addDays('1930-01-01', count));
  fc.assert(
    fc.property(days, (date) => parseDate(formatDate(date)) === date && date < addDays(date, 1)),
    { seed: 1 },
  );
});

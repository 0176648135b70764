import { addDays } from './dates';
import { lengthInDays, PERIOD_STEPS, periodBefore, periodPresets, shiftByMonths, splitPeriod } from './periods';

const range = (text) => ({ from: text.slice(0, 10), to: text.slice(11) });

test.each([
  ['2030-03-01 2030-03-11', '2030-02-01 2030-02-11'],
  ['2030-03-01 2030-03-30', '2030-02-01 2030-02-28'],
  ['2030-02-01 2030-02-28', '2030-01-01 2030-01-31'],
  ['2030-01-01 2030-03-31', '2029-10-01 2029-12-31'],
  ['2029-04-01 2030-03-11', '2028-04-01 2029-03-11'],
  ['2030-03-05 2030-03-11', '2030-02-26 2030-03-04'],
  ['2030-03-05 2030-03-05', '2030-03-04 2030-03-04'],
])('before %s comes %s', (period, before) => expect(periodBefore(range(period))).toEqual(range(before)));

test('a whole February is a whole February a year earlier', () => {
  expect(shiftByMonths(range('2029-02-01 2029-02-28'), -12)).toEqual(range('2028-02-01 2028-02-29'));
});

test('weeks start on Monday, and both ends are cut', () => {
  expect(splitPeriod(range('2029-12-30 2030-01-08'), 'week')).toEqual(
    ['2029-12-30 2029-12-30', '2029-12-31 2030-01-06', '2030-01-07 2030-01-08'].map(range),
  );
});

test.each(PERIOD_STEPS)('parts by %s cover each day once', (step) => {
  for (let shift = 0; shift < 70; shift++) {
    const period = { from: addDays('2028-01-20', shift), to: addDays('2028-01-20', shift * 3) };
    const parts = splitPeriod(period, step);
    expect(parts.map(({ from }) => from)).toEqual([period.from, ...parts.slice(0, -1).map(({ to }) => addDays(to, 1))]);
    expect(parts.reduce((sum, part) => sum + lengthInDays(part), 0)).toBe(lengthInDays(period));
  }
});

test('presets in February', () => {
  expect(Object.values(periodPresets('2030-02-10'))).toEqual(
    [
      '2030-02-01 2030-02-10',
      '2030-01-01 2030-01-31',
      '2030-01-01 2030-02-10',
      '2030-01-01 2030-02-10',
      '2029-01-01 2029-12-31',
    ].map(range),
  );
});

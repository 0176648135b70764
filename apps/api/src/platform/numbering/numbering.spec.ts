import fc from 'fast-check';
import { formatNumber } from './numbering';

test.each([
  ['{n}', 7, '7'],
  ['{n}/{yy}', 12, '12/05'],
  ['{yy}-{n:5}', 42, '05-00042'],
  ['{n:2}', 1234, '1234'],
  ['ОТ-{yyyy}-{n:3}', 1, 'ОТ-2105-001'],
])('%s makes of %i «%s»', (pattern, number, expected) => {
  expect(formatNumber(pattern, number, 2105)).toBe(expected);
});

test('padding never loses a digit', () => {
  const readsBack = (number, width) => Number(formatNumber(`{n:${width}}`, number, 2030)) === number;
  fc.assert(fc.property(fc.nat(), fc.nat(9), readsBack), { seed: 1 });
});

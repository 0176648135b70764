import fc from 'fast-check';
import { formatAmount, formatMoney, includedVat } from './money';

test.each([
  [0, '0,00', '0 ₽'],
  [5, '0,05', '0,05 ₽'],
  [1_250_50, '1 250,50', '1 250,50 ₽'],
  [1_000_000_00, '1 000 000,00', '1 000 000 ₽'],
  [-999_00, '−999,00', '−999 ₽'],
])('%i kopecks are %s on paper and %s on a screen', (kopecks, ...written) => {
  expect([formatAmount(kopecks), formatMoney(kopecks)]).toEqual(written.map((text) => text.replaceAll(' ', '\u00a0')));
});

test.each([
  [122_00, 22, 22_00],
  [100_00, 22, 18_03],
  [100_00, 5, 4_76],
  [100_00, 0, 0],
  [3, 20, 1],
  [2, 20, 0],
])('%i kopecks at %i percent hold %i of VAT', (total, rate, vat) => expect(includedVat(total, rate)).toBe(vat));

test('VAT is never more than half a kopeck from exact', () => {
  const isNearest = (total, rate) =>
    Math.abs(includedVat(total, rate) * (100 + rate) - total * rate) <= (100 + rate) / 2;
  fc.assert(fc.property(fc.integer({ min: 0, max: 10 ** 13 }), fc.nat(50), isNearest), { seed: 1 });
});

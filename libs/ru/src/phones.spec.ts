import fc from 'fast-check';
import { formatPhone, normalizePhone } from './phones';

test.each([
  ['+7 (900) 123-45-67', '+79001234567'],
  ['8 900 123–45–67', '+79001234567'],
  ['9001234567', '+79001234567'],
  ['812 123-45-67', '+78121234567'],
  ['8 800 123-45-67', '+78001234567'],
  ['8 900 123-45-6', null],
  ['7 900 123-45-6', null],
  ['+7 900 123-45-6', null],
  ['+8 900 123-45-67', null],
  ['ivanov9001234567', null],
])('%s is %s', (typed, phone) => expect(normalizePhone(typed)).toBe(phone));

test.each([
  ['89001234567', '+7 900 123-45-67'],
  ['9001', '+7 900 1'],
  ['+', '+'],
  ['', ''],
])('"%s" is written "%s"', (typed, written) => expect(formatPhone(typed)).toBe(written));

test('a written number reads back', () => {
  const phones = fc
    .tuple(fc.constantFrom(30, 49, 80, 81, 90, 99), fc.integer({ min: 1e7, max: 1e8 - 1 }))
    .map((parts) => `+7${parts.join('')}`);
  fc.assert(
    fc.property(phones, (phone) => normalizePhone(formatPhone(phone)) === phone),
    { seed: 1 },
  );
});

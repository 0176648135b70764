import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { weaknessOf } from './secret-strength';

test.each([
  ['9f2c7b1e04d8a6535e0b7c19', 'короче'],
  ['a'.repeat(64), 'повторяются'],
  ['0123456789abcdef'.repeat(4), 'повторяются'],
  ['abcdefghijklmnopqrstuvwxyz0123456789', 'по порядку'],
  ['9f2c7b1e04d8a653'.repeat(4), 'повторяются'],
  [`k8Zp3Qw1${' '.repeat(40)}`, 'повторяются'],
  ['CHANGE_ME_before_going_to_production_2026', 'заглушку'],
  ['your-super-secret-key-at-least-32-characters-long', 'заглушку'],
  ['$(openssl rand -hex 32) goes in here', 'заглушку'],
  ['замените-это-на-длинную-строку-из-32-знаков', 'заглушку'],
])('%s is weak', (value, reason) => {
  expect(weaknessOf(value)).toContain(reason);
});

test('a label before a random value does no harm', () => {
  expect(weaknessOf('dopusk-secret-9f2c7b1e04d8a6535e0b7c19aa41f6d2')).toBeNull();
});

test('the shortest random values pass in any encoding', () => {
  const secrets = fc
    .tuple(fc.uuid(), fc.constantFrom('hex', 'base64', 'base64url'))
    .map(([seed, encoding]) => createHash('sha256').update(seed).digest(encoding).slice(0, 32));
  fc.assert(
    fc.property(secrets, (value) => weaknessOf(value) === null),
    { seed: 1, numRuns: 3000 },
  );
});

import fc from 'fast-check';
import { Vault } from './vault';

const vaultWith = (ENCRYPTION_KEY) => new Vault({ env: { ENCRYPTION_KEY } });
const vault = vaultWith('one key');

test('any text comes back, and is never sealed the same way twice', () => {
  const comesBack = (text) => vault.open(vault.seal(text)) === text && vault.seal(text) !== vault.seal(text);
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), comesBack), { seed: 1 });
});

test('another key, or a changed value, opens nothing', () => {
  const sealed = vault.seal('пароль');
  expect(() => vaultWith('another key').open(sealed)).toThrow('unable to authenticate');
  expect(() => vault.open(sealed.slice(0, -4))).toThrow('unable to authenticate');
});

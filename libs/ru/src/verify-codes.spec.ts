import { printedVerifyCode, readVerifyCode } from './verify-codes';

const CODE = 'abcde23456fghjk789mn';
const ADDRESS = `https://centre.example.ru/verify/${CODE}`;

test('a code is printed in groups of five', () => {
  expect(printedVerifyCode(ADDRESS)).toBe('abcde-23456\nfghjk-789mn');
});

test.each([CODE, printedVerifyCode(ADDRESS), ' ABCDE–23456 FGHJK 789MN ', ADDRESS, `${ADDRESS}/?from=qr`])(
  '%j is read as the code',
  (text) => expect(readVerifyCode(text)).toBe(CODE),
);

test.each(['', '№ 15-ОТ', CODE.slice(1), `${CODE}x`, 'https://centre.example.ru/'])('%j is no code', (text) => {
  expect(readVerifyCode(text)).toBeUndefined();
});

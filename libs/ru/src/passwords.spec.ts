import { checkNewPassword } from './passwords';

test.each(['каска', '       каска'])('«%s» is too short', (password) => {
  expect(checkNewPassword(password)).toBe('Нужно не меньше 8 знаков');
});

test.each(['12345678', '987654321', 'Qwerty123', 'ЙЦУКЕНГШ', 'Password1!', '11111111', 'abababab'])(
  '«%s» is too easy to guess',
  (password) => expect(checkNewPassword(password)).toContain('легко угадать'),
);

test.each(['жёлтая каска', 'tr0ub4dor', 'пароль от проходной'])('«%s» will do', (password) => {
  expect(checkNewPassword(password)).toBeUndefined();
});

import { checkAccount, checkBik, checkEmail, checkInn, checkOgrn, checkSnils } from './requisites';

test.each([
  ['987–654–321 83', checkSnils],
  ['000012345627', checkInn],
  ['1260000123459', checkOgrn],
  ['040099777', checkBik],
  ['40702810000000012345', checkAccount],
  ['иван+от@пример.рф', checkEmail],
])('%s is accepted', (value, check) => expect(check(value)).toBeUndefined());

test.each([
  ['987-654-321', 'Нужно 11 цифр', checkSnils],
  ['№98765432183', 'Нужно 11 цифр', checkSnils],
  ['98765432184', 'Контрольное число', checkSnils],
  ['123', 'Нужно 10 цифр', checkInn],
  ['0000123451', 'Контрольное число', checkInn],
  ['1260000123450', 'Контрольное число', checkOgrn],
  ['40099777', 'Нужно 9 цифр', checkBik],
  ['4070281000000001234', 'Нужно 20 цифр', checkAccount],
  ['ivan@example', 'Нужен адрес', checkEmail],
  ['Иван <ivan@example.test>', 'Нужен адрес', checkEmail],
])('%s is refused with «%s»', (value, fault, check) => expect(check(value)).toContain(fault));

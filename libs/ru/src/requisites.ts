import { digitsOf, isBik, isInn, isKpp, isOgrn, isSnils } from './checksums';
import { normalizePhone } from './phones';

/** Says in Russian what is wrong with a value, or nothing when it is right. Forms and the API share these. */
export type Check = (value: string) => string | undefined;

const MISTYPED = 'Контрольное число не сходится: проверьте цифры';

export const checkSnils: Check = (value) => {
  if (!/^[\d\s\p{Pd}]+$/u.test(value) || digitsOf(value).length !== 11) return 'Нужно 11 цифр';
  return isSnils(value) ? undefined : MISTYPED;
};

export const checkInn: Check = (value) => {
  if (!/^(\d{10}|\d{12})$/.test(value)) return 'Нужно 10 цифр для организации или 12 для ИП';
  return isInn(value) ? undefined : MISTYPED;
};

export const checkOgrn: Check = (value) => {
  if (!/^(\d{13}|\d{15})$/.test(value)) return 'Нужно 13 цифр для организации или 15 для ИП';
  return isOgrn(value) ? undefined : MISTYPED;
};

export const checkKpp: Check = (value) => (isKpp(value) ? undefined : 'Нужно 9 знаков, например 770101001');

export const checkBik: Check = (value) => (isBik(value) ? undefined : 'Нужно 9 цифр');

export const checkAccount: Check = (value) => (/^\d{20}$/.test(value) ? undefined : 'Нужно 20 цифр');

export const checkPhone: Check = (value) => (normalizePhone(value) ? undefined : 'Нужен номер вида +7 900 123-45-67');

export const checkEmail: Check = (value) =>
  /^[^\s@<>(),;:"\\]+@[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u.test(value) ? undefined : 'Нужен адрес вида name@example.ru';

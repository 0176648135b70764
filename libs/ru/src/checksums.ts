const digitAt = (digits: string, index: number) => Number(digits[index]);

const weightedSum = (digits: string, weights: readonly number[]) =>
  weights.reduce((sum, weight, index) => sum + weight * digitAt(digits, index), 0);

const isAllZeros = (digits: string) => /^0+$/.test(digits);

export const digitsOf = (text: string) => text.replace(/\D/g, '');

/** Numbers up to this one were issued before the check digits existed. */
const LAST_UNCHECKED_SNILS = 1_001_998;

export function snilsCheckDigits(firstNine: string): string {
  const check = (weightedSum(firstNine, [9, 8, 7, 6, 5, 4, 3, 2, 1]) % 101) % 100;
  return String(check).padStart(2, '0');
}

export function isSnils(text: string): boolean {
  const digits = digitsOf(text);
  if (digits.length !== 11 || isAllZeros(digits)) return false;
  return Number(digits.slice(0, 9)) <= LAST_UNCHECKED_SNILS || snilsCheckDigits(digits) === digits.slice(9);
}

/** `123-456-789 00`; a partly typed number gets the separators it has reached. */
export function formatSnils(text: string): string {
  const digits = digitsOf(text);
  const number = [digits.slice(0, 3), digits.slice(3, 6), digits.slice(6, 9)].filter(Boolean).join('-');
  return `${number} ${digits.slice(9)}`.trim();
}

const INN_WEIGHTS = [3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8];

/** The digit that must follow the first 9, 10 or 11 digits of an ИНН. */
export const innCheckDigit = (leading: string) =>
  String((weightedSum(leading, INN_WEIGHTS.slice(-leading.length)) % 11) % 10);

export function isInn(inn: string): boolean {
  if (!/^(\d{10}|\d{12})$/.test(inn) || isAllZeros(inn)) return false;
  const checkedPlaces = inn.length === 10 ? [9] : [10, 11];
  return checkedPlaces.every((place) => innCheckDigit(inn.slice(0, place)) === inn[place]);
}

export const isKpp = (kpp: string) => /^\d{4}[\dA-Z]{2}\d{3}$/.test(kpp);

/** Accepts both an organisation's ОГРН (13 digits) and a sole trader's ОГРНИП (15). */
export function isOgrn(ogrn: string): boolean {
  if (!/^(\d{13}|\d{15})$/.test(ogrn) || isAllZeros(ogrn)) return false;
  const modulus = ogrn.length - 2;
  return (Number(ogrn.slice(0, -1)) % modulus) % 10 === digitAt(ogrn, ogrn.length - 1);
}

export const isBik = (bik: string) => /^\d{9}$/.test(bik);

const ACCOUNT_WEIGHTS = Array.from({ length: 8 }, () => [7, 1, 3])
  .flat()
  .slice(0, 23);

const hasAccountKey = (prefix: string, account: string) =>
  /^\d{20}$/.test(account) && weightedSum(prefix + account, ACCOUNT_WEIGHTS) % 10 === 0;

export const isSettlementAccount = (account: string, bik: string) => hasAccountKey(bik.slice(-3), account);

export const isCorrespondentAccount = (account: string, bik: string) => hasAccountKey(`0${bik.slice(4, 6)}`, account);

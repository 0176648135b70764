import { digitsOf } from './checksums';

/** `+79001234567` from any usual spelling of a Russian number, else null. */
export function normalizePhone(text: string): string | null {
  if (!/^\+?[\d\s().\p{Pd}]+$/u.test(text.trim())) return null;
  // Ten digits that start with 79 or 89 are a mobile number with its prefix and a digit missing.
  const pattern = text.trim().startsWith('+') ? /^7(\d{10})$/ : /^[78]?(?![78]9)(\d{10})$/;
  const national = pattern.exec(digitsOf(text))?.[1];
  return national ? `+7${national}` : null;
}

/** `+7 900 123-45-67`; a partly typed number gets the separators it has reached. */
export function formatPhone(text: string): string {
  const digits = digitsOf(text);
  if (!digits) return text.trim() === '+' ? '+' : '';
  if (text.trim().startsWith('+') && !digits.startsWith('7')) return text;
  const national = digits.replace(/^[78]/, '');
  const tail = [national.slice(3, 6), national.slice(6, 8), national.slice(8)].filter(Boolean).join('-');
  return ['+7', national.slice(0, 3), tail].filter(Boolean).join(' ');
}

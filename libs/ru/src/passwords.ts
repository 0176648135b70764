import type { Check } from './requisites';

export const MIN_PASSWORD_LENGTH = 8;

const KEY_RUNS = ['01234567890', 'qwertyuiop', 'asdfghjkl', 'йцукенгшщзхъ', 'фывапролджэ', 'abcdefghij'];
const FAVOURITES = /^(password|parol|пароль|qwerty|йцукен|1q2w3e4r(5t)?|1qaz2wsx|admin)\d*!?$/;

const reversed = (text: string) => [...text].reverse().join('');

export const checkNewPassword: Check = (value) => {
  const typed = value.trim().toLowerCase();
  if (typed.length < MIN_PASSWORD_LENGTH) return `Нужно не меньше ${MIN_PASSWORD_LENGTH} знаков`;
  const isRun = KEY_RUNS.some((run) => run.includes(typed) || run.includes(reversed(typed)));
  const isObvious = isRun || FAVOURITES.test(typed) || new Set(typed).size < 4;
  return isObvious ? 'Такой пароль легко угадать: придумайте другой' : undefined;
};

import { convert } from 'number-to-words-ru';

/** «Две тысячи один рубль 21 копейка» */
export const amountInWords = (kopecks: number): string =>
  convert(`${Math.trunc(kopecks / 100)}.${String(kopecks % 100).padStart(2, '0')}`);

import { isUtf8 } from 'node:buffer';
import { notASpreadsheet, unreadable } from './sheet';

const SINGLE_BYTE = ['windows-1251', 'ibm866', 'koi8-r', 'x-mac-cyrillic'];
const SAMPLE_BYTES = 64 * 1024;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** A wrong code page gives rare letters, box drawings, and capitals in the middle of words. */
const russianness = (text: string) =>
  count(text, /[оеаинтсрвл]/gi) +
  count(text, /[А-ЯЁ][а-яё]{2}/g) -
  3 * count(text, /[а-яё][А-ЯЁ]|[^\p{ASCII}а-яёА-ЯЁ№«»–—\s]/gu);

/** Without its mark, UTF-16 shows in its high bytes: 0 for digits and separators, 4 for Cyrillic. */
function utf16Order(sample: Buffer): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  const isHigh = (parity: number) =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length > sample.length * 0.4;
  if (isHigh(1)) return 'utf-16le';
  return isHigh(0) ? 'utf-16be' : undefined;
}

function encodingOf(bytes: Buffer): string {
  const wide = utf16Order(bytes.subarray(0, SAMPLE_BYTES));
  if (wide) return wide;
  if (isUtf8(bytes)) return 'utf-8';
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const asUtf8 = sample.toString();
  if (count(asUtf8, /[а-яё]{3}/gi) > count(asUtf8, /\ufffd/g) / 10) {
    throw unreadable('mixed_encodings', 'В файле смешаны кодировки или испорчены буквы. Сохраните его заново в UTF-8.');
  }
  const scores = SINGLE_BYTE.map((encoding) => russianness(new TextDecoder(encoding).decode(sample)));
  return SINGLE_BYTE[scores.indexOf(Math.max(...scores))] ?? 'windows-1251';
}

/** The bytes decide, since a declared charset often outlives a re-saving. */
export function decodeText(bytes: Buffer): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const sample = text.slice(0, SAMPLE_BYTES);
  if (count(sample, /(?![\t\n\r])\p{Cc}/gu) > 2 + sample.length / 100) throw notASpreadsheet();
  // DOS programs end a file with Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

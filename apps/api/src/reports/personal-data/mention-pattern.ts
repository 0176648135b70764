export const BLOT = '[данные уничтожены]';

/** An expression for any of the texts, which both JavaScript and PostgreSQL read. It ignores ё and the kind of space. */
export const anyOf = (texts: string[]) =>
  [...new Set(texts)]
    .sort((a, b) => b.length - a.length)
    .map((text) =>
      text
        .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
        .replace(/\s+/g, '[\\s\\u00a0]*')
        .replace(/[её]/gi, '[её]'),
    )
    .join('|');

/** A copy of a text, or of JSON, without those words. «Иванов Пётр» does not match in «Селиванов Пётр». */
export function blotted<Value>(value: Value, pattern: string): Value {
  const whole = new RegExp(`(?<![\\p{L}\\d])(?:${pattern})(?![\\p{L}\\d])`, 'giu');
  const blot = (_: string, part: unknown) => (typeof part === 'string' ? part.replace(whole, BLOT) : part);
  return JSON.parse(JSON.stringify(value), blot) as Value;
}

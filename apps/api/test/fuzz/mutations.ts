import fc from 'fast-check';

/** What the formats give a meaning to, and what breaks encodings. */
const TOKENS = [
  ...'<>"\'&;,=/\\{}[]()#№.:-+*%? \t\r\n\0\ufeff\u200b\u0301ё0',
  ...['<a>', '</a>', '<p>', '<td colspan="99999" rowspan="99999">', '<tr>', '<!--', '<![CDATA[', '&#0;', '&#xD800;'],
  ...['{#', '{/', '..', '1e999', '99999999999999999999', '31.02.2030', '__proto__', 'constructor', '\ud800', '😀'],
];

const share = fc.noBias(fc.nat(1000)).map((thousandths) => thousandths / 1000);

/** One change, as data, so that a failing case can be printed and shrunk. */
export const mutation = fc.record({
  kind: fc.constantFrom('flip', 'cut', 'drop', 'insert', 'swell', 'repeat'),
  at: share,
  length: fc.noBias(fc.integer({ min: 1, max: 40 })),
  token: fc.constantFrom(...TOKENS),
});

/** `swell` and `repeat` fill the input up to `size` bytes, which is how slow patterns and deep recursion show. */
export function mutate(bytes, { kind, at, length, token }, size) {
  const start = Math.floor(at * bytes.length);
  const around = (middle, skipped = 0) =>
    Buffer.concat([bytes.subarray(0, start), Buffer.from(middle), bytes.subarray(start + skipped)]);
  const filled = (piece) => {
    const count = piece.length > 0 ? Math.floor(Math.max(size - bytes.length, 0) / piece.length) : 0;
    return around(Buffer.alloc(count * piece.length, piece));
  };
  return {
    flip: () => around([bytes[start] ^ (length * 6)], 1),
    cut: () => bytes.subarray(0, start),
    drop: () => around([], length),
    insert: () => around(token),
    swell: () => filled(Buffer.from(token)),
    repeat: () => filled(bytes.subarray(start, start + length)),
  }[kind]();
}

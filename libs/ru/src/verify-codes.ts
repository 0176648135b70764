/** The code that a check address ends with, as it is printed under the QR code: two lines of two groups. */
export const printedVerifyCode = (url: string) =>
  (url.split('/').at(-1) ?? '').replace(/(.{5})(.{5})/g, '$1-$2\n').trim();

/** The code in what a person typed or pasted: in any case, with spaces and dashes, or as the whole address. */
export function readVerifyCode(text: string): string | undefined {
  const code = (/\/verify\/([^/?#\s]+)/.exec(text)?.[1] ?? text).replace(/[\s\p{Pd}]/gu, '').toLowerCase();
  return /^[a-z\d]{20}$/.test(code) ? code : undefined;
}

const MIN_LENGTH = 32;
/** Some of a random secret's characters look foreseeable by chance. */
const MIN_UNFORESEEN = 22;
const MIN_ALPHABET = 8;
const REPEAT_LENGTH = 5;

const PLACEHOLDER =
  /change[\W_]?(?:me|this)|replace|example|sample|default|placeholder|insecure|password|secret|random|openssl|qwerty|dopusk|замени|пароль|секрет|случайн|йцукен/i;
const RANDOM_LOOKING = /[a-z\d+/]{20}/i;

/** Leaves out characters that go on with a run such as `aaaa` or `1234`, or repeat an earlier stretch. */
function countUnforeseen(value: string): number {
  const stepTo = (index: number) => value.charCodeAt(index) - value.charCodeAt(index - 1);
  let count = 0;
  for (let index = 0; index < value.length; index++) {
    const isRun = Math.abs(stepTo(index)) <= 1 && [1, 2].every((back) => stepTo(index - back) === stepTo(index));
    const start = index + 1 - REPEAT_LENGTH;
    const isRepeat = start > 0 && value.indexOf(value.slice(start, index + 1)) < start;
    if (!isRun && !isRepeat) count++;
  }
  return count;
}

/** Why a secret could be guessed, in Russian, or null. It catches slips; no test can prove a value random. */
export function weaknessOf(value: string): string | null {
  if (value.length < MIN_LENGTH) return `короче ${MIN_LENGTH} знаков`;
  const pieces = value.split(PLACEHOLDER);
  if (pieces.length > 1 && !pieces.some((piece) => RANDOM_LOOKING.test(piece))) return 'похож на заглушку из примера';
  if (new Set(value).size < MIN_ALPHABET || countUnforeseen(value) < MIN_UNFORESEEN)
    return 'знаки в нём повторяются или идут по порядку';
  return null;
}

export const LETTERS = ['абвгдежзик', 'abcdefghij'];

/** «2.», «б)» or «Вопрос 3». Labels of one list share a `style`. */
export interface Label {
  style: 'word' | 'letter' | 'bullet' | `number${string}`;
  number: number;
}

export interface Line {
  /** Its place in the pasted text. */
  index: number;
  /** As it was written, for lines that turn out to be plain text. */
  source: string;
  /** Without the label and the mark. */
  text: string;
  label?: Label;
  isMarked: boolean;
  followsBlank: boolean;
}

/** «+5 °C» and «18+» are not marks. */
const LEADING_MARK = /^(?:[*✓✔☑]|\+(?!\s?\d+\s?°|\d(?!\d?(?:\)|\.\D)))|\(\+\)|\[[+xх]\])\s*/i;
const TRAILING_MARK =
  /(?:\s*[*✓✔]|\s\+|\s*\(\+\)|\s*\((?:верн|правильн)(?:о|ый)(?: ответ)?\)|\s[-–—]\s(?:верный|правильный) ответ)[.;]?$/i;
const WORD_LABEL = /^(?:вопрос|задание)\s*№?\s*(\d+)(?:\.\d+)*\s*[.):]?\s*|^№\s*(\d+)[.):]?(?:\s+|$)/i;
const NUMBER_LABEL = /^\(?(\d{1,4})(?:\s?(\))\.?\s*|(\.)(?!\d)\s*)/;
/** «2.3. Вопрос», but not «2.5 метра». */
const NESTED_LABEL = /^(?:\d{1,3}\.)+(\d{1,3})(?:\.\s+|\s+(?=\p{Lu}\p{Ll}))/u;
const LETTER_LABEL = /^\(?(\p{L})(?:\)\.?\s*|\.\s+(?!\p{L}\.))/u;
/** Word's bullets are letters of the Symbol and Wingdings fonts. */
const BULLET = /^(?:[•·§▪●○◦□☐\p{Co}]\s*|[-–—oØ]\s+)/u;

const numberOfLetter = (letter: string) =>
  Math.max(...LETTERS.map((alphabet) => alphabet.indexOf(letter.toLowerCase()))) + 1;

function labelOf(text: string): [written: string, label: Label] | undefined {
  const word = WORD_LABEL.exec(text);
  if (word) return [word[0], { style: 'word', number: Number(word[1] ?? word[2]) }];
  const nested = NESTED_LABEL.exec(text);
  if (nested) return [nested[0], { style: 'number.n', number: Number(nested[1]) }];
  const number = NUMBER_LABEL.exec(text);
  if (number) return [number[0], { style: `number${number[2] ?? number[3]}`, number: Number(number[1]) }];
  const [written = '', letter = ''] = LETTER_LABEL.exec(text) ?? [];
  // A Cyrillic «с» is often typed for the Latin one.
  const place = letter && numberOfLetter(letter.replace(/с/i, 'c'));
  if (place) return [written, { style: 'letter', number: place }];
  const bullet = BULLET.exec(text);
  return bullet ? [bullet[0], { style: 'bullet', number: 0 }] : undefined;
}

const splitLines = (text: string) => text.split(/\r\n|[\n\r\v\f\u2028\u2029]/);

/** A line this long is refused whatever it is, and the patterns would be slow on a longer one. */
const LONGEST_LINE = 2500;

export function readLines(pasted: string): Line[] {
  const sources = splitLines(pasted.normalize()).map((line) =>
    line
      .replace(/[\u00ad\u200b]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_LINE),
  );
  return sources.flatMap((source, index) => {
    if (!source) return [];
    const unmarked = source.replace(LEADING_MARK, '');
    const [written = '', label] = labelOf(unmarked) ?? [];
    const rest = unmarked.slice(written.length);
    const text = rest.replace(LEADING_MARK, '').replace(TRAILING_MARK, '').trim();
    const isMarked = unmarked !== source || text !== rest;
    return { index, source, text, label, isMarked, followsBlank: sources[index - 1] === '' };
  });
}

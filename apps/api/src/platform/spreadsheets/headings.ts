import { foldText, withoutLatinLookAlikes } from '@dopusk/ru';
import { keysOf, type TableDescription } from './table-description';

export interface HeadingMatch<Key> {
  key: Key;
  /** 0 for the heading as it stands; more for each thing that had to be left out of it. */
  doubt: number;
}

const LONGEST_HEADING = 200;
const HEADING_PARTS = /[\p{L}\d]+/gu;

const wordsOf = (text: string): string[] =>
  foldText(withoutLatinLookAlikes(text.replace(/-\n/g, ''))).match(HEADING_PARTS) ?? [];

/** Headings match whole, since forms also hold look-alikes such as «Дней до дня рождения». */
export class Headings<Key extends string> {
  private readonly known = new Map<string, Key>();
  private readonly fillers: Set<string>;

  constructor(description: TableDescription<Key>) {
    this.fillers = new Set(description.fillers?.flatMap(wordsOf));
    for (const key of keysOf(description)) {
      const { title, headings = [] } = description.columns[key];
      for (const heading of [title, ...headings]) this.known.set(wordsOf(heading).join(''), key);
    }
  }

  /** `stack` is a column's header cells from top to bottom. The last may stand alone under a common title. */
  match(stack: string[]): HeadingMatch<Key> | undefined {
    const whole = stack.join(' ');
    if (!whole || whole.length > LONGEST_HEADING) return undefined;
    const spellings = [whole, stack.at(-1) ?? '']
      .flatMap((text) => [text, text.replace(/\([^)]*\)|\[[^\]]*\]/g, ' ')])
      .map(wordsOf)
      .flatMap((words) => [words, words.filter((word) => !this.fillers.has(word))]);
    for (const [doubt, words] of spellings.entries()) {
      const key = this.known.get(words.join(''));
      if (key) return { key, doubt };
    }
    return undefined;
  }
}

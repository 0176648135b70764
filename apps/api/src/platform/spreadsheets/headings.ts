import { foldText, withoutLatinLookAlikes } from '@dopusk/ru';
import { keysOf, type TableDescription } from './table-description';

export interface HeadingMatch<Key> {
  key: Key;
  /** 0 for the heading as it stands; more for each thing that had to be left out of it. */
  doubt: number;
}

type Spellings = [all: string, essential: string];

const LONGEST_HEADING = 200;
const HEADING_PARTS = /[\p{L}\d]+/gu;

const wordsOf = (text: string): string[] =>
  foldText(withoutLatinLookAlikes(text.replace(/-\n/g, ''))).match(HEADING_PARTS) ?? [];

/** Headings match whole, since forms also hold look-alikes such as «Дней до дня рождения». */
export class Headings<Key extends string> {
  private readonly known = new Map<string, Key>();
  /** The search for a header meets each cell in up to six stacks. */
  private readonly spelt = new Map<string, Spellings>();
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
    const spellings = [stack, stack.slice(-1)].flatMap((cells) => {
      const [asWritten, text] = [this.spellingsOf(cells), cells.join(' ')];
      const bare = text.replace(/\([^)]*\)|\[[^\]]*\]/g, ' ');
      return [...asWritten, ...(bare === text ? asWritten : this.spellingsOf([bare]))];
    });
    const doubt = spellings.findIndex((spelling) => this.known.has(spelling));
    const key = this.known.get(spellings[doubt] ?? '');
    return doubt >= 0 && key ? { key, doubt } : undefined;
  }

  /** The cells' words run together: all of them, and without the fillers. */
  private spellingsOf(cells: string[]): Spellings {
    let [all, essential] = ['', ''];
    for (const cell of cells) {
      let spelt = this.spelt.get(cell);
      if (!spelt) {
        const words = wordsOf(cell);
        spelt = [words.join(''), words.filter((word) => !this.fillers.has(word)).join('')];
        this.spelt.set(cell, spelt);
      }
      all += spelt[0];
      essential += spelt[1];
    }
    return [all, essential];
  }
}

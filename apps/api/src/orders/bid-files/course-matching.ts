import { MINTRUD_PROGRAMS } from '#catalog';
import { mayHaveLostZero } from '#platform';
import { foldText, withoutLatinLookAlikes } from '@dopusk/ru';

export interface Offer {
  id: number;
  name: string;
  cipher: string;
  mintrud_program_ids: number[];
}

export interface CellReading {
  course_ids: number[];
  /** The parts of the cell that name no course, or more than one. */
  unclear: string[];
}

/** As the templates' drop-down lists and the export write a course. */
export const offerLabel = ({ cipher, name }: Pick<Offer, 'cipher' | 'name'>) => `${cipher} — ${name}`;

export const LONGEST_COURSE_TEXT = 600;
const MOST_PIECES = 60;
const MOST_SUGGESTIONS = 5;
const STEM_LENGTH = 5;
/** Programme В is a family of programmes, so its letter alone says too little. */
const PROGRAMME_LETTERS: Record<number, string | undefined> = { 3: 'А', 4: 'Б' };

const wordsOf = (text: string): string[] =>
  foldText(withoutLatinLookAlikes(text.replaceAll('№', ' '))).match(/\p{L}+|\d+/gu) ?? [];
const keyOf = (text: string) => wordsOf(text).join(' ');
const stemsOf = (text: string) =>
  new Set(wordsOf(text).flatMap((word) => (word.length > 2 ? word.slice(0, STEM_LENGTH) : [])));

function namesOfProgramme(id: number): string[] {
  const title = MINTRUD_PROGRAMS.get(id) ?? '';
  const marks = [String(id), PROGRAMME_LETTERS[id] ?? []].flat();
  return [title, ...marks.flatMap((mark) => [mark, `Программа ${mark}`, `${mark} ${title}`])];
}

/** Excel turns a typed `1,2` into the number 1.2, and `1,10` into 1.1, which no longer says what was meant. */
function numbersIn(text: string): string[] | undefined {
  const numbers = /^[\d\s.]+$/.test(text) ? text.match(/\d+/g) : null;
  if (!numbers || numbers.length < 2) return undefined;
  return new Set(numbers).size === numbers.length ? numbers : undefined;
}

/** Tells which courses a cell names: by cipher, title or Mintrud programme. It takes only exact, single matches. */
export class CourseMatcher {
  /** What a text names outright. */
  private readonly named = new Map<string, Set<Offer>>();
  /** Courses that teach a programme among others. */
  private readonly covering = new Map<string, Set<Offer>>();
  private readonly readings = new Map<string, CellReading>();

  constructor(private readonly offers: Offer[]) {
    const index = (map: typeof this.named, offer: Offer, texts: string[]) => {
      for (const key of texts.map(keyOf).filter(Boolean)) map.set(key, (map.get(key) ?? new Set<Offer>()).add(offer));
    };
    for (const offer of offers) {
      const { cipher, name, mintrud_program_ids: programmes } = offer;
      index(this.named, offer, [cipher, name, offerLabel(offer), `${name} ${cipher}`]);
      index(programmes.length === 1 ? this.named : this.covering, offer, programmes.flatMap(namesOfProgramme));
    }
  }

  read(cell: string): CellReading {
    const reading = this.readings.get(cell) ?? this.readAnew(cell);
    this.readings.set(cell, reading);
    return reading;
  }

  /** The likeliest courses for an unclear text, for the user to choose from. */
  suggest(text: string): Offer[] {
    const key = keyOf(text);
    const sure = [...(this.named.get(key) ?? []), ...(this.covering.get(key) ?? [])];
    if (sure.length > 0) return [...new Set(sure)].slice(0, MOST_SUGGESTIONS);
    const stems = [...stemsOf(text)];
    return this.offers
      .map((offer) => {
        const own = stemsOf(offerLabel(offer));
        return { offer, shared: stems.filter((stem) => own.has(stem)).length };
      })
      .filter(({ shared }) => shared > 0 && shared >= stems.length / 2)
      .sort((a, b) => b.shared - a.shared)
      .slice(0, MOST_SUGGESTIONS)
      .map(({ offer }) => offer);
  }

  /** Titles hold commas and line breaks of their own, so the longest run of pieces that names a course is taken first. */
  private readAnew(cell: string): CellReading {
    if (mayHaveLostZero(cell) && !this.knows(cell)) return { course_ids: [], unclear: [cell] };
    const pieces = cell.split(/(?<=[,;+/\n])|(?<=\sи\s)/u).filter(keyOf);
    const reading: CellReading = { course_ids: [], unclear: [] };
    let stray = '';
    const closeStray = () => {
      const text = stray.replace(/\s+/g, ' ').replace(/( и|[,;+/])? ?$/, '');
      if (text.trim()) reading.unclear.push(text.trim().slice(0, LONGEST_COURSE_TEXT));
      stray = '';
    };
    const take = (text: string) => {
      closeStray();
      const [only, rival] = this.named.get(keyOf(text)) ?? [];
      if (only && !rival) reading.course_ids.push(only.id);
      else stray = text;
      closeStray();
    };
    if (pieces.length > MOST_PIECES) pieces.splice(0, Infinity, cell);

    for (let start = 0; start < pieces.length;) {
      const runTo = (end: number) =>
        pieces
          .slice(start, end)
          .join('')
          .replace(/\sи\s$/, '');
      let end = pieces.length;
      while (end > start && !this.knows(runTo(end))) end -= 1;
      const piece = pieces[start] ?? '';
      const bare = runTo(start + 1).replace(/[,;+/]$/, '');
      if (end > start) take(runTo(end));
      else if (/^[\d\s.]+$/.test(bare)) for (const number of numbersIn(bare) ?? [bare]) take(number);
      else stray += piece;
      if (/[;\n]$/.test(piece)) closeStray();
      start = Math.max(end, start + 1);
    }
    closeStray();
    return { course_ids: [...new Set(reading.course_ids)], unclear: [...new Set(reading.unclear)] };
  }

  private knows(text: string): boolean {
    const key = keyOf(text);
    // `1,2` is two programmes even where some course has the cipher `1.2`.
    if (/^\d+( \d+)+$/.test(key) && /\d\s*[,;+\n]\s*\d/.test(text)) return false;
    return this.named.has(key) || this.covering.has(key);
  }
}

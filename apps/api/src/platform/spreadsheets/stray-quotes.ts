const LONGEST_CELL = 32_767;

const countOf = (text: string, mark: string) => text.split(mark).length - 1;

/** The text between two quotes, with the cell counts of the lines that it touches, were the quotes plain text. */
interface Span {
  inner: string;
  widths: number[];
}

/** `;";` is both a ditto mark and the start of a quoted cell. The table's width and the other quote tell which. */
function isDittoPair({ inner, widths }: Span, delimiter: string, tableWidth: number): boolean {
  const text = inner.replace(/^ +|(?<! ) +$/g, '');
  const ends = [text.at(0), text.at(-1)];
  if (!ends.every((end) => end === delimiter || end === '\n')) return false;
  if (widths[0] === tableWidth && widths.at(-1) === tableWidth) return true;
  // Rows may lack their last cells, but no real cell of several lines both starts and ends with a delimiter.
  return widths.length > 1 && ends.every((end) => end === delimiter);
}

/** A sound quoted cell that could as well be several rows with a stray quote in the first and the last. */
function looksLikeRows({ inner, widths: [first, ...others] }: Span, delimiter: string, tableWidth: number): boolean {
  if (others.length === 0) return false;
  if (!inner.includes(delimiter)) return [tableWidth, first, ...others].every((width) => width === 1);
  if (/^ *\n/.test(inner) || inner.startsWith(delimiter) || others.includes(tableWidth)) return true;
  // Short rows are alike, but so may be the lines of a list whose items end with the delimiter.
  return others.at(-1) === first && !inner.includes(`${delimiter}\n`);
}

export interface MendedText {
  text: string;
  /** The first and the last line, from 1, of each quoted cell that may have swallowed rows. */
  doubts: [number, number][];
}

/**
 * Programs that never quote write `"Север" склад` and ditto marks as they are, and people put spaces around quoted
 * cells. All are rewritten to the standard form, or a parser would take the next lines for part of the cell.
 */
export function mendQuotes(text: string, delimiter: string): MendedText {
  if (!text.includes('"')) return { text, doubts: [] };
  const mark = delimiter === '|' ? '\\|' : delimiter;
  const opening = new RegExp(`(?<=^|[${mark}\\n]) *("[^${mark}\\n]*)`, 'g');
  const quotedCell = new RegExp(` *"((?:[^"]|""){0,${LONGEST_CELL}})" *(?=[${mark}\\n]|$)`, 'y');
  const lineWidths = text.split('\n').map((line) => countOf(line, delimiter) + 1);
  const parts: string[] = [];
  const doubts: MendedText['doubts'] = [];
  let [done, line] = [0, 0];
  /** Of the widest line so far that has no quoted cell: the header, in a file written without quoting. */
  let tableWidth = 0;

  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const before = text.slice(done, found.index);
    const first = line + countOf(before, '\n');
    tableWidth = lineWidths.slice(done > 0 ? line + 1 : 0, first).reduce((a, b) => Math.max(a, b), tableWidth);
    line = first;
    quotedCell.lastIndex = found.index;
    const inner = quotedCell.exec(text)?.[1];
    const last = first + countOf(inner ?? '', '\n');
    const span = inner === undefined ? undefined : { inner, widths: lineWidths.slice(first, last + 1) };
    if (span && !isDittoPair(span, delimiter, tableWidth)) {
      if (looksLikeRows(span, delimiter, tableWidth)) doubts.push([first + 1, last + 1]);
      parts.push(before, `"${span.inner}"`);
      opening.lastIndex = quotedCell.lastIndex;
      line = last;
    } else {
      parts.push(before, `"${(found[1] ?? '').replaceAll('"', '""')}"`);
    }
    done = opening.lastIndex;
  }
  return { text: parts.join('') + text.slice(done), doubts };
}

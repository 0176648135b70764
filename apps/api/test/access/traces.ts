import PizZip from 'pizzip';
import { inflateSync } from 'node:zlib';

/** Each name on a side holds a letter that no Russian text has, so that one letter shows a leak in any format. */
export const MARKS = {
  ours: { company: 'ґ', person: 'є' },
  theirs: { company: 'ї', person: 'ї' },
};

/** A PDF lists the letters that it draws, in its fonts' maps to Unicode. */
function lettersOf(pdf) {
  const source = pdf.toString('latin1');
  const maps = [...source.matchAll(/\/ToUnicode (\d+) 0 R/g)].map(([, number]) => {
    const [, stream] = new RegExp(`\\n${number} 0 obj.*?stream\\r?\\n(.*?)endstream`, 's').exec(source);
    return inflateSync(Buffer.from(stream, 'latin1')).toString();
  });
  if (maps.length === 0 && source.includes('/ObjStm')) throw new Error('This PDF hides its fonts in object streams');
  return [...maps.join('').matchAll(/<(\w{4})>/g)].map(([, code]) => String.fromCharCode(parseInt(code, 16))).join(' ');
}

/** What can be read in an answer: JSON, XML, a PDF, or a zip of these, as workbooks and Word files are. */
function textOf(bytes) {
  const start = bytes.subarray(0, 4).toString('latin1');
  if (start === '%PDF') return lettersOf(bytes);
  if (!start.startsWith('PK')) return /^[{[<]|^\xef\xbb\xbf/.test(start) ? bytes.toString() : '';
  const entries = Object.values(new PizZip(bytes).files);
  return entries.map((entry) => `${entry.name} ${textOf(entry.asNodeBuffer())}`).join(' ');
}

/** The first of these letters or ids in a call's answer, in its job's file, or in the rows that it wrote. */
export function traceIn({ contents, changes }, { letters, ids }) {
  const written = changes.map(({ source, content }) => `${source} ${JSON.stringify(content)}`);
  for (const text of [...contents.map(textOf), ...written]) {
    const found = [...text.matchAll(new RegExp(`[${letters}]|\\b\\d{9}\\b`, 'gi'))].find(
      ([match]) => match.length === 1 || ids.has(Number(match)),
    );
    if (found) return text.slice(Math.max(found.index - 60, 0), found.index + 40);
  }
  return undefined;
}

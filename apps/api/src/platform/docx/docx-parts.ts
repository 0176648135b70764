import { packDocx } from './docx-work';

export interface Look {
  align?: 'left' | 'center' | 'right' | 'both';
  bold?: boolean;
  size?: number;
  before?: number;
  after?: number;
  keepNext?: boolean;
  newPage?: boolean;
}

export interface DocxParagraph extends Look {
  text: string;
}

export type ListColumn = [title: string, text: string, percent: number, align?: Look['align']];

export type Halves = [DocxParagraph[], DocxParagraph[]][];

export type DocxBlock = DocxParagraph | { list: string; columns: ListColumn[] } | { halves: Halves };

const paragraph = (text: string, look: Look = {}): DocxParagraph => ({ text, ...look });

/** What built-in templates are made of. Lengths are in twentieths of a point, and font sizes in halves. */
export const word = {
  paragraph,
  title: (text: string) => paragraph(text, { align: 'center', bold: true, size: 26, keepNext: true }),
  heading: (text: string) => paragraph(text, { align: 'center', bold: true, before: 200, keepNext: true }),
  /** A heading row, and a row that repeats for each item of a list. */
  list: (list: string, columns: ListColumn[]): DocxBlock => ({ list, columns }),
  /** Rows of two halves with no lines, kept on one page. */
  halves: (...halves: Halves): DocxBlock => ({ halves }),
  pack: packDocx,
};

import { escapeHtml } from '#platform';
import { formatDate, formatDateTime, isIsoDate } from '@dopusk/ru';
import type { Field } from './places/place';

type Value = string | number | boolean | Date | null | Value[];

export interface Section {
  title: string;
  fields: Record<string, Field>;
  rows: Record<string, Value>[];
  /** More than the rows, if only the latest are given. */
  total: number;
}

export const titleOf = (field: Field) => (typeof field === 'string' ? field : field[0]);

function textOf(value: Value | undefined, field: Field, timeZone: string): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map((item) => textOf(item, field, timeZone)).join('\n');
  if (value instanceof Date) return formatDateTime(value, timeZone);
  if (typeof value === 'boolean') return value ? 'Да' : 'Нет';
  const text = String(value);
  const label = typeof field === 'string' ? undefined : field[2]?.[text];
  return label ?? (isIsoDate(text) ? formatDate(text) : text);
}

const STYLE = `body { font: 15px/1.45 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; color: #1c2430 }
  h2 { font-size: 1.15rem; margin-top: 2rem } table { border-collapse: collapse; margin-bottom: 1rem }
  th, td { border: 1px solid #ccd2da; padding: .3rem .6rem; text-align: left; vertical-align: top; white-space: pre-line }
  th { background: #f3f5f8; font-weight: 500 }`;

/** Rows with more fields than this are shown one under another. */
const MOST_COLUMNS = 6;

const cell = (tag: string, text: string) => `<${tag}>${escapeHtml(text)}</${tag}>`;
const table = (lines: string[]) => `<table>${lines.map((line) => `<tr>${line}</tr>`).join('\n')}</table>`;

function sectionHtml({ title, fields, rows, total }: Section, timeZone: string): string {
  const columns = Object.entries(fields);
  const texts = rows.map((row) => columns.map(([name, field]) => textOf(row[name], field, timeZone)));
  const headings = columns.map(([, field]) => cell('th', titleOf(field)));
  const tables =
    columns.length > MOST_COLUMNS
      ? texts.map((row) => table(row.flatMap((text, place) => (text ? `${headings[place]}${cell('td', text)}` : []))))
      : [table([headings.join(''), ...texts.map((row) => row.map((text) => cell('td', text)).join(''))])];
  const cut = total > rows.length ? cell('p', `Показаны последние записи: ${rows.length} из ${total}.`) : '';
  return [cell('h2', title), cut, ...tables].join('\n');
}

/** One page that needs no other file and runs no script. */
export const exportPage = (title: string, intro: string[], sections: Section[], timeZone: string) =>
  [
    `<!doctype html><html lang="ru"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    cell('title', title),
    `<style>${STYLE}</style>`,
    cell('h1', title),
    ...intro.map((text) => cell('p', text)),
    ...sections.map((section) => sectionHtml(section, timeZone)),
    '</html>',
  ].join('\n');

import { escapeHtml } from '../html/escape-html';
import {
  addressOf,
  contactsOf,
  UNSUBSCRIBE_LABEL,
  type LetterContent,
  type Letterhead,
  type LetterSection,
} from './letter';

// Mail programs drop style sheets and know little layout, hence tables and inline styles.
const COLOR = { brand: '#176b58', tint: '#ecf7f3', ink: '#1a2226', dim: '#566168', line: '#dfe4e6', page: '#f3f5f6' };
const FONT = 'font-family:-apple-system,Segoe UI,Roboto,Arial,sans-serif;word-break:break-word';
const BODY = `${FONT};font-size:16px;line-height:24px;color:${COLOR.ink}`;
const SMALL = `font-size:14px;line-height:20px;color:${COLOR.dim}`;

const ADDRESS = /(https?:\/\/[^\s<>"«»]*[^\s<>"«».,;:!?)])/;

const table = (rows: string, style = 'width:100%') =>
  `<table role="presentation" cellpadding="0" cellspacing="0" border="0" style="${style}">${rows}</table>`;

const row = (html: string, style: string) => `<tr><td style="${style}">${html}</td></tr>`;

const anchor = (url: string, text: string, style = `color:${COLOR.brand}`) =>
  `<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(text)}</a>`;

const withBreaks = (text: string) => escapeHtml(text).replace(/\r?\n/g, '<br>');

/** Only the site's own addresses are linked, so nobody can plant a link by typing it into a name or a message. */
const isOwn = (url: string, { publicUrl }: Letterhead) => url.startsWith(`${publicUrl}/`);

function paragraphs(text: string, head: Letterhead, style = ''): string {
  const linked = (part: string, index: number) =>
    index % 2 === 1 && isOwn(part, head) ? anchor(part, part) : withBreaks(part);
  return text
    .split(/(?:\r?\n){2,}/)
    .filter(Boolean)
    .map((paragraph) => `<p style="margin:0 0 16px;${style}">${paragraph.split(ADDRESS).map(linked).join('')}</p>`)
    .join('');
}

function factBox(facts: Record<string, string>): string {
  const entries = Object.entries(facts).map(
    ([name, value]) =>
      `<div style="padding:4px 0"><div style="${SMALL}">${escapeHtml(name)}</div>` +
      `<div style="font-size:20px;line-height:28px;font-weight:600">${escapeHtml(value)}</div></div>`,
  );
  const box = row(entries.join(''), `${BODY};padding:12px 16px;background:${COLOR.tint};border-radius:8px`);
  return table(box, 'width:100%;margin:0 0 20px');
}

function section({ title, lines }: LetterSection, head: Letterhead): string {
  const rows = lines.map(({ text, link }) => {
    const url = link && addressOf(link, head);
    const html = url && isOwn(url, head) ? anchor(url, text) : withBreaks(text);
    return row(html, `padding:8px 0;border-top:1px solid ${COLOR.line}`);
  });
  const heading = title ? `<h2 style="margin:0 0 8px;font-size:17px;line-height:24px">${escapeHtml(title)}</h2>` : '';
  return heading + table(rows.join(''), `${BODY};width:100%;margin:0 0 16px`);
}

function mainButton(label: string, url: string): string {
  // A border rather than padding, which Outlook ignores on a link.
  const face = `display:inline-block;border:solid ${COLOR.brand};border-width:12px 24px;border-radius:8px`;
  const link = anchor(url, label, `${face};color:#ffffff;font-weight:600;text-decoration:none`);
  return table(row(link, `${BODY};background:${COLOR.brand};border-radius:8px;text-align:center`), 'margin:4px 0 20px');
}

function masthead({ name, logoSource }: Letterhead): string {
  const logo = logoSource
    ? `<img src="${escapeHtml(logoSource)}" alt="" height="48" style="display:block;height:48px;max-width:100%;object-fit:contain;margin:0 0 8px">`
    : '';
  return row(
    logo + escapeHtml(name),
    `${FONT};padding:0 20px 16px;font-size:18px;font-weight:600;color:${COLOR.brand}`,
  );
}

function footer(head: Letterhead, unsubscribeUrl?: string): string {
  const lines = [
    escapeHtml(head.name),
    ...contactsOf(head).map(escapeHtml),
    unsubscribeUrl && anchor(unsubscribeUrl, UNSUBSCRIBE_LABEL, `color:${COLOR.dim}`),
  ];
  return row(lines.filter(Boolean).join('<br>'), `${FONT};${SMALL};padding:16px 20px 0`);
}

export function letterHtml(letter: LetterContent, head: Letterhead): string {
  const { subject, heading = subject, text, facts, sections = [], button, note } = letter;
  const content = [
    `<h1 style="margin:0 0 16px;font-size:22px;line-height:28px">${escapeHtml(heading)}</h1>`,
    paragraphs(text, head),
    facts && factBox(facts),
    ...sections.map((part) => section(part, head)),
    button && mainButton(button.label, addressOf(button.link, head)),
    note && paragraphs(note, head, SMALL),
  ];
  const card = row(
    content.filter(Boolean).join('\n'),
    `${BODY};padding:24px 20px 8px;background:#ffffff;border-top:4px solid ${COLOR.brand};border-radius:8px`,
  );
  const column = table(
    masthead(head) + card + footer(head, letter.unsubscribe_url),
    'width:100%;max-width:600px;margin:0 auto;table-layout:fixed',
  );
  return `<!doctype html>
<html lang="ru">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(subject)}</title></head>
<body style="margin:0;background:${COLOR.page}">
${table(row(column, `padding:24px 8px;background:${COLOR.page}`))}
</body>
</html>`;
}

import { escapeHtml } from '#platform/html/escape-html';
import { Parser } from 'htmlparser2';
import { refuseDeepNesting } from './nesting';

const HIDDEN = /^(head|title|style|script|xml|noscript|template|svg|iframe|object|select|textarea)$/;
const STRUCTURE = /^(p|h[1-6]|ul|ol|li|table|thead|tbody|tr|td|th|blockquote|pre|sub|sup|a)$/;
const VOID = /^(img|br|hr)$/;
const KEPT_ATTRIBUTES = ['href', 'src', 'alt', 'width', 'start', 'colspan', 'rowspan'];
const EMPHASES = [
  {
    tag: 'strong',
    tags: ['b', 'strong'],
    on: /(?<![\w-])font-weight:\s*(bold|[6-9]00)/i,
    off: /(?<![\w-])font-weight:\s*(normal|400)/i,
  },
  { tag: 'em', tags: ['i', 'em'], on: /(?<![\w-])font-style:\s*italic/i, off: /(?<![\w-])font-style:\s*normal/i },
  { tag: 'u', tags: ['u'], on: /text-decoration:\s*underline/i, off: /text-decoration:\s*none/i },
  { tag: 's', tags: ['s', 'strike', 'del'], on: /text-decoration:\s*line-through/i, off: /text-decoration:\s*none/i },
];

/** Google Docs keeps bold and italics in classes. */
function classStyles(css: string): [string, string][] {
  return css.split('}').flatMap((rule) => {
    const [selector = '', style = ''] = rule.split('{');
    const name = /^\s*(?:span)?\.([\w-]+)\s*$/.exec(selector)?.[1];
    return name ? [[name, style]] : [];
  });
}

function attributesOf(attributes: Record<string, string>): string {
  return KEPT_ATTRIBUTES.map((name) => (attributes[name] ? ` ${name}="${escapeHtml(attributes[name])}"` : '')).join('');
}

/** Word writes a list as paragraphs, each opening with its bullet or number. */
const MARKER = /^((?:<[^>]+>|\s)*)([·•§oØüv\p{Pd}\p{Co}]|\d{1,3}[.)])((?:<[^>]+>)*)\s(.*)$/su;

function restoreLists(html: string): string {
  return html
    .replace(/<word-item>(.*?)<\/word-item>/gs, (_, content: string) => {
      const [, before = '', marker, after = '', text = ''] = MARKER.exec(content) ?? [];
      // Numbers such as «2.3.» are referred to, so they stay as they are written.
      if (!marker) return `<p>${content}</p>`;
      const item = `<li>${before.trim()}${after}${text.trim()}</li>`;
      return /\d/.test(marker) ? `<ol start="${parseInt(marker)}">${item}</ol>` : `<ul>${item}</ul>`;
    })
    .replace(/<\/ul>\s*<ul>|<\/ol>\s*<ol start="(?!1")\d+">/g, '')
    .replaceAll('<ol start="1">', '<ol>');
}

/** A page saved by Word, LibreOffice or Google Docs, reduced to its structure and emphasis. It still needs sanitising. */
export function simplifyPage(page: string): { title: string; html: string } {
  const styles = new Map<string, string>();
  const open: { tag: string; closing: string; isHidden: boolean }[] = [];
  let html = '';
  let title = '';
  let css = '';
  let preDepth = 0;

  function tagsFor(tag: string, attributes: Record<string, string>, style: string): string[] {
    const isItem = /mso-list:\s*l\d/i.test(style) || /^MsoList/.test(attributes.class ?? '');
    if (tag === 'p' && isItem) return ['word-item'];
    if (tag === 'a' && !/^(https?:|mailto:|tel:)/i.test(attributes.href ?? '')) return [];
    if (STRUCTURE.test(tag)) return [tag];
    return EMPHASES.filter(({ tags, on, off }) =>
      tags.includes(tag) ? !off.test(style) : tag === 'span' && on.test(style),
    ).map((emphasis) => emphasis.tag);
  }

  new Parser({
    onopentag(tag, attributes) {
      refuseDeepNesting(open.length);
      const classes = (attributes.class ?? '').split(/\s+/).map((name) => styles.get(name) ?? '');
      const style = [...classes, attributes.style].join(';');
      const isHidden = (open.at(-1)?.isHidden ?? false) || HIDDEN.test(tag) || /display:\s*none/i.test(style);
      const tags = isHidden ? [] : tag === 'div' ? ['div'] : tagsFor(tag, attributes, style);
      if (!isHidden && VOID.test(tag)) html += `<${tag}${attributesOf(attributes)}>`;
      html += tags.map((name) => `<${name}${name === tag ? attributesOf(attributes) : ''}>`).join('');
      open.push({ tag, isHidden, closing: tags.reduce((closing, name) => `</${name}>${closing}`, '') });
      if (tag === 'pre') preDepth += 1;
    },
    ontext(text) {
      const parent = open.at(-1);
      if (parent?.tag === 'title') title += text;
      if (parent?.tag === 'style') css += text;
      if (!parent?.isHidden) html += escapeHtml(preDepth > 0 ? text : text.replace(/\s{2,}|[\t\r\n]/g, ' '));
    },
    onclosetag(tag) {
      html += open.pop()?.closing ?? '';
      if (tag === 'pre') preDepth -= 1;
      if (tag !== 'style') return;
      for (const [name, style] of classStyles(css)) styles.set(name, style);
      css = '';
    },
  }).end(page.replace(/(?![\t\n\r])\p{Cc}/gu, ''));

  const withoutSpacers = restoreLists(html)
    .replace(/<(strong|em|u|s)>(\s*)<\/\1>/g, '$2')
    .replace(/<p>(\s|<br>)*<\/p>/g, '');
  return { title: title.replace(/\s+/g, ' ').trim(), html: withoutSpacers.trim() };
}

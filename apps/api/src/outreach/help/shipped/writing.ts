import type { Role } from '@dopusk/roles';
import type { ArticleKind } from '../help.entities';

export interface ShippedArticle {
  /** Installations know the article by it, so it never changes and is never reused. */
  key: string;
  kind: ArticleKind;
  title: string;
  audience: Role[];
  html: string;
}

export interface ShippedCategory {
  key: string;
  name: string;
  articles: ShippedArticle[];
}

/** A paragraph, a heading if it starts with `#`, a note if with `>`; a list is numbered steps. */
type Block = string | string[];

/** Guillemets are kept for words on a screen, and a test looks for each of them in the screens' source. */
const marked = (text: string) => text.replace(/«[^»]+»/g, '<strong>$&</strong>');

function htmlOf(block: Block): string {
  if (Array.isArray(block)) return `<ol>${block.map((step) => `<li><p>${marked(step)}</p></li>`).join('')}</ol>`;
  if (block.startsWith('# ')) return `<h2>${block.slice(2)}</h2>`;
  return block.startsWith('> ')
    ? `<blockquote><p>${marked(block.slice(2))}</p></blockquote>`
    : `<p>${marked(block)}</p>`;
}

const writer =
  (kind: ArticleKind) =>
  (key: string, audience: readonly Role[], title: string, ...blocks: Block[]): ShippedArticle => ({
    key: `${kind}:${key}`,
    kind,
    title,
    audience: [...audience],
    html: blocks.map(htmlOf).join(''),
  });

export const tutorial = writer('tutorial');
export const faq = writer('faq');

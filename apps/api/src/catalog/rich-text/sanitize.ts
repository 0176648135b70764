import sanitize from 'sanitize-html';
import { imageCodeOf } from '../images/image-url';
import { refuseDeepNesting } from './nesting';

export const MAX_HTML_LENGTH = 1_000_000;

/** The addresses of a page's pictures, each once. */
export function pictureSources(html: string): string[] {
  const sources = new Set<string>();
  sanitizeMaterial(html, (src) => void sources.add(src));
  return [...sources];
}

/**
 * Keeps text, lists, tables, links and pictures; drops scripts, styles, frames and handlers.
 * A picture stays only if `locate` gives it an address: by default, only the stored ones.
 */
export function sanitizeMaterial(
  html: string,
  locate = (src: string): string | undefined => (imageCodeOf(src) ? src : undefined),
): string {
  let depth = 0;
  return sanitize(html, {
    onOpenTag: () => refuseDeepNesting((depth += 1)),
    onCloseTag: () => void (depth -= 1),
    allowedTags: [...sanitize.defaults.allowedTags, 'img'],
    allowedAttributes: {
      a: ['href', 'rel', 'target'],
      img: ['src', 'alt', 'width'],
      ol: ['start'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan'],
    },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    nonTextTags: ['script', 'style', 'textarea', 'option', 'title', 'xmp'],
    transformTags: {
      a: sanitize.simpleTransform('a', { rel: 'noopener noreferrer', target: '_blank' }),
      // The page's own heading is the material's title.
      h1: 'h2',
      img: (tagName, { src, alt = '', width = '' }) => ({
        tagName,
        attribs: { src: (src && locate(src)) ?? '', alt, ...(/^\d{1,4}$/.test(width) && { width }) },
      }),
    },
    exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src,
  });
}

export const isBlankHtml = (html: string) => !html.includes('<img') && !html.replace(/<[^>]*>/g, '').trim();

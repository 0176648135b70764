import { Parser } from 'htmlparser2';

const INLINE = new Set(['a', 'b', 'strong', 'i', 'em', 'u', 's', 'span', 'code']);
const EXCERPT_LENGTH = 160;

export function plainText(html: string): string {
  let text = '';
  const onEdge = (tag: string) => void (text += INLINE.has(tag) ? '' : ' ');
  new Parser({ ontext: (part) => void (text += part), onopentagname: onEdge, onclosetag: onEdge }).end(html);
  return text.replace(/\s+/g, ' ').trim();
}

/** The first sentence, or as many whole words of it as fit. */
export function excerptOf(text: string): string {
  const [sentence = ''] = text.slice(0, EXCERPT_LENGTH + 1).split(/(?<=[.!?]) (?=\p{Lu})/u);
  return sentence.length <= EXCERPT_LENGTH ? sentence : `${sentence.replace(/\s\S*$/, '')}…`;
}

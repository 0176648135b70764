/** A formula to a spreadsheet, a tag and an entity to HTML and XML, a placeholder to a template, and quotes to all. */
const MARKUP = `=7707<u>&lt;{x}"']]>`;

/** Puts the markup before every text that a person could have typed: codes, keys and states have no Russian letters. */
export function withMarkup(value, name) {
  // Rich text is markup by design, and is cleaned on its way in.
  if (name === 'html') return value;
  if (typeof value === 'string') return /[а-яё]/i.test(value) ? MARKUP + value : value;
  if (Array.isArray(value)) return value.map((item) => withMarkup(item));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withMarkup(inner, key)]));
}

/** How often the markup reads as it was typed, and what stands where it was changed. Lines may wrap, and titles are in capitals. */
export function markupIn(text) {
  const [start, rest] = [MARKUP.slice(1, 5), MARKUP.slice(5)];
  const after = text.replace(/\s/g, '').toLowerCase().split(`=${start}`).slice(1);
  const changed = after.filter((part) => !part.startsWith(rest));
  // A narrow place may cut a text short, and a file's name has dashes for the brackets.
  const isExcused = (part) => (part.includes('…') && rest.startsWith(part.split('…')[0])) || part.startsWith('-u-');
  return {
    whole: after.length - changed.length,
    mangled: changed.filter((part) => !isExcused(part)).map((part) => part.slice(0, 40)),
  };
}

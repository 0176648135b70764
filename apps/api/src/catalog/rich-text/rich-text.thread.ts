import { sanitizeMaterial } from './sanitize';

export { simplifyPage } from './office-html';
export { pictureSources } from './sanitize';

/** Keeps only the pictures that `addresses` has, each under its new address. */
export const sanitizeWith = (html: string, addresses: Map<string, string>) =>
  sanitizeMaterial(html, (src) => addresses.get(src));

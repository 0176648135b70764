import XMLBuilder from 'fast-xml-builder';

/** Empty tags are written in full: the portal is said to refuse `<a/>`. */
export const xmlDocument = (root: object): string =>
  new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    suppressBooleanAttributes: false,
    format: true,
  }).build({ '?xml': { '@version': '1.0', '@encoding': 'utf-8' }, ...root });

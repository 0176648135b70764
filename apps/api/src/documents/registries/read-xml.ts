import { SaxesParser } from 'saxes';

/** Far deeper than any service's answer. */
const MAX_DEPTH = 30;

export interface XmlNode {
  /** Without its prefix. */
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlNode[];
  /** Its own and its descendants'. */
  text: string;
}

/** Nothing for anything but whole, well-formed XML: an answer that was cut short must not pass for a short page. */
export function readXml(source: string): XmlNode | undefined {
  const document: XmlNode = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  const addText = (text: string) => open.slice(2).forEach((node) => (node.text += text));
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const node = { name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' };
    open.at(-1)?.children.push(node);
    if (open.push(node) > MAX_DEPTH) parser.fail('too deep');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    parser.write(source.trim()).close();
  } catch {
    return undefined;
  }
  return document.children[0];
}

/** The first node along a path such as `Body/Fault`. */
export const nodeAt = (node: XmlNode | undefined, path: string) =>
  path.split('/').reduce((parent, name) => parent?.children.find((child) => child.name === name), node);

export const textAt = (node: XmlNode | undefined, path: string) =>
  nodeAt(node, path)?.text.replace(/\s+/g, ' ').trim() ?? '';

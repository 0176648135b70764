import { Parser } from 'htmlparser2';
import { fromBufferPromise } from 'yauzl';
import { entriesOf } from '../archives/entries-of';

/** What SheetJS does not tell of an OpenDocument workbook. */
export interface OpenDocument {
  hiddenSheets: Set<string>;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

const attribute = (attributes: Record<string, string>, wanted: string) =>
  Object.entries(attributes).find(([name]) => localName(name) === wanted)?.[1];

/** A sheet is hidden by its style, which stands before it. */
export async function readOpenDocument(xml: Iterable<string> | AsyncIterable<string>): Promise<OpenDocument> {
  const hiddenSheets = new Set<string>();
  const hidingStyles = new Set<string>();
  let style = '';
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = localName(name);
        if (tag === 'style') style = attribute(attributes, 'name') ?? '';
        if (tag === 'table-properties' && attribute(attributes, 'display') === 'false') hidingStyles.add(style);
        if (tag !== 'table') return;
        const own = attribute(attributes, 'style-name');
        if (own && hidingStyles.has(own)) hiddenSheets.add(attribute(attributes, 'name') ?? '');
      },
    },
    // SheetJS leaves the entities in a sheet's name too.
    { xmlMode: true, decodeEntities: false },
  );
  for await (const chunk of xml) parser.write(chunk);
  parser.end();
  return { hiddenSheets };
}

/** Undefined for a zip of another format. The zip must have passed `checkZip`. */
export async function readZippedOpenDocument(bytes: Buffer): Promise<OpenDocument | undefined> {
  const zip = await fromBufferPromise(bytes);
  const content = (await entriesOf(zip)).find(({ fileName }) => fileName.toLowerCase() === 'content.xml');
  return content && readOpenDocument((await zip.openReadStreamPromise(content)).setEncoding('utf8'));
}

import type { Entry, ZipFile } from 'yauzl';

/** `Array.fromAsync`, which Node 20 lacks. */
export async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

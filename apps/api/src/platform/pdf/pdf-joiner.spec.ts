import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { PdfJoiner } from './pdf-joiner';

/** Pages of these widths, each with the same half-transparent stamp. */
async function paper(widths, background) {
  const file = await PDFDocument.create();
  const picture = await sharp({ create: { width: 8, height: 8, channels: 4, background } })
    .png()
    .toBuffer();
  const stamp = await file.embedPng(new Uint8Array(picture));
  for (const width of widths) file.addPage([width, 100]).drawImage(stamp);
  return Buffer.from(await file.save());
}

test('pages keep their order, and a picture is stored once unless it differs, if only in transparency', async () => {
  const joiner = await PdfJoiner.start();
  await joiner.add(await paper([101], '#3355aa80'));
  await joiner.add(await paper([102, 103], '#3355aa80'));
  await joiner.add(await paper([104], '#3355aa40'));
  const file = await joiner.finish('Поток № 1');

  const joined = await PDFDocument.load(file);
  expect(joined.getTitle()).toBe('Поток № 1');
  expect(joined.getPages().map((page) => page.getWidth())).toEqual([101, 102, 103, 104]);
  const stamps = joined.getPages().map((page) => page.node.normalizedEntries().XObject.values()[0]);
  expect(stamps.map((ref) => stamps.indexOf(ref))).toEqual([0, 0, 0, 3]);
  expect(stamps.map((ref) => joined.context.lookup(ref))).not.toContain(undefined);
  // Two stamps and their two masks.
  expect(file.toString('latin1').match(/\/Subtype \/Image/g)).toHaveLength(4);
});

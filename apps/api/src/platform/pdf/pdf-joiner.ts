import type * as PdfLib from '@cantoo/pdf-lib';
import { createHash } from 'node:crypto';

/** Puts the pages of stored PDFs into one file without drawing them again. */
export class PdfJoiner {
  private readonly refsByHash = new Map<string, PdfLib.PDFRef>();
  private readonly keptRefs = new Map<PdfLib.PDFRef, PdfLib.PDFRef>();

  private constructor(
    private readonly lib: typeof PdfLib,
    private readonly joined: PdfLib.PDFDocument,
  ) {}

  /** The library is slow to load and seldom needed, so it waits for its first use. */
  static async start(): Promise<PdfJoiner> {
    const lib = await import('@cantoo/pdf-lib');
    return new PdfJoiner(lib, await lib.PDFDocument.create({ updateMetadata: false }));
  }

  async add(pdf: Uint8Array): Promise<void> {
    const { PDFDocument, ParseSpeeds } = this.lib;
    const source = await PDFDocument.load(pdf, { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest });
    for (const page of await this.joined.copyPages(source, source.getPageIndices())) {
      this.joined.addPage(page);
      const resources = page.node.Resources();
      if (resources) this.share(resources);
    }
  }

  async finish(title: string): Promise<Buffer> {
    this.joined.setTitle(title);
    this.joined.setCreator('Dopusk');
    this.joined.setLanguage('ru-RU');
    return Buffer.from(await this.joined.save({ useObjectStreams: false, objectsPerTick: 1000 }));
  }

  /** The library copies the stamp and the fonts with each file. This points `object` at the first of equal copies. */
  private share(object: PdfLib.PDFObject): PdfLib.PDFObject {
    const { PDFArray, PDFDict, PDFRef, PDFStream } = this.lib;
    if (object instanceof PDFRef) return this.keptRefs.get(object) ?? this.keepOnce(object);
    if (object instanceof PDFStream) this.share(object.dict);
    if (object instanceof PDFDict) for (const [key, value] of object.entries()) object.set(key, this.share(value));
    if (object instanceof PDFArray)
      for (const [at, value] of object.asArray().entries()) object.set(at, this.share(value));
    return object;
  }

  private keepOnce(ref: PdfLib.PDFRef): PdfLib.PDFRef {
    const target = this.joined.context.lookup(ref);
    if (!target) return ref;
    this.share(target);
    const parts =
      target instanceof this.lib.PDFStream ? [target.dict.toString(), target.getContents()] : [target.toString()];
    const hash = parts.reduce((sum, part) => sum.update(part), createHash('sha256')).digest('hex');
    const kept = this.refsByHash.get(hash) ?? ref;
    this.refsByHash.set(hash, kept);
    this.keptRefs.set(ref, kept);
    if (kept !== ref) this.joined.context.delete(ref);
    return kept;
  }
}

export async function joinPdfs(title: string, files: Uint8Array[]): Promise<Buffer> {
  const [first, ...others] = files;
  if (first && others.length === 0) return Buffer.from(first);
  const joiner = await PdfJoiner.start();
  for (const file of files) await joiner.add(file);
  return joiner.finish(title);
}

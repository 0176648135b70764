import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { ZIP, type Download, type FlowingDownload } from '../files/download';

/** Resolves once the reader has taken the file before this one, so no more than two wait in memory. */
export type AddToArchive = (path: string, body: Buffer) => Promise<void>;

async function* packed(fill: (add: AddToArchive) => Promise<void>): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error) => output.destroy(error);
  const add: AddToArchive = (path, body) =>
    new Promise((resolve) => {
      zip.addReadStreamLazy(path, { size: body.length }, (provide) => {
        provide(null, Readable.from([body]));
        resolve();
      });
    });
  zip.on('error', fail);
  fill(add).then(() => zip.end(), fail);
  yield* output;
}

/** A zip of any size. `fill` starts when the body is first read, and whatever it throws fails the body. */
export const streamArchive = (name: string, fill: (add: AddToArchive) => Promise<void>): FlowingDownload => ({
  name: `${name}.zip`,
  type: ZIP,
  body: Readable.from(packed(fill), { objectMode: false }),
});

/** A zip of files that fit in memory. */
export async function writeArchive(name: string, files: { path: string; body: Buffer }[]): Promise<Download> {
  const zip = new ZipFile();
  for (const { path, body } of files) zip.addBuffer(body, path);
  zip.end();
  return { name: `${name}.zip`, type: ZIP, body: await buffer(zip.outputStream) };
}

import { StreamableFile } from '@nestjs/common';
import { create as contentDisposition } from 'content-disposition';
import type { Response } from 'express';
import type { AnyDownload } from '../files/download';
import { prepareStream } from '../files/prepare-stream';
import { VIEWER_HEADERS } from './security-headers';

/** All that a browser may show. */
const VIEWABLE = /^(application\/pdf|image\/(png|jpeg|gif|webp)|video\/(mp4|webm))$/;
/** A page could load these as its script or style, even from a download. */
const ACTIVE = /html|svg|script|css/i;

/** The one way out for files. A stream that fails drops the connection, so that half a file never passes for a whole one. */
export async function sendFile(file: AnyDownload, response: Response): Promise<StreamableFile | undefined> {
  const isShown = file.inline && VIEWABLE.test(file.type);
  const type = ACTIVE.test(file.type) ? 'application/octet-stream' : file.type;
  const safeName = file.name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  const disposition = contentDisposition(safeName, { type: isShown ? 'inline' : 'attachment' });
  if (isShown) response.set(VIEWER_HEADERS);
  if ('body' in file) {
    const { body } = file;
    if (Buffer.isBuffer(body)) return new StreamableFile(body, { type, disposition, length: body.length });
    response.once('close', () => body.destroy());
    return new StreamableFile(body, { type, disposition }).setErrorHandler(() => response.destroy());
  }
  const body = await prepareStream({ ...file, type }, response);
  if (!file.impersonal) response.set('Cache-Control', 'no-store');
  return body && new StreamableFile(body, { disposition }).setErrorHandler(() => response.destroy());
}

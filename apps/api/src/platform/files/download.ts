import type { Readable } from 'node:stream';

interface Named {
  name: string;
  type: string;
  /** Shown in the page rather than saved. Only for a type that cannot run as a page, told by the content. */
  inline?: boolean;
}

export interface Download extends Named {
  body: Buffer;
}

/** A file that is read once, as it is being made. */
export interface FlowingDownload extends Named {
  body: Readable;
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** A file that is never held in memory, and can be asked for in parts. */
export interface StreamedDownload extends Named {
  size: number;
  /** Changes whenever the content does. */
  version: string;
  /** It holds no personal data, so a browser may keep it. */
  impersonal?: true;
  open(range?: ByteRange): Promise<Readable>;
}

export type AnyDownload = Download | FlowingDownload | StreamedDownload;

export const PDF = 'application/pdf';
export const ZIP = 'application/zip';

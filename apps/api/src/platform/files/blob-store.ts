import type { Readable } from 'node:stream';
import type { ByteRange } from './download';

/** Contents by key. A key is made by the product, never by a user, and slashes in it make folders. */
export abstract class BlobStore {
  /** All or nothing: after a failure the key holds what it held before. */
  abstract put(key: string, body: Buffer | Readable): Promise<void>;
  /** For a missing key this and `open` fail with the code `ENOENT`. */
  abstract get(key: string): Promise<Buffer>;
  abstract open(key: string, range?: ByteRange): Promise<Readable>;
  abstract has(key: string): Promise<boolean>;
  /** Removes the key and all keys under it. A missing one is no error. */
  abstract remove(key: string): Promise<void>;
  /** Every stored key, in no set order. One that is put or removed meanwhile may be left out. */
  abstract keys(): AsyncIterable<string>;
  /** Writes and removes a small file, and says what is wrong if it cannot. */
  abstract probe(): Promise<StoreFault | null>;
}

export interface StoreFault {
  /** Both are in Russian, for the operator. */
  text: string;
  advice: string;
  /** A setting is wrong, so waiting will not help. */
  isSetup: boolean;
}

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

/** For `catch`: gives null for a missing file and throws anything else again. */
export function nullIfMissing(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

import { SetMetadata } from '@nestjs/common';

export const BLOB_REFERENCES = Symbol('blob references');

/** A backup holds this advisory lock, and no content is erased while it does. */
export const ERASURE_LOCK = 'blob-erasure';

/**
 * Marks a method that returns a `SELECT` of the blob keys to which an area's rows refer. A backup holds those keys and
 * no others, so whoever writes to the `BlobStore` needs one, and removes its keys with `Files.erase`.
 */
export const ListsBlobs = () => SetMetadata(BLOB_REFERENCES, true);

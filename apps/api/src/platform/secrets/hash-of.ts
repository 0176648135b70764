import { createHash } from 'node:crypto';

/** What is stored in place of a random token or a long key. It is too fast for anything guessable, such as a password. */
export const hashOf = (text: string) => createHash('sha256').update(text).digest('base64url');

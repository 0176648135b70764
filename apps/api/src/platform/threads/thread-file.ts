import { join } from 'node:path';

/** Where the build puts `src/thread.ts`. Jest swaps this module for one that runs the source. */
export const THREAD_FILE = join(__dirname, 'thread.js');

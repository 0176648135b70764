import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './tools';

export const sharedFile = (path) => join(ROOT, '../shared', path);

/** For tests that read the reference files kept beside the repository; without them they are skipped. */
export const testWithShared = existsSync(sharedFile('domain')) ? test : test.skip;

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { findSeaweed, startSeaweed } from '../../../../tools/seaweed.mjs';

/** On CI a missing SeaweedFS is a failure, not a reason to skip. */
export const describeS3 = process.env.CI || findSeaweed() ? describe : describe.skip;

/** One store for the tests around this call. */
export function useSeaweed() {
  const seaweed = {};
  beforeAll(async () => {
    Object.assign(seaweed, await startSeaweed(join(process.env.TEST_DIR, randomBytes(6).toString('hex'))));
  });
  afterAll(() => seaweed.stop());
  return seaweed;
}

import fc from 'fast-check';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { mutate, mutation } from './mutations';
import { SAMPLES } from './samples';

/** Far above what a sound parser needs, even on a busy machine. */
const CAPS = { seconds: 20, megabytes: 512 };
const SWOLLEN_BYTES = 300_000;

const search = {
  seed: Number(process.env.FUZZ_SEED ?? 2464),
  numRuns: Number(process.env.FUZZ_RUNS ?? 40),
  endOnFailure: true,
};

const thread = new Piscina({
  filename: join(__dirname, 'thread.cjs'),
  maxThreads: 1,
  minThreads: 1,
  resourceLimits: { maxOldGenerationSizeMb: CAPS.megabytes },
});
afterAll(() => thread.destroy());

describe.each(Object.entries(SAMPLES))('%s', (_, { parser, bytes, wrap = (same) => same, size = SWOLLEN_BYTES }) => {
  const sound = Buffer.from(bytes);

  test(
    'is read, and when damaged is read or refused in Russian, within the caps',
    async () => {
      // With no cap, since a new thread first compiles the source.
      expect(await thread.run({ parser, bytes: wrap(sound) })).toBe('read');
      const property = fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 3 }), async (changes) => {
        const damaged = wrap(changes.reduce((input, change) => mutate(input, change, size), sound));
        await thread.run({ parser, bytes: damaged }, { signal: AbortSignal.timeout(CAPS.seconds * 1000) });
      });
      await fc.assert(property, search);
    },
    180_000 + search.numRuns * 1000,
  );
});

import { setTimeout as sleep } from 'node:timers/promises';
import { Pacing } from './pacing';

jest.mock('node:timers/promises', () => ({ setTimeout: jest.fn() }));

afterEach(() => jest.restoreAllMocks());

// A job is the times of its steps, with a pause between each two.
test.each([
  ['nine times as long as it worked', { jobs: [[200, 100, 0]] }, [1800, 900]],
  ['once short steps have added up', { jobs: [[20, 20, 20, 20, 0]] }, [540]],
  ['ten seconds at most', { jobs: [[60_000, 0]] }, [10_000]],
  [
    "for the former job's last step",
    {
      jobs: [
        [0, 300],
        [0, 0],
      ],
    },
    [2700],
  ],
  ['for no job that has a single step', { jobs: [[300], [0, 0]] }, []],
  ['not at all with no crowd', { jobs: [[200, 0]], isCrowded: false }, []],
  ['not at all if the worker is told not to give way', { jobs: [[200, 0]], niceness: 0 }, []],
])('long work rests %s', async (_, { jobs, isCrowded = true, niceness = 10 }, expected) => {
  let now = 0;
  const rests = [];
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  sleep.mockImplementation(async (ms) => {
    rests.push(ms);
    now += ms;
  });
  const modules = { get: () => ({ isPresent: async () => isCrowded }) };
  const pacing = new Pacing(modules, { env: { WORKER_NICENESS: niceness } });
  await pacing.lookAround();
  for (const steps of jobs) {
    await pacing.run(async (pause) => {
      for (const [index, ms] of steps.entries()) {
        if (index > 0) await pause();
        now += ms;
      }
    });
  }
  expect(rests).toEqual(expected);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { Pacing } from './pacing';

jest.mock('node:timers/promises', () => ({ setTimeout: jest.fn() }));

afterEach(() => jest.restoreAllMocks());

test.each([
  ['three times as long as it worked', true, 19, [200, 100], [600, 300]],
  ['once short steps have added up', true, 19, [20, 20, 20, 20], [180]],
  ['five seconds at most', true, 19, [60_000], [5000]],
  ['not at all with no crowd', false, 19, [200], []],
  ['not at all if the worker is told not to give way', true, 0, [200], []],
])('long work rests %s', async (_, isCrowded, WORKER_NICENESS, steps, expected) => {
  let now = 0;
  const rests = [];
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  sleep.mockImplementation(async (ms) => {
    rests.push(ms);
    now += ms;
  });
  const modules = { get: () => ({ isPresent: async () => isCrowded }) };
  const pause = new Pacing(modules, { env: { WORKER_NICENESS } }).begin();
  for (const ms of steps) {
    now += ms;
    await pause();
  }
  expect(rests).toEqual(expected);
});

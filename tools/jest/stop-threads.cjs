/* global afterAll */
// Jest drops a file's timers when it ends, so its idle threads would never exit.
afterAll(() => require('../../apps/api/src/platform/threads/thread-pool').stopThreads());

/* global afterAll, expect */
const { runInThisContext } = require('node:vm');

// A test file's own `process` is a copy, which hears no warnings.
const realProcess = runInThisContext('process');
const heard = [];
const hear = ({ message, stack }) => /\bpg@\d/.test(message) && heard.push(stack);
realProcess.on('warning', hear);

afterAll(() => {
  realProcess.off('warning', hear);
  expect(heard).toEqual([]);
});

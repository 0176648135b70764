import { createLogger } from './log';

test("secret fields, an address's password and a query's parameters stay out of the log", () => {
  let written = '';
  const error = Object.assign(new Error('No answer from smtp://user:hunter2@127.0.0.1'), { parameters: ['hunter2'] });
  const fields = { password: 'hunter2', learner: { id: 7, snils: 'hunter2' }, error };
  createLogger('info', { write: (line) => (written += line) }).error(fields, 'failed');
  expect(written).not.toContain('hunter2');
  expect(JSON.parse(written)).toMatchObject({
    learner: { id: 7 },
    error: { message: 'No answer from smtp://***@127.0.0.1' },
  });
});

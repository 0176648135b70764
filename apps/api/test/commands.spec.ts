import { connect, migrate } from '#platform';
import { join } from 'node:path';
import { dataSourceFor } from '../src/app';
import { runCommand } from '../src/cli/commands';
import { ROOT } from './support/tools';
import { newSettings } from './support/test-app';

let settings;
let dataSource;

beforeAll(async () => {
  settings = await newSettings();
  dataSource = await connect(dataSourceFor(settings.DATABASE_URL));
  await migrate(dataSource);
});
afterAll(() => dataSource.destroy());

/** What the command prints, or the text of its refusal. */
async function dopusk(args, env = {}) {
  const environment = jest.replaceProperty(process, 'env', { ...settings, ...env });
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await runCommand(args, { dir: join(ROOT, 'dist'), version: 'test' });
    return log.mock.calls.join('\n');
  } catch (error) {
    return error.message;
  } finally {
    log.mockRestore();
    environment.restore();
  }
}

test.each([
  ['', '«ADMIN_PASSWORD»: заполните это поле.'],
  ['short', '«ADMIN_PASSWORD»: не короче 10 знаков.'],
])('create-admin refuses ADMIN_PASSWORD=%s in one sentence', async (ADMIN_PASSWORD, message) => {
  expect(await dopusk(['create-admin', '--login', 'chief', '--name', 'Иванова'], { ADMIN_PASSWORD })).toBe(message);
  expect(await dataSource.query('SELECT FROM users')).toEqual([]);
});

test('a wrong setting is named once', async () => {
  expect(await dopusk(['migrate'], { PORT: '1e20' })).toBe(
    'Проверьте переменные окружения:\n  PORT: нужно целое число от 1 до 65535',
  );
});

test.each([
  ['migrate', '--help'],
  ['serve', '-h'],
  ['create-admin', '--help'],
])('%s %s prints the usage and does nothing else', async (...args) => {
  expect(await dopusk(args, { DATABASE_URL: '' })).toMatch(/^Использование: dopusk <команда>/);
});

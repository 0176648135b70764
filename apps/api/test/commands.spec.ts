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

/** What the command prints, with the text of its refusal last. */
async function dopusk(args, env = {}) {
  const lines = [];
  const environment = jest.replaceProperty(process, 'env', { ...settings, ...env });
  const spies = ['log', 'warn'].map((level) =>
    jest.spyOn(console, level).mockImplementation((line) => lines.push(line)),
  );
  await runCommand(args, { dir: join(ROOT, 'dist'), version: 'test' }).catch((error) => lines.push(error.message));
  for (const spy of spies) spy.mockRestore();
  environment.restore();
  return lines.join('\n');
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

const WITHOUT_ARGUMENTS = ['demo', 'migrate', 'copy-files', 'serve', 'worker'];
const WITH_ARGUMENTS = ['create-admin', 'reset-two-factor', 'change-key', 'backup', 'verify-backup', 'restore'];
/** Stops any command before it starts a thing. */
const UNUSABLE = { PORT: 'none' };

test.each([...WITHOUT_ARGUMENTS, ...WITH_ARGUMENTS])('%s --help prints the usage and nothing else', async (command) => {
  const usage = await dopusk(['help']);
  expect(usage).toMatch(new RegExp(`^  ${command}\\s`, 'm'));
  expect(await dopusk([command, '--help'], UNUSABLE)).toBe(usage);
  expect(await dopusk([command, '--other', '-h'], UNUSABLE)).toBe(usage);
});

test.each(WITHOUT_ARGUMENTS)('%s names the arguments that it passes over, and goes on', async (command) => {
  const plain = await dopusk([command], UNUSABLE);
  expect(plain).toMatch(/^Проверьте переменные окружения/);
  expect(await dopusk([command, '--port', '80'], UNUSABLE)).toBe(
    `Команда ${command} не принимает аргументов и выполняется как обычно. Не учтено: --port 80\n${plain}`,
  );
});

test('migrate with a stray flag still migrates', async () => {
  expect(await dopusk(['migrate', '--yes'], await newSettings())).toMatch(/Не учтено: --yes\nВыполнены миграции: /);
});

test.each(WITH_ARGUMENTS)('%s refuses a flag that it does not know', async (command) => {
  expect(await dopusk([command, '--dry-run'])).toMatch(
    new RegExp(`^(Команда ${command} принимает только|Использование: dopusk ${command}) `),
  );
});

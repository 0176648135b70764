import { TwoFactorAdminService } from '#people';
import { AppError, SetupError, type Config } from '#platform';
import { parseArgs } from 'node:util';
import { createContext } from '../app';
import { openDatabase } from './processes';

function readLogin(args: string[]): string {
  const { values, positionals } = parseArgs({ args, options: { login: { type: 'string' } }, strict: false });
  const { login, ...unknown } = values;
  if (typeof login === 'string' && positionals.length === 0 && Object.keys(unknown).length === 0) return login;
  throw new SetupError('Команда reset-two-factor принимает только --login со значением.');
}

export async function resetTwoFactor(config: Config, args: string[]): Promise<void> {
  const login = readLogin(args);
  const app = await createContext(config, await openDatabase(config));
  try {
    await app.get(TwoFactorAdminService).resetByLogin(login);
    console.log(`Двухэтапный вход для ${login} сброшен, все сеансы завершены. Теперь можно войти по паролю.`);
  } catch (error) {
    throw error instanceof AppError ? new SetupError(error.message) : error;
  } finally {
    await app.close();
  }
}

import { AccountsService, loginField, ManagersService } from '#people';
import { AppError, explainConstraint, field, SetupError, validate, type Config } from '#platform';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { createContext } from '../app';
import { openDatabase } from './processes';

const Admin = z.object({
  login: loginField(),
  name: field.text('ФИО'),
  email: field.optional(field.email()),
  password: field.password('ADMIN_PASSWORD').min(10).meta({ title: 'ADMIN_PASSWORD' }).optional(),
});

function readFlags(args: string[]) {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({ args, options: { login: text, name: text, email: text } }).values;
  } catch {
    throw new SetupError('Команда create-admin принимает только --login, --name и --email, каждый со значением.');
  }
}

/** A password comes from `ADMIN_PASSWORD`, never from a flag, which other users of the machine could read. */
export async function createAdmin(config: Config, args: string[]): Promise<void> {
  const flags = readFlags(args);
  const app = await createContext(config, await openDatabase(config));
  try {
    const { user } = await app
      .get(ManagersService)
      .createAdmin(validate(Admin, { ...flags, password: process.env.ADMIN_PASSWORD }));
    console.log(`Администратор создан.\n${app.get(AccountsService).howToSignIn(user)}`);
  } catch (error) {
    const refusal = error instanceof AppError ? error : explainConstraint(error);
    throw refusal ? new SetupError(refusal.message) : error;
  } finally {
    await app.close();
  }
}

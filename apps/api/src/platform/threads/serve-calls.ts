import { AppError } from '../errors/app-error';
import { restoreBuffer, type Answer, type Call } from './calls';

export const serveCalls =
  (modules: Record<string, () => Promise<Record<string, unknown>>>) =>
  async ({ module, name, args }: Call): Promise<Answer> => {
    const work = (await modules[module]?.())?.[name];
    if (typeof work !== 'function') throw new Error(`thread.ts offers no "${name}" in "${module}"`);
    try {
      return { value: await (work as (...args: unknown[]) => unknown)(...args.map(restoreBuffer)) };
    } catch (error) {
      if (error instanceof AppError) return { refusal: [error.status, error.code, error.message, error.messages] };
      throw error;
    }
  };

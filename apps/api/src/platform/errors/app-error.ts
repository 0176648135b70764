import type { z } from 'zod';
import type { ErrorBody } from './error-body';

export type FieldMessages = Record<string, string[]>;

/** A refusal that the user can understand. Anything else that is thrown is a fault of ours. */
export class AppError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly messages: FieldMessages = {},
  ) {
    super(message);
  }

  toBody(): z.output<typeof ErrorBody> {
    return { message: `${this.message} #${this.code}`, messages: this.messages };
  }
}

export const notSignedIn = () => new AppError(401, 'not_signed_in', 'Войдите в систему, чтобы продолжить.');

export const forbidden = (message = 'У вашей роли нет доступа к этому действию.') =>
  new AppError(403, 'forbidden', message);

/** Also the answer for someone else's record, which must look the same as a missing one. */
export const notFound = (message: string) => new AppError(404, 'not_found', message);

export const conflict = (code: string, message: string) => new AppError(409, code, message);

export const invalid = (field: string, code: string, message: string) =>
  new AppError(422, code, message, { [field]: [message] });

export function found<Value>(value: Value | null | undefined, message: string): Value {
  if (value === null || value === undefined) throw notFound(message);
  return value;
}

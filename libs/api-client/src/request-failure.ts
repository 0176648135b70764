export interface RequestFailure {
  /** Null when no answer came at all. */
  status: number | null;
  statusText: string;
  body?: unknown;
}

const SERVER_FAULTS = [500, 501, 502, 504, 505];

export const isRequestFailure = (error: unknown): error is RequestFailure =>
  typeof error === 'object' && error !== null && 'statusText' in error;

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

const bodyOf = ({ body }: RequestFailure): { message?: unknown; messages?: unknown } =>
  (typeof body === 'object' && body) || {};

/** What to tell the user, or null when no answer came. The order of the cases is the specification's. */
export function failureText(failure: RequestFailure): string | null {
  if (failure.status === null) return null;
  const { message, messages } = bodyOf(failure);
  const collected = stringsIn(messages);
  if (typeof message === 'string' && message) {
    return message
      .split(' ')
      .filter((word) => !word.includes('#'))
      .join(' ');
  }
  if (collected.length > 0) return collected.join('. ');
  if (failure.status === 404) return 'Не найдено';
  if (SERVER_FAULTS.includes(failure.status)) return 'Внутренняя ошибка сервера';
  // HTTP/2 has no status text.
  return failure.statusText || `Ошибка ${failure.status}`;
}

/** For a place on the page that must say something even when no answer came. */
export const explainFailure = (error: unknown): string =>
  isRequestFailure(error)
    ? (failureText(error) ?? 'Нет связи с сервером. Проверьте интернет и повторите.')
    : 'Что-то пошло не так. Обновите страницу.';

/** A sign-in that is right so far, and must be sent again with a code. */
export const asksForOtp = (error: unknown) =>
  isRequestFailure(error) && error.status === 401 && 'otp' in fieldErrors(error);

export function fieldErrors(error: unknown): Record<string, string> {
  const messages = isRequestFailure(error) ? bodyOf(error).messages : undefined;
  return Object.fromEntries(
    Object.entries(messages ?? {}).map(([field, value]) => [field, stringsIn(value).join('. ')]),
  );
}

import { QueryFailedError, QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { AppError } from './app-error';
import { RetryLater } from './retry-later';

const CAUSES = {
  database_down: 'База данных временно недоступна.',
  storage_down: 'Хранилище файлов временно недоступно.',
  disk_full: 'На сервере закончилось место, сообщите администратору.',
};

/** A fault of something that the product stands on. The same work will succeed once it has passed. */
export type Outage = keyof typeof CAUSES;

const SYSTEM_CODES: Record<string, Outage> = {
  ENOSPC: 'disk_full',
  EDQUOT: 'disk_full',
  EFBIG: 'disk_full',
  EIO: 'storage_down',
  EROFS: 'storage_down',
  ESTALE: 'storage_down',
};

/** A broken connection, no room for another, a server that is stopping, or one that has become a standby. */
const DATABASE_DOWN_STATES = /^(080|53300|57P0|25006)/;
const DISK_FULL_STATE = '53100';
/** The driver gives these no code. */
const NO_CONNECTION = /^(timeout exceeded when trying to connect|Client has encountered a connection error)/;
/** A transaction's runner is released as soon as its connection breaks. */
const RUNNER_RELEASED = [QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError];

const marked = new WeakMap<object, Outage>();

/** For network errors, whose codes do not say what was called. The error itself is left as it is. */
export function markOutage<Fault>(error: Fault, outage: Outage): Fault {
  if (typeof error === 'object' && error !== null) marked.set(error, outage);
  return error;
}

export function outageOf(error: unknown): Outage | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  if (error instanceof QueryFailedError) return outageOf(error.driverError);
  const { code, message, cause } = error as NodeJS.ErrnoException;
  if (code === DISK_FULL_STATE) return 'disk_full';
  const isCutOff = RUNNER_RELEASED.some((kind) => error instanceof kind) || NO_CONNECTION.test(message);
  if (isCutOff || DATABASE_DOWN_STATES.test(String(code))) return 'database_down';
  return marked.get(error) ?? SYSTEM_CODES[String(code)] ?? outageOf(cause);
}

class Unavailable extends RetryLater {
  readonly retryAfterSeconds = 3;

  constructor(outage: Outage) {
    super(503, outage, `${CAUSES[outage]} Повторите немного позже.`);
  }
}

/** `Retry-After` invites a client to send the request again by itself, so it goes only where that is harmless. */
export const explainOutage = (outage: Outage, isRepeatable: boolean): AppError =>
  isRepeatable
    ? new Unavailable(outage)
    : new AppError(503, outage, `${CAUSES[outage]} Немного позже проверьте, выполнено ли действие, и повторите его.`);

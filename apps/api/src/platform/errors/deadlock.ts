import { QueryFailedError } from 'typeorm';
import { RetryLater } from './retry-later';

const DEADLOCK_DETECTED = '40P01';

class Collided extends RetryLater {
  readonly retryAfterSeconds = 1;

  constructor() {
    super(503, 'collided', 'Эти же данные только что менял кто-то ещё. Действие не выполнено, повторите его.');
  }
}

/** PostgreSQL has rolled this one of the two transactions back, so its request may be sent again. */
export function explainDeadlock(error: unknown): RetryLater | undefined {
  const code = error instanceof QueryFailedError && (error.driverError as { code?: string }).code;
  return code === DEADLOCK_DETECTED ? new Collided() : undefined;
}

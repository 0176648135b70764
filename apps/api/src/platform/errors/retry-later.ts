import { AppError } from './app-error';

/** A refusal that passes by itself. Its answer carries `Retry-After`. */
export abstract class RetryLater extends AppError {
  abstract readonly retryAfterSeconds: number;
}

export class TooManyTries extends RetryLater {
  constructor(readonly retryAfterSeconds: number) {
    super(429, 'too_many_tries', `Слишком много попыток. Повторите через ${Math.ceil(retryAfterSeconds / 60)} мин.`);
  }
}

/** Thrown before any work is done, so the request is safe to send again. */
export class Overloaded extends RetryLater {
  readonly retryAfterSeconds = 2;

  constructor() {
    super(503, 'overloaded', 'Сервер перегружен. Повторите через несколько секунд.');
  }
}

import { AppError } from './app-error';

export class TooManyTries extends AppError {
  constructor(readonly retryAfterSeconds: number) {
    super(429, 'too_many_tries', `Слишком много попыток. Повторите через ${Math.ceil(retryAfterSeconds / 60)} мин.`);
  }
}

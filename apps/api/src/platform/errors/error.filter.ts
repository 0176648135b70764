import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { isRepeatable } from '../idempotency/idempotency.interceptor';
import { Log } from '../logging/log';
import { AppError, notFound, notSignedIn } from './app-error';
import { explainConstraint } from './constraints';
import { explainDeadlock } from './deadlock';
import { explainOutage, outageOf } from './outages';
import { RetryLater } from './retry-later';
import { explainUnreadable, unreadable } from './unreadable-request';
import { needsWaitingPage, sendWaitingPage } from './waiting-page';

/** Refusals that come from Express or Nest, in English, before our code runs. */
const FRAMEWORK_ERRORS: Record<number, AppError> = {
  401: notSignedIn(),
  404: notFound('Такого адреса нет.'),
  413: new AppError(413, 'too_big', 'Запрос больше допустимого размера.'),
  415: unreadable('Запрос должен быть JSON в кодировке UTF-8 или формой multipart/form-data.'),
};

/** The id leads from a user's complaint to the cause in the log. */
const internal = (requestId = '') =>
  new AppError(500, 'internal', `Внутренняя ошибка сервера. Код обращения: ${requestId}`);

function explain(error: unknown, request: Request): AppError | undefined {
  if (error instanceof AppError) return error;
  const status = error instanceof HttpException ? error.getStatus() : (error as { status?: number } | null)?.status;
  if (status === 400) return explainUnreadable(error, Boolean(request.is('multipart')));
  return explainConstraint(error) ?? FRAMEWORK_ERRORS[status ?? 0];
}

@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const outage = outageOf(error);
    const known = outage ? undefined : explain(error, response.req);
    if (!known) this.log.error('request failed', error, { request_id: response.get('X-Request-Id') });
    const answer =
      known ??
      explainDeadlock(error) ??
      (outage ? explainOutage(outage, isRepeatable(response.req)) : internal(response.get('X-Request-Id')));
    if (answer instanceof RetryLater) response.set('Retry-After', String(answer.retryAfterSeconds));
    response.locals.refusal = answer.code;
    if (response.headersSent) response.destroy();
    else if (needsWaitingPage(response.req, answer)) sendWaitingPage(response, answer);
    else response.status(answer.status).set('Cache-Control', 'no-store').json(answer.toBody());
  }
}

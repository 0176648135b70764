import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { actorOf } from '../access/actor';
import { OPERATION, type OperationSpec } from '../access/operation';
import { StoredAnswers } from './stored-answers';

const keyed = new WeakSet<Request>();

/** Whether sending a failed request again can do no harm: it reads, it never reached a handler, or it has a key. */
export const isRepeatable = (request: Request) =>
  ['GET', 'HEAD'].includes(request.method) || !request.route || keyed.has(request);

/** Honours `Idempotency-Key`. Not for uploads, which would hold the transaction open while they arrive. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly answers: StoredAnswers,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const {
      access,
      status,
      once = status === 201,
    } = this.reflector.get<OperationSpec>(OPERATION, context.getHandler());
    const request = context.switchToHttp().getRequest<Request>();
    const key = once && access !== 'public' && !request.is('multipart') && request.get('Idempotency-Key');
    const actor = key && actorOf(request);
    if (!actor) return next.handle();
    keyed.add(request);
    const asked = [request.method, request.originalUrl, request.body];
    return defer(() => this.answers.once(actor.user_id, key, asked, () => lastValueFrom(next.handle())));
  }
}

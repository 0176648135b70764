import { createParamDecorator } from '@nestjs/common';
import type { Request } from 'express';

/** Where a request came from, whether or not anyone is signed in. */
export interface Visitor {
  ip: string;
  user_agent: string | null;
}

export const visitorOf = (request: Request): Visitor => ({
  ip: request.ip ?? 'unknown',
  user_agent: request.get('User-Agent')?.slice(0, 300) ?? null,
});

export const CurrentVisitor = createParamDecorator((_: unknown, context) =>
  visitorOf(context.switchToHttp().getRequest<Request>()),
);

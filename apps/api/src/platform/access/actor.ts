import type { Role } from '@dopusk/roles';
import { createParamDecorator } from '@nestjs/common';
import type { Request } from 'express';
import { AppError } from '../errors/app-error';

/** Who is acting. It is read afresh for each request, so a change of access takes effect at once. */
export interface Actor {
  user_id: number;
  roles: Role[];
  manager_id: number | null;
  company_id: number | null;
  holding_id: number | null;
  /** The companies of a colleague whom an owner invited; null for everyone else. */
  company_ids: number[] | null;
  /** Set for a colleague who sees only the people of these departments. */
  departments: string[] | null;
  /** Set in a session opened by a class code, which may only study this enrollment. */
  class_enrollment_id?: number;
  /** Staff who are required to have a second factor and have none. They may only set one up. */
  must_enrol?: boolean;
  ip?: string;
  user_agent?: string;
}

export const mustEnrol = () =>
  new AppError(403, 'must_enrol', 'Сначала включите двухэтапный вход. Обновите страницу, чтобы начать.');

export function actorOf(request: Request): Actor | undefined {
  const actor = request.user as Actor | undefined;
  return actor && { ...actor, ip: request.ip, user_agent: request.get('User-Agent')?.slice(0, 300) };
}

export const CurrentActor = createParamDecorator((_: unknown, context) =>
  actorOf(context.switchToHttp().getRequest<Request>()),
);

import { hasRole } from '@dopusk/roles';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { forbidden, notSignedIn } from '../errors/app-error';
import { actorOf } from './actor';
import { OPERATION, type OperationSpec } from './operation';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const access = this.reflector.get<OperationSpec | undefined>(OPERATION, context.getHandler())?.access;
    if (!access) throw forbidden('Для этого действия не объявлены права доступа.');
    if (access === 'public') return true;
    const actor = actorOf(context.switchToHttp().getRequest<Request>());
    if (!actor) throw notSignedIn();
    if (!hasRole(actor, access)) throw forbidden();
    return true;
  }
}

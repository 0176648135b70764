import { hasRole } from '@dopusk/roles';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { forbidden, notSignedIn } from '../errors/app-error';
import { actorOf, mustEnrol } from './actor';
import { OPERATION, type OperationSpec } from './operation';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const { access, inClass, beforeEnrolment } =
      this.reflector.get<OperationSpec | undefined>(OPERATION, context.getHandler()) ?? {};
    if (!access) throw forbidden('Для этого действия не объявлены права доступа.');
    const request = context.switchToHttp().getRequest<Request>();
    const actor = actorOf(request);
    const isOutOfClass = actor?.class_enrollment_id !== undefined && !inClass;
    const isUnenrolled = actor?.must_enrol && !beforeEnrolment;
    if (access === 'public') {
      // Some public calls do more for a signed-in user. To them, a limited session is a visitor.
      if (isOutOfClass || isUnenrolled) request.user = undefined;
      return true;
    }
    if (isUnenrolled) throw mustEnrol();
    if (isOutOfClass) throw forbidden('По коду можно только учиться. Для остального войдите по логину и паролю.');
    if (!actor) throw notSignedIn();
    if (!hasRole(actor, access)) throw forbidden();
    return true;
  }
}

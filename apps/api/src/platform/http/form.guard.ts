import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { NOT_JSON } from '../errors/unreadable-request';
import { isOneClick } from '../mail/one-click';
import { TAKES_FORM } from './uploads';

/** Only an upload reads a form. Elsewhere a call whose fields are all optional would succeed without them. */
@Injectable()
export class FormGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<Request>();
    if (!request.is('multipart') || isOneClick(request)) return true;
    if (!this.reflector.get<boolean | undefined>(TAKES_FORM, context.getHandler())) throw NOT_JSON;
    return true;
  }
}

import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { NOT_JSON, unreadable } from '../errors/unreadable-request';
import { isOneClick } from '../mail/one-click';
import { TAKES_FORM } from './uploads';

/** Far above any schema's depth, and far below what overflows the stack of code that walks a body. */
const MAX_DEPTH = 32;

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** Refuses a body that no schema would get to judge. */
@Injectable()
export class BodyGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<Request>();
    if (isDeeperThan(MAX_DEPTH, request.body)) throw unreadable(`В JSON больше ${MAX_DEPTH} уровней вложенности.`);
    // Only an upload reads a form. Elsewhere a call whose fields are all optional would succeed without them.
    if (!request.is('multipart') || isOneClick(request)) return true;
    if (!this.reflector.get<boolean | undefined>(TAKES_FORM, context.getHandler())) throw NOT_JSON;
    return true;
  }
}

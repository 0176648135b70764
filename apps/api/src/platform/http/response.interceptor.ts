import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Response } from 'express';
import { mergeMap, type Observable } from 'rxjs';
import { OPERATION, type OperationSpec } from '../access/operation';
import type { AnyDownload } from '../files/download';
import { sendFile } from './send-file';

@Injectable()
export class ResponseInterceptor implements NestInterceptor {
  constructor(private readonly reflector: Reflector) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const { returns } = this.reflector.get<OperationSpec>(OPERATION, context.getHandler());
    const response = context.switchToHttp().getResponse<Response>();
    return next
      .handle()
      .pipe(
        mergeMap(async (result) =>
          typeof returns === 'string' ? await sendFile(result as AnyDownload, response) : returns?.parse(result),
        ),
      );
  }
}

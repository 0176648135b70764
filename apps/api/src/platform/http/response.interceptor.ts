import {
  Injectable,
  StreamableFile,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { create as contentDisposition } from 'content-disposition';
import { map, type Observable } from 'rxjs';
import { OPERATION, type OperationSpec } from '../access/operation';
import type { Download } from '../files/download';

function toStream({ name, type, body, inline }: Download): StreamableFile {
  const safeName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  const disposition = contentDisposition(safeName, { type: inline ? 'inline' : 'attachment' });
  return new StreamableFile(body, { type, disposition, length: body.length });
}

@Injectable()
export class ResponseInterceptor implements NestInterceptor {
  constructor(private readonly reflector: Reflector) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const { returns } = this.reflector.get<OperationSpec>(OPERATION, context.getHandler());
    return next
      .handle()
      .pipe(map((result) => (typeof returns === 'string' ? toStream(result as Download) : returns?.parse(result))));
  }
}

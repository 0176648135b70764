import {
  Injectable,
  StreamableFile,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { create as contentDisposition } from 'content-disposition';
import type { Response } from 'express';
import { mergeMap, type Observable } from 'rxjs';
import { OPERATION, type OperationSpec } from '../access/operation';
import type { AnyDownload } from '../files/download';
import { prepareStream } from '../files/prepare-stream';

/** A stream that fails drops the connection, so that half a file never passes for a whole one. */
async function toStream(file: AnyDownload, response: Response): Promise<StreamableFile | undefined> {
  const safeName = file.name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  const disposition = contentDisposition(safeName, { type: file.inline ? 'inline' : 'attachment' });
  if ('body' in file) {
    const { type, body } = file;
    if (Buffer.isBuffer(body)) return new StreamableFile(body, { type, disposition, length: body.length });
    response.once('close', () => body.destroy());
    return new StreamableFile(body, { type, disposition }).setErrorHandler(() => response.destroy());
  }
  const body = await prepareStream(file, response);
  return body && new StreamableFile(body, { disposition }).setErrorHandler(() => response.destroy());
}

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
          typeof returns === 'string' ? await toStream(result as AnyDownload, response) : returns?.parse(result),
        ),
      );
  }
}

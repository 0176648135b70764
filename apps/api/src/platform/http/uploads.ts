import {
  applyDecorators,
  Injectable,
  PayloadTooLargeException,
  SetMetadata,
  UploadedFile,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Response } from 'express';
import { rm } from 'node:fs/promises';
import { finalize } from 'rxjs';
import { Config } from '../config/config';
import { AppError, invalid } from '../errors/app-error';
import type { LocalFile } from '../files/files';
import { scratchPath } from '../files/scratch';

export const TAKES_FORM = Symbol('takes a form');

export type FormFields = Record<string, { type: 'string' | 'boolean'; description: string }>;

function accepts(where: 'memory' | 'disk', maxBytes: number, field: string, others: FormFields): MethodDecorator {
  const Receiver = FileInterceptor(field, {
    limits: { fileSize: maxBytes, files: 1, fields: 20 },
    defParamCharset: 'utf8',
  });

  @Injectable()
  class LimitedUpload implements NestInterceptor {
    constructor(private readonly config: Config) {}

    async intercept(context: ExecutionContext, next: CallHandler) {
      const dest = where === 'disk' ? scratchPath(this.config) : undefined;
      const clean = () => dest && rm(dest, { recursive: true, force: true }).catch(() => undefined);
      const response = context.switchToHttp().getResponse<Response>();
      // A client that goes away in the middle of its upload never reaches the handler.
      response.once('close', () => response.req.complete || void clean());
      try {
        return (await new Receiver({ dest }).intercept(context, next)).pipe(finalize(() => void clean()));
      } catch (error) {
        await clean();
        if (!(error instanceof PayloadTooLargeException)) throw error;
        throw new AppError(413, 'file_too_big', `Файл больше ${maxBytes / 1024 / 1024} МБ.`);
      }
    }
  }
  return applyDecorators(
    SetMetadata(TAKES_FORM, true),
    UseInterceptors(LimitedUpload),
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: {
        type: 'object',
        required: [field],
        properties: { [field]: { type: 'string', format: 'binary' }, ...others },
      },
    }),
  );
}

/** Takes one file into memory, for `FileBytes` or `NamedFile`. `others` documents the form's other fields. */
export const AcceptsFile = (maxBytes: number, field = 'file', others: FormFields = {}) =>
  accepts('memory', maxBytes, field, others);

/** Streams one file to disk, for `FileOnDisk`. It stays there only while the handler runs. */
export const AcceptsLargeFile = (maxBytes: number, field = 'file', others: FormFields = {}) =>
  accepts('disk', maxBytes, field, others);

const uploaded = <Value>(field: string, take: (file: Express.Multer.File, name: string) => Value) =>
  UploadedFile({
    transform(file: Express.Multer.File | undefined): Value {
      if (!file?.size) throw invalid(field, 'file_missing', 'Файл не выбран или пуст.');
      return take(
        file,
        file.originalname
          .normalize()
          .replace(/\p{Cc}/gu, '')
          .slice(-200) || 'файл',
      );
    },
  });

export interface NamedBytes {
  name: string;
  body: Buffer;
}

export const FileBytes = (field = 'file') => uploaded(field, (file): Buffer => file.buffer);

export const NamedFile = (field = 'file') => uploaded(field, (file, name): NamedBytes => ({ name, body: file.buffer }));

export const FileOnDisk = (field = 'file') =>
  uploaded(field, ({ path, size }, name): LocalFile => ({ name, path, size }));

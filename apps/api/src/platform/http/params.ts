import {
  applyDecorators,
  Injectable,
  Param,
  PayloadTooLargeException,
  UploadedFile,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { z } from 'zod';
import { AppError, invalid } from '../errors/app-error';
import { MAX_ID } from './fields';

/** Digits only: `Number` would also read `1e3` and `0x10`. */
const PathId = z.preprocess((text) => (/^\d+$/.test(String(text)) ? Number(text) : text), z.int().min(1).max(MAX_ID));

export const Id = (name = 'id') => Param(name, { schema: PathId });

type FormFields = Record<string, { type: 'string' | 'boolean'; description: string }>;

/** Takes one file into memory. `others` documents the form's other fields. */
export function AcceptsFile(maxBytes: number, field = 'file', others: FormFields = {}): MethodDecorator {
  @Injectable()
  class LimitedUpload extends FileInterceptor(field, { limits: { fileSize: maxBytes, files: 1, fields: 20 } }) {
    override async intercept(context: ExecutionContext, next: CallHandler) {
      try {
        return await super.intercept(context, next);
      } catch (error) {
        if (!(error instanceof PayloadTooLargeException)) throw error;
        throw new AppError(413, 'file_too_big', `Файл больше ${maxBytes / 1024 / 1024} МБ.`);
      }
    }
  }
  return applyDecorators(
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

export const FileBytes = (field = 'file') =>
  UploadedFile({
    transform(file: Express.Multer.File | undefined): Buffer {
      if (!file?.size) throw invalid(field, 'file_missing', 'Файл не выбран или пуст.');
      return file.buffer;
    },
  });

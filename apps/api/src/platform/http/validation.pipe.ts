import { Injectable, type ArgumentMetadata, type PipeTransform } from '@nestjs/common';
import { z } from 'zod';
import { AppError, notFound, type FieldMessages } from '../errors/app-error';
import { russianMessage, titleAt } from './validation-messages';

const MAX_REPORTED = 50;
const MAX_IN_SUMMARY = 3;

/** Returns the checked and tidied value with unknown fields dropped, or throws a 422 that names each wrong field. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: russianMessage });
  if (parsed.success) return parsed.data;
  const messages: FieldMessages = {};
  // Two checks of one field, or one field in many rows, can fail in the same words.
  const summary = new Set<string>();
  for (const { path, message } of parsed.error.issues.slice(0, MAX_REPORTED)) {
    const key = path.join('.') || 'body';
    messages[key] = [...new Set(messages[key]).add(message)];
    summary.add(`«${titleAt(schema, path) ?? key}»: ${message.charAt(0).toLowerCase()}${message.slice(1)}.`);
  }
  throw new AppError(422, 'invalid', [...summary].slice(0, MAX_IN_SUMMARY).join(' '), messages);
}

@Injectable()
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { type, schema }: ArgumentMetadata): unknown {
    if (type === 'custom') return value;
    if (!(schema instanceof z.ZodType)) throw new Error(`A handler takes its ${type} with no schema`);
    if (type !== 'param') return validate(schema, value ?? {});
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw notFound('Такого адреса нет.');
    return parsed.data;
  }
}

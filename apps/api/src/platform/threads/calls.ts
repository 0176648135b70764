import { isUint8Array } from 'node:util/types';
import type { AppError } from '../errors/app-error';

export interface Call {
  module: string;
  name: string;
  args: unknown[];
}

/** A thrown error would lose its class and fields on the way, so a refusal travels as data. */
export type Answer = { value: unknown } | { refusal: ConstructorParameters<typeof AppError> };

/** A Buffer arrives in another thread as plain bytes. This mends an argument or a result, but not what is inside one. */
export const restoreBuffer = (value: unknown) =>
  isUint8Array(value) ? Buffer.from(value.buffer, value.byteOffset, value.length) : value;

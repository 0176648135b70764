import type { Role } from '@dopusk/roles';
import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiCookieAuth, ApiExtension, ApiOperation, ApiResponse, type ApiResponseOptions } from '@nestjs/swagger';
import type { z } from 'zod';
import { ErrorBody } from '../errors/error-body';
import type { AnyDownload } from '../files/download';

type Access = readonly Role[] | 'public';

/** A JSON schema, the media type of a file, or nothing for 204. */
type Returns = z.ZodType | string | undefined;

export interface OperationSpec<Result extends Returns = Returns> {
  summary: string;
  access: Access;
  /** Also open to a session that a class code began. */
  inClass?: true;
  /** Also open to staff who must first set up a second factor. */
  beforeEnrolment?: true;
  returns?: Result;
  status?: 201 | 202;
  /**
   * A repeat would do the work twice, so the call honours `Idempotency-Key`, and then runs in one transaction.
   * On by default for 201. `Throttle` throws in such a call, since its counts must outlive a refusal.
   */
  once?: boolean;
}

type HandlerResult<Result extends Returns> = Result extends z.ZodType
  ? z.input<Result>
  : Result extends string
    ? AnyDownload
    : void;

export const OPERATION = Symbol('operation');

function describeAnswer(returns: Returns): ApiResponseOptions {
  if (typeof returns !== 'string') return { standardSchema: returns };
  return { content: { [returns]: { schema: { type: 'string', format: 'binary' } } } };
}

/**
 * Declares who may call a handler and what it answers. The one declaration guards the route,
 * documents it, type-checks the handler, and strips from the answer all that the schema does not name.
 */
export function Operation<Result extends Returns = undefined>(spec: OperationSpec<Result>) {
  const status = spec.status ?? (spec.returns ? 200 : 204);
  const decorate = applyDecorators(
    SetMetadata(OPERATION, spec),
    HttpCode(status),
    ApiOperation({ summary: spec.summary }),
    ApiExtension('x-access', spec.access),
    ...(spec.inClass ? [ApiExtension('x-in-class', true)] : []),
    ApiResponse({ ...describeAnswer(spec.returns), status, description: 'Success' }),
    ApiResponse({ status: '4XX', description: 'Refusal', standardSchema: ErrorBody }),
    ...(spec.access === 'public' ? [] : [ApiCookieAuth()]),
  );
  return <Handler extends (...args: never[]) => Promise<HandlerResult<Result>>>(
    target: object,
    name: string,
    descriptor: TypedPropertyDescriptor<Handler>,
  ): void => {
    decorate(target, name, descriptor);
  };
}

import { AsyncLocalStorage } from 'node:async_hooks';

export const REQUEST_ID_HEADER = 'X-Request-Id';

/** An object, so that it can be emptied: a connection opened during a request keeps that request's context for good. */
export interface Cause {
  request_id: string | null;
}

const current = new AsyncLocalStorage<Cause>();

/** Log lines written and jobs started inside `work` carry the cause's id. */
export const causedBy = <Result>(cause: Cause, work: () => Result): Result => current.run(cause, work);

export const currentRequestId = () => current.getStore()?.request_id ?? null;

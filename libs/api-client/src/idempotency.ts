import type { FetchArgs } from '@reduxjs/toolkit/query/react';

const keysOfUnanswered = new Map<string, string>();

/**
 * A change keeps its key until the server says for sure what became of it.
 * So whoever presses the button again, after an answer was lost, does not pay or order twice.
 */
export async function withKey<Result extends { error?: { status: number | string } }>(
  request: FetchArgs,
  send: (headers?: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  if ((request.method ?? 'GET') === 'GET') return send();
  const change = JSON.stringify(request);
  // `randomUUID` is missing on plain HTTP.
  const key = keysOfUnanswered.get(change) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  keysOfUnanswered.set(change, key);
  const result = await send({ 'Idempotency-Key': key });
  if (Number(result.error?.status ?? 200) < 500) keysOfUnanswered.delete(change);
  return result;
}

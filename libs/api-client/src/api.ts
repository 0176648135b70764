import { createApi, fetchBaseQuery, type BaseQueryFn, type FetchArgs } from '@reduxjs/toolkit/query/react';
import { withKey } from './idempotency';
import { outwaitOverload } from './overload';
import type { RequestFailure } from './request-failure';

export const DATA_TAG = 'data';

const TIMEOUT_MS = 60_000;
const UPLOAD_TIMEOUT_MS = 3_600_000;

const fetchJson = fetchBaseQuery({
  baseUrl: window.location.origin,
  credentials: 'same-origin',
});

/** A body that holds a file goes as a multipart form. */
function encodeBody(body: unknown): unknown {
  const entries = Object.entries(body ?? {}) as [string, Blob | string | number | boolean | undefined][];
  if (!entries.some(([, value]) => value instanceof Blob)) return body;
  const form = new FormData();
  for (const [name, value] of entries) {
    if (value !== undefined) form.append(name, value instanceof Blob ? value : String(value));
  }
  return form;
}

const baseQuery: BaseQueryFn<FetchArgs, unknown, RequestFailure> = async (request, context, options) => {
  const body = encodeBody(request.body);
  const timeout = body instanceof FormData ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS;
  const { data, error, meta } = await withKey(request, (headers) =>
    outwaitOverload(() => fetchJson({ ...request, headers, body, timeout }, context, options)),
  );
  if (!error) return { data };
  const response = error.status === 'FETCH_ERROR' || error.status === 'TIMEOUT_ERROR' ? undefined : meta?.response;
  return { error: { status: response?.status ?? null, statusText: response?.statusText ?? '', body: error.data } };
};

/** Each area's generated file injects its own endpoints here, so a page loads only those that it uses. */
export const api = createApi({
  baseQuery,
  tagTypes: [DATA_TAG],
  refetchOnMountOrArgChange: true,
  endpoints: () => ({}),
});

import { createApi, fetchBaseQuery } from '@reduxjs/toolkit/query/react';

export const DATA_TAG = 'data';

/** Each area's generated file injects its own endpoints here, so a page loads only those that it uses. */
export const api = createApi({
  baseQuery: fetchBaseQuery({ baseUrl: window.location.origin, credentials: 'same-origin' }),
  tagTypes: [DATA_TAG],
  endpoints: () => ({}),
});

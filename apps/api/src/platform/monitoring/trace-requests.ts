import type { Request, RequestHandler } from 'express';
import { randomUUID } from 'node:crypto';
import { causedBy, REQUEST_ID_HEADER, type Cause } from '../logging/request-id';
import type { Metrics } from './metrics';

const SANE_ID = /^[\w.:=-]{8,128}$/;

/** The route's pattern, never the address: paths and queries carry codes and people's names. */
export const routeOf = (request: Request) => (request.route as { path?: string } | undefined)?.path;

/** Gives every request, on either host name, an id and a place in the metrics. */
export const traceRequests =
  (metrics: Metrics, isBehindProxy: boolean): RequestHandler =>
  (request, response, next) => {
    const started = performance.now();
    const given = isBehindProxy ? request.get(REQUEST_ID_HEADER) : undefined;
    const request_id = given && SANE_ID.test(given) ? given : randomUUID();
    const cause: Cause = { request_id };
    response.setHeader(REQUEST_ID_HEADER, request_id).on('finish', () => {
      cause.request_id = null;
      metrics.countRequest(request.method, routeOf(request) ?? 'other', response.statusCode, started);
    });
    causedBy(cause, next);
  };

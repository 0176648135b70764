import { pathTo } from '@dopusk/roles';
import type { Request, RequestHandler } from 'express';
import { API_PREFIX } from '../http/openapi';

const PAGE = `${pathTo('unsubscribeByLink')}?`;

/** RFC 8058: a mail service posts a form to a letter's link. The link's token, not a cookie, is its authority. */
export const isOneClick = (request: Request) => request.method === 'POST' && request.originalUrl.startsWith(PAGE);

/** So one address serves both: opened, it is a page that asks first; posted to, it unsubscribes. */
export const routeOneClick: RequestHandler = (request, _response, next) => {
  if (isOneClick(request)) request.url = `${API_PREFIX}/unsubscribe?${request.originalUrl.slice(PAGE.length)}`;
  next();
};

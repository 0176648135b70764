import {
  ADMIN,
  appOf,
  FAILED_EMAIL_LOGIN,
  hasRole,
  matchRoute,
  pathPastSignIn,
  signInPath,
  WEB_APPS,
} from '@dopusk/roles';
import { Router, type Request, type RequestHandler } from 'express';
import serveCompressed from 'express-static-gzip';
import { join } from 'node:path';
import { actorOf, mustEnrol } from '../access/actor';
import type { Config } from '../config/config';
import { forbidden, notFound, notSignedIn } from '../errors/app-error';
import type { PagePolicy } from './page-policy';

export const asksForPage = (request: Request) => request.get('Accept')?.includes('text/html') ?? false;

export function serveApp(config: Config, app: string): Router {
  const options = {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: '1y' },
  };
  return Router().use(`/assets/${app}`, serveCompressed(join(config.build.dir, 'web', app), options));
}

export function serveAssets(config: Config): Router {
  const router = Router().use(WEB_APPS.map((app) => serveApp(config, app)));
  return router.use('/assets', (_request, _response, next) => next(notFound('Такого файла нет.')));
}

export const adminOnly: RequestHandler = (request, response, next) => {
  const actor = actorOf(request);
  if (actor && !actor.must_enrol) next(hasRole(actor, ADMIN) ? undefined : forbidden());
  // From there, whoever must enrol goes on to their start page, which asks them to.
  else if (asksForPage(request)) response.redirect(signInPath(actor ? undefined : request.originalUrl));
  else next(actor ? mustEnrol() : notSignedIn());
};

/** Answers a page's path with the app that shows it to this user. */
export const servePages =
  (config: Config, policy: PagePolicy): RequestHandler =>
  async (request, response, next) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/api(\/|$)/.test(request.path)) return next();
    const route = matchRoute(request.path);
    const actor = actorOf(request);
    // The sign-in page then ends the session: a GET must change nothing.
    const linkFailed = FAILED_EMAIL_LOGIN in request.query;
    if (linkFailed && route?.name !== 'auth') return response.redirect(`${signInPath()}?${FAILED_EMAIL_LOGIN}`);
    if (route?.name === 'auth' && actor && !linkFailed) {
      const returnTo = typeof request.query.next === 'string' ? request.query.next : null;
      return response.redirect(pathPastSignIn(actor, returnTo));
    }
    const isPrivate = route !== undefined && route.roles !== 'public';
    if (isPrivate && !actor) return response.redirect(signInPath(request.originalUrl));
    const app = isPrivate && actor ? appOf(actor) : 'public-site';
    const options = { root: join(config.build.dir, 'web', app), cacheControl: false, etag: false, lastModified: false };
    await policy.widen(request, response);
    response
      .status(route ? 200 : 404)
      .set('X-Dopusk-App', app)
      .sendFile('index.html', options);
  };

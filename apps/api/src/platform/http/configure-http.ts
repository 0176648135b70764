import type { NestExpressApplication } from '@nestjs/platform-express';
import { Router, type RequestHandler } from 'express';
import { actorOf } from '../access/actor';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { AppError, notFound } from '../errors/app-error';
import { Overloaded } from '../errors/retry-later';
import { NOT_JSON } from '../errors/unreadable-request';
import { JobQueue } from '../jobs/job-queue';
import { jobsBoard, JOBS_BOARD_PATH } from '../jobs/jobs-board';
import { Log } from '../logging/log';
import { REQUEST_ID_HEADER } from '../logging/request-id';
import { isOneClick, routeOneClick } from '../mail/one-click';
import { Metrics } from '../monitoring/metrics';
import { routeOf, traceRequests } from '../monitoring/trace-requests';
import { sessionMiddleware } from '../sessions/session-middleware';
import { SessionStore } from '../sessions/session-store';
import { SettingsService } from '../settings/settings.service';
import { LIVENESS_PATH } from './health.controller';
import { serveInstallableApp } from './installable-app';
import { ContentHost } from './content-host';
import { API_PREFIX, serveOpenApi } from './openapi';
import { PagePolicy } from './page-policy';
import { allowOwnBase, keepToHttps, securityHeaders } from './security-headers';
import { explainUnparsedRequests } from './unparsed-requests';
import { adminOnly, serveAssets, servePages } from './web-apps';

export { API_PREFIX, buildOpenApi } from './openapi';
export { validate } from './validation.pipe';

const MAX_JSON_SIZE = '5mb';

const logRequests =
  (log: Log): RequestHandler =>
  (request, response, next) => {
    const started = performance.now();
    response.on('finish', () => {
      const ms = Math.round(performance.now() - started);
      log.info('request', {
        request_id: response.get(REQUEST_ID_HEADER),
        method: request.method,
        route: routeOf(request),
        status: response.statusCode,
        ms,
        user_id: actorOf(request)?.user_id,
        ip: request.ip,
        refusal: response.locals.refusal as string | undefined,
      });
    });
    next();
  };

/** About a second of work. Every request needs the database, so its queue shows overload of any kind. */
export const MAX_BACKLOG = 500;

const refuseOverload =
  (db: Database): RequestHandler =>
  (request, _response, next) =>
    next(db.backlog >= MAX_BACKLOG && request.path !== `${API_PREFIX}/${LIVENESS_PATH}` ? new Overloaded() : undefined);

/** Browsers name the origin of every write; programs send none and carry no ambient cookie. */
const refuseForeignWrites =
  (publicUrl: string): RequestHandler =>
  (request, _response, next) => {
    const origin = request.get('Origin');
    const isRead = ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
    const isOurs = !origin || origin === publicUrl || origin === `${request.protocol}://${request.host}`;
    next(
      isRead || isOurs || isOneClick(request)
        ? undefined
        : new AppError(403, 'foreign_origin', 'Запрос пришёл с чужого сайта.'),
    );
  };

/** Such a body would go unread, and a call whose fields are all optional would then succeed without them. */
const refuseUnreadBodies: RequestHandler = (request, _response, next) => {
  const isUnread = request.get('Content-Length') !== '0' && request.is(['json', 'multipart']) === false;
  next(isUnread && !isOneClick(request) ? NOT_JSON : undefined);
};

/** Nest answers only under its prefix; elsewhere Express would, in English HTML. */
const refuseUnknownPaths: RequestHandler = (request, _response, next) =>
  next(request.path.startsWith(`${API_PREFIX}/`) ? undefined : notFound('Такого адреса нет.'));

/** Some callers create surveys at a path that lacks the version's digit. */
const supplySurveyVersion: RequestHandler = (request, _response, next) => {
  request.url = request.url.replace(/^\/api\/v(?=\/survey(\/|\?|$))/, API_PREFIX);
  next();
};

/** A router that has no route for a request hands it on only in the event loop's next turn. */
function outsideApi(...handlers: RequestHandler[]): RequestHandler {
  const router = Router().use(handlers);
  return (request, response, next) =>
    request.url.startsWith(`${API_PREFIX}/`) ? next() : router(request, response, next);
}

const neverCache: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

export function configureHttp(app: NestExpressApplication): void {
  const config = app.get(Config);
  app.set('trust proxy', config.env.TRUSTED_PROXIES).set('etag', false).disable('x-powered-by');
  app.setGlobalPrefix(API_PREFIX);
  app.use(traceRequests(app.get(Metrics), config.env.TRUSTED_PROXIES > 0));
  app.use(keepToHttps(config), app.get(ContentHost).middleware());
  app.use(supplySurveyVersion, routeOneClick, securityHeaders(config), outsideApi(serveAssets(config)));
  app.use(logRequests(app.get(Log)), neverCache, refuseForeignWrites(config.publicUrl), refuseUnreadBodies);
  app.use(refuseOverload(app.get(Database)));
  app.useBodyParser('json', { limit: MAX_JSON_SIZE });
  app.use(sessionMiddleware(config, app.get(SessionStore)));
  app.use('/ops', adminOnly);
  app.use(JOBS_BOARD_PATH, allowOwnBase(config), jobsBoard(app.get(JobQueue)));
  app.use(outsideApi(serveInstallableApp(config, app.get(SettingsService)), servePages(config, app.get(PagePolicy))));
  serveOpenApi(app);
  app.use(refuseUnknownPaths);
  explainUnparsedRequests(app.getHttpServer());
}

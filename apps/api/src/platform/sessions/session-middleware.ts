import type { RequestHandler } from 'express';
import session from 'express-session';
import passport from 'passport';
import type { Config } from '../config/config';
import { SESSION_LIFETIME_MS, type SessionStore } from './session-store';

export function sessionMiddleware(config: Config, store: SessionStore): RequestHandler[] {
  const { port, protocol } = new URL(config.publicUrl);
  const cookies = session({
    // Cookies ignore ports, so copies that run side by side on one host need different names.
    // The prefix stops a SCORM package on a sister host name from planting a cookie of its own.
    name: `${protocol === 'https:' ? '__Host-' : ''}dopusk.sid${port && `.${port}`}`,
    secret: config.env.SESSION_SECRET,
    store,
    resave: false,
    saveUninitialized: false,
    cookie: { httpOnly: true, sameSite: 'lax', secure: protocol === 'https:', maxAge: SESSION_LIFETIME_MS },
  });
  const noteUse: RequestHandler = (request, _response, next) => store.noteUse(request, next);
  return [cookies, passport.session() as RequestHandler, noteUse];
}

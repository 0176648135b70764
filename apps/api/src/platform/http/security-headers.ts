import type { RequestHandler } from 'express';
import { strictTransportSecurity } from 'helmet';
import type { Config } from '../config/config';
import { API_PREFIX } from './openapi';

type Directives = Record<string, string>;

const SELF = "'self'";
const NONE = "'none'";
const INLINE = "'unsafe-inline'";

const CLOSED = { 'base-uri': NONE, 'form-action': NONE, 'frame-ancestors': NONE };

/** The older header says the same, for browsers that know no `frame-ancestors`. */
const headersOf = (directives: Directives) => ({
  'Content-Security-Policy': Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources}`.trim())
    .join(';'),
  'X-Frame-Options': directives['frame-ancestors'] === NONE ? 'DENY' : 'SAMEORIGIN',
});

/** Opened as a page, an answer or a download can load nothing, run nothing, and has no origin. */
const DATA_HEADERS = headersOf({ 'default-src': NONE, ...CLOSED, sandbox: 'allow-downloads' });

/** For a PDF, a picture or a video. A sandbox would stop the browser's own viewers. */
export const VIEWER_HEADERS = headersOf({
  'default-src': SELF,
  'script-src': NONE,
  'style-src': INLINE,
  ...CLOSED,
  'frame-ancestors': SELF,
});

const COMMON_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Origin-Agent-Cluster': '?1',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export const API_HEADERS = { ...COMMON_HEADERS, ...DATA_HEADERS };

const isHttps = ({ publicUrl }: Config) => publicUrl.startsWith('https:');

const pageDirectives = (config: Config): Directives => ({
  'default-src': SELF,
  'script-src': SELF,
  'object-src': NONE,
  // Mantine writes its theme and responsive rules into <style> elements.
  'style-src': `${SELF} ${INLINE}`,
  'img-src': `${SELF} data:`,
  'font-src': `${SELF} data:`,
  'frame-src': `${SELF} ${config.scormUrl ?? ''}`,
  ...CLOSED,
  'form-action': SELF,
  ...(isHttps(config) && { 'upgrade-insecure-requests': '' }),
});

const sending =
  (headers: Record<string, string>): RequestHandler =>
  (_request, response, next) => {
    response.set(headers);
    next();
  };

/** For both host names: a year, with subdomains. */
export const keepToHttps = (config: Config): RequestHandler =>
  isHttps(config) ? strictTransportSecurity() : sending({});

/** For a page that finds its own files through a `<base>`. */
export const allowOwnBase = (config: Config) => sending(headersOf({ ...pageDirectives(config), 'base-uri': SELF }));

export function securityHeaders(config: Config): RequestHandler {
  const page = { ...COMMON_HEADERS, ...headersOf(pageDirectives(config)) };
  return (request, response, next) => {
    // Routes ignore case.
    response.set(request.path.toLowerCase().startsWith(`${API_PREFIX}/`) ? API_HEADERS : page);
    next();
  };
}

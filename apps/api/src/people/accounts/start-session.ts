import type { Actor } from '#platform';
import type { Request } from 'express';

/** Replaces the browser's session, if any, with a fresh one. */
export const startSession = (request: Request, actor: Actor) =>
  new Promise<void>((resolve, reject) => request.logIn(actor, (error?: Error) => (error ? reject(error) : resolve())));

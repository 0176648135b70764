import { visitorOf, type Actor } from '#platform';
import type { Request } from 'express';

/** Replaces the browser's session, if any, with a fresh one. A way in calls `SecondStep.demand` first. */
export const startSession = (request: Request, actor: Actor) =>
  new Promise<void>((resolve, reject) =>
    request.logIn({ ...actor, ...visitorOf(request) }, (error?: Error) => (error ? reject(error) : resolve())),
  );

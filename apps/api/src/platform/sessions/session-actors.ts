import type { Actor } from '../access/actor';

export interface OpenSession {
  actor: Actor;
  last_seen_at: Date;
}

/** Accounts belong to the area on the right, which serves this port. */
export abstract class SessionActors {
  /** Null if the session has ended or its account is closed. Every request pays for it, so it is one statement. */
  abstract open(sessionId: string, now: Date): Promise<OpenSession | null>;
}

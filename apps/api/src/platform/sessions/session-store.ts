import { createParamDecorator, Injectable, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { Request } from 'express';
import { Store, type SessionData } from 'express-session';
import { createHash } from 'node:crypto';
import { Any, LessThan } from 'typeorm';
import type { Actor } from '../access/actor';
import { Clock, DAY, HOUR, later } from '../clock/clock';
import { Database } from '../database/database';
import { Every } from '../jobs/job-kinds';
import { SessionActors } from './session-actors';
import { Session } from './session.entity';

export const SESSION_LIFETIME_MS = 30 * DAY;

const CLASS_SESSION_LIFETIME_MS = 8 * HOUR;

type PassportSession = SessionData & { passport?: { user?: Actor } };
type Done = (error?: unknown) => void;

const hashOf = (sid: string) => createHash('sha256').update(sid).digest('base64url');

/** The id of the request's row in `sessions`. */
export const CurrentSession = createParamDecorator((_: unknown, context) =>
  hashOf(context.switchToHttp().getRequest<Request>().sessionID),
);

/** Holds only whose session it is. A visitor has no row, and reading a session writes nothing. */
@Injectable()
export class SessionStore extends Store implements OnModuleInit {
  private actors!: SessionActors;

  constructor(
    private readonly modules: ModuleRef,
    private readonly db: Database,
    private readonly clock: Clock,
  ) {
    super();
  }

  onModuleInit(): void {
    this.actors = this.modules.get(SessionActors, { strict: false });
  }

  get(sid: string, done: (error: unknown, session?: PassportSession | null) => void): void {
    this.actors
      .actorOf(hashOf(sid), this.clock.now())
      .then((user) => done(null, user && { cookie: { originalMaxAge: null }, passport: { user } }), done);
  }

  set(sid: string, data: PassportSession, done: Done = () => undefined): void {
    const owner = data.passport?.user;
    if (!owner) return this.destroy(sid, done);
    const lifetime = owner.class_enrollment_id ? CLASS_SESSION_LIFETIME_MS : SESSION_LIFETIME_MS;
    this.db
      .prepared(
        'INSERT INTO sessions (id, user_id, class_enrollment_id, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
        [hashOf(sid), owner.user_id, owner.class_enrollment_id, later(this.clock.now(), lifetime)],
      )
      .then(() => done(), done);
  }

  destroy(sid: string, done: Done = () => undefined): void {
    this.db.prepared('DELETE FROM sessions WHERE id = $1', [hashOf(sid)]).then(() => done(), done);
  }

  async endAllOf(userIds: number[]): Promise<void> {
    await this.db.repo(Session).delete({ user_id: Any(userIds) });
  }

  /** Moves the end of the enrollment's live class sessions, either way. */
  async endClassSessionsAt(class_enrollment_id: number, expires_at: Date): Promise<void> {
    await this.db.prepared('UPDATE sessions SET expires_at = $3 WHERE class_enrollment_id = $1 AND expires_at > $2', [
      class_enrollment_id,
      this.clock.now(),
      expires_at,
    ]);
  }

  @Every(HOUR, 'purge-sessions')
  async purgeExpired(): Promise<void> {
    await this.db.repo(Session).delete({ expires_at: LessThan(this.clock.now()) });
  }
}

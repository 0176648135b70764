import { hasRole, STAFF } from '@dopusk/roles';
import { createParamDecorator, Injectable, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { Request } from 'express';
import { Store, type SessionData } from 'express-session';
import { Any, LessThan, Not } from 'typeorm';
import type { Actor } from '../access/actor';
import { Clock, DAY, HOUR, later, MINUTE } from '../clock/clock';
import { Database } from '../database/database';
import { Every } from '../jobs/job-kinds';
import { hashOf } from '../secrets/hash-of';
import { SessionActors } from './session-actors';
import { Session } from './session.entity';

export const SESSION_LIFETIME_MS = 30 * DAY;

const CLASS_SESSION_LIFETIME_MS = 8 * HOUR;

/** A session's use is written down no more often than this. */
const NOTE_USE_MS = 5 * MINUTE;

const idleLimitOf = (actor: Actor) => (hasRole(actor, STAFF) ? 12 * HOUR : 14 * DAY);

type PassportSession = SessionData & { passport?: { user?: Actor }; isUseUnnoted?: boolean };
type Done = (error?: unknown) => void;

/** The id of the request's row in `sessions`. */
export const CurrentSession = createParamDecorator((_: unknown, context) =>
  hashOf(context.switchToHttp().getRequest<Request>().sessionID),
);

/** Holds only whose session it is, and where and when it is used. A visitor has no row. */
@Injectable()
export class SessionStore extends Store implements OnModuleInit {
  private actors!: SessionActors;
  /** Passport saves a new session, and express-session saves it again when the answer ends. */
  private readonly saved = new WeakSet<PassportSession>();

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
    const now = this.clock.now();
    this.actors.open(hashOf(sid), now).then((open) => {
      if (!open) return done(null, null);
      const isUseUnnoted = later(open.last_seen_at, NOTE_USE_MS) <= now;
      done(null, { cookie: { originalMaxAge: null }, passport: { user: open.actor }, isUseUnnoted });
    }, done);
  }

  set(sid: string, data: PassportSession, done: Done = () => undefined): void {
    const owner = data.passport?.user;
    if (!owner) return this.destroy(sid, done);
    if (this.saved.has(data)) return done();
    this.saved.add(data);
    const now = this.clock.now();
    const expires_at = later(now, owner.class_enrollment_id ? CLASS_SESSION_LIFETIME_MS : idleLimitOf(owner));
    this.db
      .prepared(
        `INSERT INTO sessions (id, user_id, class_enrollment_id, ip, user_agent, created_at, last_seen_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $6, $7) ON CONFLICT DO NOTHING`,
        [hashOf(sid), owner.user_id, owner.class_enrollment_id, owner.ip, owner.user_agent, now, expires_at],
      )
      .then(() => done(), done);
  }

  /** Starts the idle limit anew, within the whole lifetime. A class session ends by its own rules. */
  noteUse({ session, sessionID, user, ip }: Request, done: Done): void {
    if (!(session as PassportSession | undefined)?.isUseUnnoted) return done();
    const now = this.clock.now();
    this.db
      .prepared(
        `UPDATE sessions SET last_seen_at = $2, ip = $3, expires_at = CASE WHEN class_enrollment_id IS NULL
           THEN greatest(expires_at, least($4, created_at + interval '${SESSION_LIFETIME_MS / HOUR} hours'))
           ELSE expires_at END
         WHERE id = $1`,
        [hashOf(sessionID), now, ip, later(now, idleLimitOf(user as Actor))],
      )
      .then(() => done(), done);
  }

  destroy(sid: string, done: Done = () => undefined): void {
    this.db.prepared('DELETE FROM sessions WHERE id = $1', [hashOf(sid)]).then(() => done(), done);
  }

  async endAllOf(userIds: number[]): Promise<void> {
    await this.db.repo(Session).delete({ user_id: Any(userIds) });
  }

  async endOthers(user_id: number, keptId: string): Promise<void> {
    await this.db.repo(Session).delete({ user_id, id: Not(keptId) });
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

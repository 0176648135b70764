import { Database, SessionActors, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { asClassActor } from './class-actor';

const ACTOR = 'users.id AS user_id, roles, company_id, holding_id, company_ids, departments, managers.id AS manager_id';
const ACCOUNTS = 'users LEFT JOIN managers ON managers.user_id = users.id';

/** Reads what an open account may do now. */
@Injectable()
export class Actors extends SessionActors {
  constructor(private readonly db: Database) {
    super();
  }

  async ofUser(userId: number): Promise<Actor | null> {
    const [actor] = await this.db.prepared<Actor>(`SELECT ${ACTOR} FROM ${ACCOUNTS} WHERE users.id = $1 AND active`, [
      userId,
    ]);
    return actor ?? null;
  }

  async actorOf(sessionId: string, now: Date): Promise<Actor | null> {
    const [row] = await this.db.prepared<Actor & { in_class_of: number | null }>(
      `SELECT ${ACTOR}, class_enrollment_id AS in_class_of FROM ${ACCOUNTS} JOIN sessions ON sessions.user_id = users.id
       WHERE sessions.id = $1 AND expires_at > $2 AND active`,
      [sessionId, now],
    );
    if (!row) return null;
    const { in_class_of, ...actor } = row;
    return in_class_of ? asClassActor(actor.user_id, in_class_of) : actor;
  }
}

import { Database, SessionActors, type Actor, type OpenSession } from '#platform';
import { STAFF } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { asClassActor } from './class-actor';

/** Only staff have a row in `managers`, so nobody else's request runs the subqueries. */
const MUST_ENROL = `(managers.id IS NOT NULL AND roles && '{${STAFF.join()}}'
  AND (SELECT staff_need_second_factor FROM centre)
  AND NOT EXISTS (SELECT FROM second_factors WHERE user_id = users.id AND enabled_at IS NOT NULL))`;
const ACTOR = `users.id AS user_id, roles, company_id, holding_id, company_ids, departments, managers.id AS manager_id,
  ${MUST_ENROL} AS must_enrol`;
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

  async open(sessionId: string, now: Date): Promise<OpenSession | null> {
    const [row] = await this.db.prepared<Actor & { in_class_of: number | null; last_seen_at: Date }>(
      `SELECT ${ACTOR}, class_enrollment_id AS in_class_of, sessions.last_seen_at
       FROM ${ACCOUNTS} JOIN sessions ON sessions.user_id = users.id
       WHERE sessions.id = $1 AND expires_at > $2 AND active`,
      [sessionId, now],
    );
    if (!row) return null;
    const { in_class_of, last_seen_at, ...actor } = row;
    return { actor: in_class_of ? asClassActor(actor.user_id, in_class_of) : actor, last_seen_at };
  }
}

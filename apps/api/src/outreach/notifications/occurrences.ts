import { Clock, Database } from '#platform';
import { Injectable } from '@nestjs/common';
import type { NotificationKind } from './notification-kinds';

/** SQL for each column of an occurrence, and the rows to make them from. */
export interface Source {
  /** What makes it one of a kind. An occurrence with a key that is known already is dropped. */
  key: string[];
  subject: string;
  company: string;
  learner?: string;
  details: Record<string, string>;
  actor?: string;
  mailedTo?: string;
  /** All that follows `FROM`, ending in a `WHERE` clause. */
  from: string;
  /** For a lookup by key that every learner causes, which is worth planning once. */
  isPrepared?: true;
}

export const keyOf = (kind: NotificationKind, parts: string[]) => `concat_ws(':', '${kind}', ${parts.join(', ')})`;

@Injectable()
export class Occurrences {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** One statement in the caller's transaction, however many rows the source has. */
  async record(kind: NotificationKind, source: Source, parameters: unknown[]): Promise<void> {
    const { subject, company, learner = 'NULL', actor = 'NULL', mailedTo = `'{}'` } = source;
    const key = keyOf(kind, source.key);
    const details = Object.entries(source.details).map(([name, sql]) => `'${name}', ${sql}`);
    // The conflict clause alone would spend an id on each known row at every sweep.
    await this.db[source.isPrepared ? 'prepared' : 'sql'](
      `INSERT INTO occurrences (created_at, key, kind, subject_id, company_id, learner_id, details, actor_id, mailed_to)
       SELECT $${parameters.length + 1}, ${key}, '${kind}', ${subject}, ${company}, ${learner},
         jsonb_build_object(${details.join(', ')}), ${actor}, ${mailedTo}
       FROM ${source.from} AND NOT EXISTS (SELECT FROM occurrences known WHERE known.key = ${key})
       ON CONFLICT (key) DO NOTHING`,
      [...parameters, this.clock.now()],
    );
  }
}

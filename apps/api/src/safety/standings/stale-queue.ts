import { Database } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { ChangeSource, Employee } from './standing.entity';

const changed = (source: ChangeSource) => `ARRAY(SELECT DISTINCT unnest(ids) FROM taken WHERE source = '${source}')`;

const CHANGED_COURSE_KEYS = `ARRAY(
  SELECT 'course:' || unnest(${changed('course')})
  UNION SELECT 'program:' || unnest(mintrud_program_ids) FROM courses WHERE id = ANY(${changed('course')}))`;

const hasChanged = (source: ChangeSource) => `EXISTS (SELECT FROM taken WHERE source = '${source}')`;

/**
 * Whom a change concerns is worked out here, after its commit. A trigger could not see a person whom another
 * transaction is adding to the same bid or company.
 */
const COLLECT_CHANGES = `
  WITH taken AS (DELETE FROM standing_changes RETURNING source, ids),
  people (id) AS (
    SELECT unnest(${changed('learner')})
    UNION SELECT id FROM learners WHERE ${hasChanged('everyone')}
    UNION SELECT id FROM learners
      WHERE company_id = ANY(${changed('company')} || ARRAY(SELECT company_id FROM edu_sets WHERE id = ANY(${changed('set')})))
    UNION SELECT learner_id FROM basket_places
      WHERE line_id = ANY(ARRAY(SELECT id FROM basket_lines WHERE bid_id = ANY(${changed('bid')})))
    UNION SELECT learner_id FROM enrollments
      WHERE edu_group_id = ANY(ARRAY(SELECT id FROM edu_groups WHERE bid_id = ANY(${changed('bid')})))
    UNION SELECT learner_id FROM briefing_participants WHERE session_id = ANY(
      ${changed('session')} || ARRAY(SELECT id FROM briefing_sessions WHERE briefing_id = ANY(${changed('briefing')})))
    UNION SELECT learner_id FROM standings WHERE ${hasChanged('course')} AND catalogue_keys && ${CHANGED_COURSE_KEYS}
    -- These may be being assessed right now, by the catalogue as it was.
    UNION SELECT learner_id FROM stale_standings WHERE ${hasChanged('course')})
  INSERT INTO stale_standings (company_id, learner_id)
  SELECT company_id, id FROM learners WHERE id = ANY(ARRAY(SELECT id FROM people))
  -- Someone who is deleted or moved has to leave the former company.
  UNION SELECT company_id, learner_id FROM standings WHERE learner_id = ANY(ARRAY(SELECT id FROM people))
  UNION SELECT company_id, learner_id FROM stale_standings WHERE learner_id IN (SELECT id FROM people)`;

// In each of these $1 is the companies, or null for all.
const OF_COMPANIES = '(CAST($1 AS int[]) IS NULL OR company_id = ANY($1))';
const OUTDATED = `standings WHERE (changes_on <= $2 OR assessed_on > $2) AND ${OF_COMPANIES}`;

/** Who has to be assessed again, because their records have changed or their day has come. */
@Injectable()
export class StaleQueue {
  constructor(private readonly db: Database) {}

  /** One statement, so that a change cannot slip between the two tables unseen. */
  async backlog(companyIds: number[] | null, today: IsoDate) {
    const [backlog] = await this.db.sql<{ changed: boolean; outdated: boolean; queued: boolean }>(
      `SELECT EXISTS (SELECT FROM standing_changes) AS changed, (SELECT count(*) > 0 FROM ${OUTDATED}) AS outdated,
         EXISTS (SELECT FROM stale_standings WHERE ${OF_COMPANIES}) AS queued`,
      [companyIds, today],
    );
    return { changed: false, outdated: false, queued: false, ...backlog };
  }

  /** Queues whom the changes so far concern, in any company. */
  collectChanges(): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName('standing-changes');
      await this.db.sql(COLLECT_CHANGES);
    });
  }

  async collectOutdated(companyIds: number[] | null, today: IsoDate): Promise<void> {
    await this.db.sql(
      `INSERT INTO stale_standings (company_id, learner_id)
       SELECT company_id, learner_id FROM ${OUTDATED} EXCEPT SELECT company_id, learner_id FROM stale_standings`,
      [companyIds, today],
    );
  }

  /** The number of the latest entry. */
  async end(): Promise<number> {
    const [last] = await this.db.sql<{ id: number }>('SELECT id FROM stale_standings ORDER BY id DESC LIMIT 1');
    return last?.id ?? 0;
  }

  /**
   * Takes the next people off the queue, and keeps their companies from other takers until the transaction ends.
   * Until then the others still see the entries, and so wait for the result. Null when none is left up to `end`.
   */
  async take(companyIds: number[] | null, end: number, limit: number): Promise<Employee[] | null> {
    const next = await this.db.sql<Employee>(
      `SELECT company_id, learner_id FROM stale_standings WHERE ${OF_COMPANIES} AND id <= $2
       ORDER BY company_id, learner_id LIMIT $3`,
      [companyIds, end, limit],
    );
    if (next.length === 0) return null;
    const companies = [...new Set(next.map(({ company_id }) => company_id))];
    await this.db.lockNames(companies.map((id) => `standings:${id}`));
    return this.db.sql<Employee>(
      `WITH taken AS (DELETE FROM stale_standings WHERE company_id = ANY($1) AND learner_id = ANY($2) RETURNING *)
       SELECT DISTINCT company_id, learner_id FROM taken`,
      [companies, next.map(({ learner_id }) => learner_id)],
    );
  }
}

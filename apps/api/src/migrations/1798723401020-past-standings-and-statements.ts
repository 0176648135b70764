import { SqlMigration } from './sql-migration';

export class PastStandingsAndStatements1798723401020 extends SqlMigration {
  statements = [
    `ALTER TABLE "enrollments" ADD "has_statement" boolean NOT NULL DEFAULT false`,
    `UPDATE enrollments SET has_statement = TRUE WHERE status = 'studying' AND (edu_group_id, learner_id) IN (
       SELECT edu_group_id, learner_id FROM documents WHERE kind = 'statement' AND annulled_at IS NULL)`,
    // Until a person is next assessed, a past day assesses them afresh.
    `ALTER TABLE "standings" ADD "unchanged_since" date`,
  ];
}

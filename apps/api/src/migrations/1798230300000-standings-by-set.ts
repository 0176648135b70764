import { SqlMigration } from './sql-migration';

export class StandingsBySet1798230300000 extends SqlMigration {
  statements = [
    `ALTER TABLE "standings" ADD "by_set" jsonb NOT NULL DEFAULT '{}'`,
    `ALTER TABLE "renewals" ADD "briefing_id" integer`,
    `INSERT INTO standing_changes (source, ids) VALUES ('everyone', '{}')`,
  ];
}

import { SqlMigration } from './sql-migration';

export class SetupChecklist1798671900000 extends SqlMigration {
  statements = [`ALTER TABLE "centre" ADD "setup_dismissed" boolean NOT NULL DEFAULT false`];
}

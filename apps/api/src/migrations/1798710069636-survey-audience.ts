import { SqlMigration } from './sql-migration';

export class SurveyAudience1798710069636 extends SqlMigration {
  statements = [
    `ALTER TABLE "surveys" ADD "audience" text NOT NULL DEFAULT 'everyone'`,
    `ALTER TABLE "surveys" ADD CONSTRAINT "surveys_audience_0aa876" CHECK (audience IN ('everyone', 'clients', 'learners'))`,
  ];
}

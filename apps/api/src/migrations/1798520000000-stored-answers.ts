import { SqlMigration } from './sql-migration';

export class StoredAnswers1798520000000 extends SqlMigration {
  statements = [
    `CREATE TABLE "stored_answers" (
    "id" text NOT NULL,
    "sealed" text NOT NULL,
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "stored_answers_pk" PRIMARY KEY ("id")
  )`,
    `CREATE INDEX "stored_answers_created_at_idx" ON "stored_answers" ("created_at")`,
  ];
}

import { SqlMigration } from './sql-migration';

export class Monitoring1798520400001 extends SqlMigration {
  statements = [
    `CREATE TABLE "worker_beats" (
    "id" uuid NOT NULL,
    "version" text NOT NULL,
    "seen_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "worker_beats_pk" PRIMARY KEY ("id")
  )`,
    `ALTER TABLE "jobs" ADD "request_id" text`,
  ];
}

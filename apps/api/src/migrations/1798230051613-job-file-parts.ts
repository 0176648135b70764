import { SqlMigration } from './sql-migration';

export class JobFileParts1798230051613 extends SqlMigration {
  statements = [
    // They last an hour, and their owners are asked to upload or export again.
    `DELETE FROM "job_files"`,
    `CREATE TABLE "job_file_parts" (
    "job_file_id" integer NOT NULL,
    "position" integer NOT NULL,
    "sealed_bytes" bytea NOT NULL,
    CONSTRAINT "job_file_parts_pk" PRIMARY KEY ("job_file_id", "position")
  )`,
    `ALTER TABLE "job_files" DROP COLUMN "sealed_body"`,
    `ALTER TABLE "job_files" ADD "size" integer`,
    `ALTER TABLE "job_file_parts" ADD CONSTRAINT "job_file_parts_job_file_id_fk" FOREIGN KEY ("job_file_id") REFERENCES "job_files"("id") ON DELETE CASCADE`,
  ];
}

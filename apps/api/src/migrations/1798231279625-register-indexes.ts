import { SqlMigration } from './sql-migration';

export class RegisterIndexes1798231279625 extends SqlMigration {
  statements = [
    `CREATE INDEX "documents_kind_idx" ON "documents" ("kind")`,
    `DROP INDEX "mintrud_records_protocol_id_company_id_status_idx"`,
    `CREATE INDEX "mintrud_records_counted" ON "mintrud_records" ("protocol_id", "company_id", "status", "result_id", "learner_id")`,
  ];
}

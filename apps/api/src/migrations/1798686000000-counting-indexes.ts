import { SqlMigration } from './sql-migration';

export class CountingIndexes1798686000000 extends SqlMigration {
  statements = [
    `CREATE INDEX "documents_counted" ON "documents" ("company_id", "kind", "course_id", "issued_on", "expires_on", "annulled_at")`,
    `CREATE INDEX "mintrud_records_protocol_id_company_id_status_idx" ON "mintrud_records" ("protocol_id", "company_id", "status")`,
    `CREATE INDEX "mintrud_records_company_id_protocol_id_status_idx" ON "mintrud_records" ("company_id", "protocol_id", "status")`,
    `CREATE INDEX "users_roles_idx" ON "users" USING gin ("roles")`,
    `DROP INDEX "documents_company_id_idx", "mintrud_records_counted", "mintrud_records_company_id_idx"`,
  ];
}

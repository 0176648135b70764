import { computedColumns, SqlMigration } from './sql-migration';

export class ListIndexes1798229133976 extends SqlMigration {
  statements = [
    `DROP INDEX "learners_name_search", "documents_number_search"`,
    // A cast would not do in a generated column, since it depends on the session's DateStyle.
    `CREATE FUNCTION iso_date(text) RETURNS date IMMUTABLE PARALLEL SAFE RETURN to_date($1, 'YYYY-MM-DD')`,
    // Only an AFTER trigger sees generated columns.
    `DROP TRIGGER documents_never_change ON documents`,
    `CREATE TRIGGER documents_never_change AFTER UPDATE OR DELETE ON documents FOR EACH ROW
    EXECUTE FUNCTION refuse_document_change('file_id', 'annulled_at', 'annul_reason', 'blank_series', 'blank_number', 'search_text')`,
    // This moves the snapshot out of the row, so that lists read a fifth of the pages.
    `ALTER TABLE "documents" SET (toast_tuple_target = 1024)`,
    `ALTER TABLE "mintrud_records" ADD "protocol_id" integer, ADD "protocol_number" text, ADD "learner_name" text`,
    `UPDATE mintrud_records SET protocol_id = protocol.id, protocol_number = protocol.protocol_number,
      learner_name = concat_ws(' ', person ->> 'last_name', person ->> 'first_name', person ->> 'middle_name')
    FROM protocol_results result JOIN protocols protocol ON protocol.id = result.protocol_id WHERE result.id = result_id`,
    `ALTER TABLE "mintrud_records" ALTER "protocol_id" SET NOT NULL, ALTER "learner_name" SET NOT NULL`,
    ...computedColumns('mail_messages', [
      ['search_text', 'text', `replace(lower(coalesce(recipient, '') || ' ' || coalesce(subject, '')), 'ё', 'е')`],
    ]),
    ...computedColumns('users', [
      [
        'search_text',
        'text',
        `replace(lower(coalesce(name, '') || ' ' || coalesce(login, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '')), 'ё', 'е')`,
      ],
    ]),
    ...computedColumns('learners', [
      [
        'search_text',
        'text',
        `replace(lower(coalesce(last_name, '') || ' ' || coalesce(first_name, '') || ' ' || coalesce(middle_name, '') || ' ' || coalesce(position, '') || ' ' || coalesce(department, '') || ' ' || coalesce(snils, '') || ' ' || coalesce(translate(snils, '- ', ''), '') || ' ' || coalesce(personnel_number, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '')), 'ё', 'е')`,
      ],
    ]),
    ...computedColumns('documents', [
      [
        'search_text',
        'text',
        `replace(lower(coalesce(number, '') || ' ' || coalesce(blank_series, '') || ' ' || coalesce(blank_number, '') || ' ' || coalesce(content #>> '{course,name}', '') || ' ' || coalesce(CASE WHEN kind IN ('certificate', 'qualification', 'diploma', 'worker', 'statement') THEN content #>> '{people,0,last_name}' END, '') || ' ' || coalesce(CASE WHEN kind IN ('certificate', 'qualification', 'diploma', 'worker', 'statement') THEN content #>> '{people,0,first_name}' END, '') || ' ' || coalesce(CASE WHEN kind IN ('certificate', 'qualification', 'diploma', 'worker', 'statement') THEN content #>> '{people,0,middle_name}' END, '') || ' ' || coalesce(CASE WHEN kind IN ('certificate', 'qualification', 'diploma', 'worker', 'statement') THEN content #>> '{people,0,employer,name}' END, '')), 'ё', 'е')`,
      ],
      [
        'checked_on',
        'date',
        `iso_date(CASE WHEN kind IN ('certificate', 'qualification', 'diploma', 'worker', 'statement') THEN content #>> '{people,0,checked_on}' END)`,
      ],
      ['program_ids', 'jsonb', `jsonb_path_query_array(content, '$.course.programs[*].id')`],
    ]),
    ...computedColumns('protocol_results', [['checked_on', 'date', `iso_date(person ->> 'checked_on')`]]),
    ...computedColumns('mintrud_records', [
      [
        'search_text',
        'text',
        `replace(lower(coalesce(learner_name, '') || ' ' || coalesce(protocol_number, '') || ' ' || coalesce(registry_number, '') || ' ' || coalesce(set_id, '')), 'ё', 'е')`,
      ],
    ]),
    `CREATE INDEX "mail_messages_search_text_idx" ON "mail_messages" USING gin ("search_text" gin_trgm_ops)`,
    `CREATE INDEX "companies_deleted" ON "companies" ("id") WHERE deleted_at IS NOT NULL`,
    `CREATE INDEX "users_name_idx" ON "users" ("name")`,
    `CREATE INDEX "users_search_text_idx" ON "users" USING gin ("search_text" gin_trgm_ops)`,
    `CREATE INDEX "users_unlinked" ON "users" ("id") WHERE roles[1] = 'client' AND company_id IS NULL AND holding_id IS NULL`,
    `CREATE INDEX "users_created_at_id_idx" ON "users" ("created_at", "id")`,
    `CREATE INDEX "learners_search_text_idx" ON "learners" USING gin ("search_text" gin_trgm_ops)`,
    `CREATE INDEX "learners_dismissed" ON "learners" ("company_id") WHERE dismissed_on IS NOT NULL`,
    `CREATE INDEX "learners_working" ON "learners" ("company_id") WHERE dismissed_on IS NULL`,
    `CREATE INDEX "learners_last_name_first_name_middle_name_idx" ON "learners" ("last_name", "first_name", "middle_name")`,
    `CREATE INDEX "bids_unpaid" ON "bids" ("payer_id") WHERE payment_status <> 'paid'`,
    `CREATE INDEX "edu_groups_open" ON "edu_groups" ("flow_id") WHERE status <> 'delivered'`,
    `CREATE INDEX "enrollments_studying_by_company" ON "enrollments" ("company_id") WHERE status = 'studying'`,
    `CREATE INDEX "enrollments_failed" ON "enrollments" ("company_id") WHERE status = 'failed'`,
    `CREATE INDEX "protocols_trainer_company_id_idx" ON "protocols" ("trainer_company_id")`,
    `CREATE INDEX "protocols_unreported" ON "protocols" ("id") WHERE NOT to_mintrud`,
    `CREATE INDEX "documents_search_text_idx" ON "documents" USING gin ("search_text" gin_trgm_ops)`,
    `DROP INDEX "documents_edu_group_id_idx"`,
    `CREATE INDEX "documents_edu_group_id_issued_on_idx" ON "documents" ("edu_group_id", "issued_on")`,
    `CREATE INDEX "documents_held" ON "documents" ("kind", "company_id") WHERE annulled_at IS NULL AND duplicate_of_id IS NULL`,
    `CREATE INDEX "documents_register" ON "documents" ("issued_on", "id", "company_id", "kind", "expires_on", "annulled_at")`,
    `CREATE INDEX "protocol_results_checked_on_idx" ON "protocol_results" ("checked_on")`,
    `CREATE INDEX "mintrud_records_protocol_id_company_id_status_idx" ON "mintrud_records" ("protocol_id", "company_id", "status")`,
    `CREATE INDEX "mintrud_records_search_text_idx" ON "mintrud_records" USING gin ("search_text" gin_trgm_ops)`,
    `ALTER TABLE "mintrud_records" ADD CONSTRAINT "mintrud_records_protocol_id_fk" FOREIGN KEY ("protocol_id") REFERENCES "protocols"("id")`,
    `ANALYZE mail_messages, users, learners, protocols, documents, protocol_results, mintrud_records`,
  ];
}

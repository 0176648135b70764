import { SqlMigration } from './sql-migration';

export class Analytics1798228700000 extends SqlMigration {
  statements = [
    `ALTER TABLE "attempts" ADD "asked_bank_ids" integer array NOT NULL DEFAULT '{}'`,
    `ALTER TABLE "attempts" ADD "missed_bank_ids" integer array NOT NULL DEFAULT '{}'`,
    `UPDATE attempts SET (asked_bank_ids, missed_bank_ids) = (
      SELECT coalesce(array_agg(question.bank_question_id), '{}'),
        coalesce(array_agg(question.bank_question_id) FILTER (WHERE EXISTS (
          SELECT FROM jsonb_to_recordset(question.answers) AS answer (id int, is_right_answer boolean)
          WHERE answer.is_right_answer <> coalesce(answer.id = ANY(chosen.answer_ids), FALSE))), '{}')
      FROM jsonb_to_recordset(attempts.questions) AS question (id int, bank_question_id int, answers jsonb)
      LEFT JOIN attempt_answers chosen ON chosen.attempt_id = attempts.id AND chosen.question_id = question.id)
    WHERE finished_at IS NOT NULL`,
    `CREATE INDEX "attempts_finished_at_idx" ON "attempts" ("finished_at")`,
    `CREATE INDEX "enrollments_checked_on_idx" ON "enrollments" ("checked_on")`,
    `CREATE INDEX "bid_events_checkouts" ON "bid_events" ("created_at", "bid_id") WHERE kind = 'registered'`,
    `CREATE INDEX "invoices_number_idx" ON "invoices" ("number")`,
    `CREATE INDEX "documents_in_force" ON "documents" ("expires_on", "learner_id", "course_id", "company_id", "kind", "id")
      WHERE annulled_at IS NULL AND duplicate_of_id IS NULL`,
    `CREATE EXTENSION IF NOT EXISTS pg_trgm`,
    `CREATE INDEX "learners_name_search" ON "learners" USING gin (
      translate(lower(' ' || last_name || ' ' || first_name || ' ' || coalesce(middle_name, '')), 'ё-''’', 'е   ') gin_trgm_ops)`,
    `CREATE INDEX "learners_snils_search" ON "learners" (translate(snils, '- ', '') text_pattern_ops)`,
    `CREATE INDEX "documents_number_whole" ON "documents" (replace(lower(number), 'ё', 'е'))`,
    `CREATE INDEX "documents_number_search" ON "documents" USING gin (replace(lower(number), 'ё', 'е') gin_trgm_ops)`,
  ];
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

export abstract class SqlMigration implements MigrationInterface {
  abstract readonly statements: string[];

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of this.statements) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward; restore a backup to go back'));
  }
}

/** Adds `@ComputedColumn`s in one rewrite of the table. TypeORM compares an entity's SQL with the copy in its own table. */
export const computedColumns = (table: string, columns: [name: string, type: string, sql: string][]) => [
  `ALTER TABLE "${table}" ${columns.map(([name, type, sql]) => `ADD "${name}" ${type} GENERATED ALWAYS AS (${sql}) STORED`).join()}`,
  `CREATE TABLE IF NOT EXISTS typeorm_metadata (type text NOT NULL, database text, schema text, "table" text, name text, value text)`,
  ...columns.map(
    ([name, , sql]) => `INSERT INTO typeorm_metadata (type, database, schema, "table", name, value)
      VALUES ('GENERATED_COLUMN', current_database(), current_schema(), '${table}', '${name}', $sql$${sql}$sql$)`,
  ),
];

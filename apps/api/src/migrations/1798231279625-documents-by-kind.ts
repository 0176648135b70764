import { SqlMigration } from './sql-migration';

export class DocumentsByKind1798231279625 extends SqlMigration {
  statements = [`CREATE INDEX "documents_kind_idx" ON "documents" ("kind")`];
}

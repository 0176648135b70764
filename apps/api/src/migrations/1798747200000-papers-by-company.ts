import { computedColumns, SqlMigration } from './sql-migration';

const IS_PERSONAL = `kind IN ('certificate', 'qualification', 'diploma', 'worker', 'statement')`;
const SEARCHED = [
  'number',
  'blank_series',
  'blank_number',
  `content #>> '{course,name}'`,
  ...['last_name', 'first_name', 'middle_name'].map(
    (name) => `CASE WHEN ${IS_PERSONAL} THEN content #>> '{people,0,${name}}' END`,
  ),
  `CASE WHEN company_id IS NOT NULL OR ${IS_PERSONAL} THEN content #>> '{people,0,employer,name}' END`,
].map((text) => `coalesce(${text}, '')`);

export class PapersByCompany1798747200000 extends SqlMigration {
  statements = [
    `ALTER TABLE "documents" DROP "search_text"`,
    `DELETE FROM typeorm_metadata WHERE "table" = 'documents' AND name = 'search_text'`,
    ...computedColumns('documents', [
      ['search_text', 'text', `replace(lower(${SEARCHED.join(` || ' ' || `)}), 'ё', 'е')`],
    ]),
    `CREATE INDEX "documents_search_text_idx" ON "documents" USING gin ("search_text" gin_trgm_ops)`,
  ];
}

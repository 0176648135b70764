import { SqlMigration } from './sql-migration';

export class TasksWithoutCompany1798226912138 extends SqlMigration {
  statements = [
    `ALTER TABLE "registry_tasks" ALTER COLUMN "company_id" DROP NOT NULL`,
    `ALTER TABLE "registry_tasks" ALTER COLUMN "learner_id" DROP NOT NULL`,
  ];
}

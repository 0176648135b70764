import { SqlMigration } from './sql-migration';

export class ForeseenChanges1798686100000 extends SqlMigration {
  statements = [
    `ALTER TABLE "standings" ADD "foreseen_change_on" date`,
    // That day is never later, and an early one only costs an assessment.
    `UPDATE standings SET foreseen_change_on = changes_on WHERE changes_on IS NOT NULL`,
  ];
}

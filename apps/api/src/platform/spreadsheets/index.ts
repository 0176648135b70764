export * from './accepts-spreadsheet';
export * from './cell-values';
export * from './import.schemas';
export * from './read-sheets';
export * from './read-table';
export * from './spreadsheet-imports';
export type { TableRecord } from './table-body';
export * from './table-description';
export * from './write-spreadsheet';

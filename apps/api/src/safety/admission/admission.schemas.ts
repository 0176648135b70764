import { field, filter, pageOf, PageQuery, view } from '#platform';
import { CELL_STATUSES, REQUIREMENT_KINDS, VERDICTS } from '@dopusk/ru';
import { z } from 'zod';
import { EVIDENCE_SOURCES } from './rules/dossier';

export const TargetFields = {
  company_id: filter.id(),
  holding_id: filter.id().describe('With neither, all the companies that the caller sees'),
};

export const DateQuery = z.object({ date: field.date('Дата').optional().describe('Today by default') });
export type DateQuery = z.output<typeof DateQuery>;

export const MatrixFilters = DateQuery.extend({
  ...TargetFields,
  search: filter.text(),
  position: filter.text(),
  department: filter.text(),
  learner_id: filter.id(),
  set_id: filter.id().describe("Only this set's people and requirements"),
  verdict: field.choice('Допуск', VERDICTS).optional(),
  requirement: filter.text().describe("A column's key"),
  status: field.choice('Состояние', CELL_STATUSES).optional().describe('Of any cell, or of that of `requirement`'),
});
export type MatrixFilters = z.output<typeof MatrixFilters>;

export const MatrixQuery = PageQuery.extend(MatrixFilters.shape);
export type MatrixQuery = z.output<typeof MatrixQuery>;

export const SubjectView = z
  .object({ key: z.string(), kind: z.enum(REQUIREMENT_KINDS), title: z.string(), short_title: z.string() })
  .meta({ id: 'AdmissionColumn' });
export type SubjectView = z.output<typeof SubjectView>;

const Source = z.object({ source: z.enum(EVIDENCE_SOURCES), id: z.int() });
export const OrderView = Source.extend({ is_draft: z.boolean() }).meta({ id: 'OpenOrder' });
export type OrderView = z.output<typeof OrderView>;

export const CellView = SubjectView.extend({
  status: z.enum(CELL_STATUSES),
  bars: z.boolean().describe('It keeps the employee from work'),
  due_on: view.date.nullable().describe("The paper's last day, or the last day to train or to retest"),
  reason: z.string(),
  document: Source.extend({ title: z.string(), file_url: view.maybeText }).nullable(),
  order: OrderView.nullable(),
  personal_requirement_id: view.maybeInt,
  waiver_id: view.maybeInt,
}).meta({ id: 'AdmissionCell' });
export type CellView = z.output<typeof CellView>;

export const PersonFields = {
  name: z.string(),
  position: view.maybeText,
  department: view.maybeText,
  company_id: z.int(),
  company_name: z.string(),
};

export const MatrixRow = z
  .object({
    id: z.int(),
    ...PersonFields,
    personnel_number: view.maybeText,
    verdict: z.enum(VERDICTS),
    cells: z.array(CellView),
  })
  .meta({ id: 'AdmissionRow' });
export type MatrixRow = z.output<typeof MatrixRow>;

export const VerdictCounts = z.object({ barred: z.int(), attention: z.int(), admitted: z.int(), unassessed: z.int() });
export type VerdictCounts = z.output<typeof VerdictCounts>;

export const MatrixPage = pageOf(MatrixRow)
  .extend({
    date: view.date,
    columns: z.array(SubjectView),
    counts: VerdictCounts.describe('Before the filters `verdict`, `requirement` and `status`'),
  })
  .meta({ id: 'AdmissionMatrix' });

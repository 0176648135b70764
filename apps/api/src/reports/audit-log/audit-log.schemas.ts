import { AUDIT_ACTION_TITLES, field, filter, pageOf, PageQuery, view } from '#platform';
import { z } from 'zod';

/** A code, checked here rather than listed in the OpenAPI file, where each new action would change the contract. */
const code = (title: string, isKnown: (value: string) => boolean) =>
  z.string().max(100).refine(isKnown, 'Выберите значение из списка').meta({ title }).optional();

export const AuditFilters = z.object({
  search: filter
    .text()
    .describe('A name or login: what these people did, and what was done to their accounts and cards'),
  user_id: filter.id().describe('Who acted'),
  action: code('Действие', (value) => Object.hasOwn(AUDIT_ACTION_TITLES, value)),
  disclosures: filter.flag().describe('Only downloads, exports and views of passwords'),
  subject: code('Вид записи', (value) => /^[a-z_]+$/.test(value)),
  subject_id: filter.id(),
  from: field.date('Начало периода').optional(),
  to: field.date('Конец периода').optional(),
});
export type AuditFilters = z.output<typeof AuditFilters>;

export const AuditQuery = AuditFilters.extend(PageQuery.shape);
export type AuditQuery = z.output<typeof AuditQuery>;

const AuditEntryView = z
  .object({
    id: z.int(),
    created_at: view.instant,
    user_id: view.maybeInt,
    user_name: z.string().describe('Also says so when the product or a visitor acted'),
    user_login: view.maybeText,
    ip: view.maybeText,
    action: z.string(),
    action_title: z.string(),
    subject: z.string(),
    subject_title: z.string(),
    subject_id: z.int(),
    subject_name: view.maybeText.describe('As the record is named now'),
    note: view.maybeText,
  })
  .meta({ id: 'AuditEntry' });

export const AuditPage = pageOf(AuditEntryView)
  .extend({ has_more: z.boolean().describe('Counting stopped at `total`, and more entries fit the filters') })
  .meta({ id: 'AuditPage' });

const Choices = z.array(z.object({ value: z.string(), label: z.string() }));
export const AuditChoices = z.object({ actions: Choices, subjects: Choices }).meta({ id: 'AuditChoices' });

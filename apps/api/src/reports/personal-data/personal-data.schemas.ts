import { field, filter, PageQuery, view } from '#platform';
import { ROLES } from '@dopusk/roles';
import { z } from 'zod';
import { ASKED_REASONS, ERASURE_REASONS } from './erasure-act.entity';

export const ErasureRequest = z
  .object({
    reason: field.choice('Причина', ASKED_REASONS),
    grounds: field.optional(field.text('Основание', 300)),
    confirmation: field.text('ФИО', 700).describe("The person's name, typed to confirm"),
  })
  .meta({ id: 'ErasureRequest' });
export type ErasureRequest = z.output<typeof ErasureRequest>;

export const ActsQuery = PageQuery.extend({ search: filter.text() });
export type ActsQuery = z.output<typeof ActsQuery>;

export const ErasureActView = z
  .object({
    id: z.int(),
    number: z.string(),
    user_id: z.int(),
    person_name: view.maybeText.describe("Null on the act of a term's end, and once the act's own term has ended"),
    erased_on: view.date,
    erased_by: view.maybeText,
    reason: z.enum(ERASURE_REASONS),
    kept_until: view.date,
    review_on: view.date.nullable().describe('When the next of the kept papers is erased'),
    has_file: z.boolean(),
  })
  .meta({ id: 'ErasureAct' });

const Counted = z.object({ title: z.string(), count: z.int() });
const Findings = z.array(z.object({ code: z.string(), message: z.string() }));

export const PersonalData = z
  .object({
    id: z.int(),
    name: z.string(),
    login: z.string(),
    roles: z.array(z.enum(ROLES)),
    email: view.maybeText,
    phone: view.maybeText,
    companies: z.array(z.string()),
    erased_at: view.instant.nullable(),
    erased: z.array(Counted).describe('What an erasure would take today'),
    kept: z.array(Counted.extend({ until: view.date, basis: z.string() })),
    obstacles: Findings.describe('Erasure is refused while there is any'),
    cautions: Findings,
    other_accounts: z
      .array(z.object({ id: z.int(), name: z.string(), login: z.string() }))
      .describe('With the same СНИЛС, or the same name and contact. Each is exported and erased by itself'),
    acts: z.array(ErasureActView),
  })
  .meta({ id: 'PersonalData' });

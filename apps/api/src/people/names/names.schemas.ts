import { field, view } from '#platform';
import { NAME_CASE_LABELS } from '@dopusk/ru';
import { z } from 'zod';
import { SEXES } from '../learners/learner.entity';
import { OBLIQUE_CASES } from './declension';

const forCases = <Schema>(schemaOf: (title: string) => Schema) =>
  Object.fromEntries(OBLIQUE_CASES.map((name) => [name, schemaOf(NAME_CASE_LABELS[name])])) as Record<
    (typeof OBLIQUE_CASES)[number],
    Schema
  >;

export const NameQuestion = z
  .object({ full_name: field.text('ФИО', 300), sex: field.optional(field.choice('Пол', SEXES)) })
  .meta({ id: 'NameQuestion' });
export type NameQuestion = z.output<typeof NameQuestion>;

export const CaseCorrections = z
  .object(forCases((title) => field.optional(field.text(title, 300))))
  .meta({ id: 'CaseCorrections', description: 'Null gives a form back to the rules' });
export type CaseCorrections = z.output<typeof CaseCorrections>;

export const NameAnalysis = z
  .object({
    last_name: z.string(),
    first_name: z.string(),
    middle_name: view.maybeText,
    sex: z.enum(SEXES).nullable(),
    cases: z.object({ nominative: z.string(), ...forCases(() => z.string()) }),
    corrected: z.array(z.enum(OBLIQUE_CASES)).describe('The forms that were set by hand'),
  })
  .meta({ id: 'NameAnalysis' });

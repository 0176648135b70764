import { field, filter, PageQuery, view } from '#platform';
import { SCORM_VERSIONS } from '@dopusk/scorm';
import { z } from 'zod';

export const ScormQuery = PageQuery.extend({ search: filter.text() });
export type ScormQuery = z.output<typeof ScormQuery>;

export const ScormName = z.object({ name: field.text('Название', 300) }).meta({ id: 'ScormName' });
export type ScormName = z.output<typeof ScormName>;

export const ScormChoice = z
  .object({ id: z.int(), name: z.string(), version: z.enum(SCORM_VERSIONS) })
  .meta({ id: 'ScormChoice' });

const Named = z.object({ id: z.int(), name: z.string() });

export const ScormSummary = ScormChoice.extend({
  file_name: z.string(),
  files_count: z.int(),
  size: z.int().describe('Unpacked, in bytes'),
  created_at: view.instant,
  replaced_at: view.instant.nullable(),
  courses: z.array(Named),
  briefings: z.array(Named),
}).meta({ id: 'ScormSummary' });

export const ScormLine = z.object({
  id: z.string(),
  title: z.string(),
  depth: z.int(),
  kind: z.enum(['sco', 'asset', 'heading']),
  hidden: z.boolean(),
  mastery_score: z.number().nullable(),
});

export const ScormDetails = ScormSummary.extend({
  items: z.array(ScormLine.extend({ href: view.maybeText })),
  has_sequencing: z.boolean().describe('The manifest has sequencing rules, which the player does not follow'),
}).meta({ id: 'ScormDetails' });

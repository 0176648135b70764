import { view } from '#platform';
import { z } from 'zod';

/** From the best to the worst. */
export const LEVELS = ['ok', 'warning', 'failure'] as const;

const Problem = z
  .object({
    code: z.string().describe('For programs, such as `no_worker`'),
    level: z.enum(['warning', 'failure']),
    text: z.string().describe('What is wrong, in Russian'),
    advice: z.string().describe('What to do about it'),
    link: z.object({ label: z.string(), path: z.string() }).optional(),
  })
  .meta({ id: 'SystemProblem' });
export type Problem = z.output<typeof Problem>;

const Part = z
  .object({
    key: z.enum(['jobs', 'mail', 'registries', 'storage', 'backups']),
    title: z.string(),
    level: z.enum(LEVELS),
    facts: z.record(z.string(), z.string()).describe('Figures under their Russian labels, for people to read'),
    problems: z.array(Problem),
  })
  .meta({ id: 'SystemPart' });
export type Part = z.output<typeof Part>;

export const SystemStatusView = z
  .object({ level: z.enum(LEVELS), version: z.string(), checked_at: view.instant, parts: z.array(Part) })
  .meta({ id: 'SystemStatus' });

import { z } from 'zod';

const SetupStep = z
  .object({
    key: z.enum(['details', 'course', 'commission', 'manager', 'worker', 'mail', 'backups']),
    title: z.string(),
    is_done: z.boolean(),
    advice: z.string().describe('What to do and why, in Russian, for a step that is not done'),
    link: z.object({ label: z.string(), path: z.string() }),
  })
  .meta({ id: 'SetupStep' });
export type SetupStep = z.output<typeof SetupStep>;

export const SetupChecklistView = z
  .object({
    is_shown: z.boolean().describe('False once every step is done, or an admin has dismissed the list'),
    steps: z.array(SetupStep),
  })
  .meta({ id: 'SetupChecklist' });

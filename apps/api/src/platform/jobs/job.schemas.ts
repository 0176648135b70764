import { z } from 'zod';
import { view } from '../http/fields';
import { JOB_STATUSES } from './job.entity';

export const JobStarted = z.object({ job_id: z.int() }).meta({ id: 'JobStarted' });

export const JobView = z
  .object({
    id: z.int(),
    status: z.enum(JOB_STATUSES),
    progress: z.int().describe('Percent'),
    message: view.maybeText,
    result: z.record(z.string(), z.unknown()).nullable(),
  })
  .meta({ id: 'Job' });

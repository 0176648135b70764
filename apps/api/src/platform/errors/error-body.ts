import { z } from 'zod';

export const ErrorBody = z
  .object({
    message: z.string().describe('In Russian; ends with a machine code such as `#bid_paid`'),
    messages: z
      .record(z.string(), z.array(z.string()))
      .describe('Keyed by the path of a field, such as `members.0.name`'),
  })
  .meta({ id: 'ErrorBody' });

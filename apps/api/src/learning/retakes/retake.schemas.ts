import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';
import { dateFields } from '../edu-groups/edu-group.schemas';

export const FailedQuery = PageQuery.extend({
  search: filter.text().describe('Learner, company or course'),
  edu_group_id: filter.id(),
  flow_id: filter.id(),
  company_id: filter.id(),
  unscheduled: filter.flag().describe('Only those whose retake nobody has ordered'),
});
export type FailedQuery = z.output<typeof FailedQuery>;

export const FailedLearner = z
  .object({
    id: z.int(),
    name: z.string(),
    position: view.maybeText,
    checked_on: view.date,
    retake_by: view.date.nullable().describe('30 days after the check, for training under Decree 2464'),
    retake_bid_id: view.maybeInt,
  })
  .meta({ id: 'FailedLearner' });
export type FailedLearner = z.output<typeof FailedLearner>;

export const FailedGroup = z
  .object({
    id: z.int(),
    bid_id: z.int(),
    flow_id: z.int(),
    course: z.object({ id: z.int(), name: z.string() }),
    company: z.object({ id: z.int(), name: z.string() }),
    learners: z.array(FailedLearner),
  })
  .meta({ id: 'FailedGroup' });

export const RetakeQuery = z.object({ edu_group_id: filter.id().unwrap().meta({ title: 'Группа' }) });
export type RetakeQuery = z.output<typeof RetakeQuery>;

export const RetakeProposal = z
  .object({
    learners: z.array(FailedLearner).describe('Those with no retake yet'),
    start_date: view.date,
    end_date: view.date,
    retake_by: view.date.nullable().describe('The earliest of their last days'),
    can_be_free: z.boolean(),
  })
  .meta({ id: 'RetakeProposal' });

export const NewRetake = z
  .object({
    edu_group_id: field.id('Группа'),
    learner_ids: z
      .array(field.id('Слушатель'))
      .min(1)
      .max(5000)
      .meta({ title: 'Слушатели' })
      .optional()
      .describe('All who are proposed, by default'),
    free: field
      .flag('Бесплатно')
      .optional()
      .describe('Starts at once, and is the default where allowed. Otherwise it is a draft bid, with no dates'),
    start_date: dateFields.start_date.optional(),
    end_date: dateFields.end_date.optional(),
  })
  .meta({ id: 'NewRetake' });
export type NewRetake = z.output<typeof NewRetake>;

export const StartedRetake = z
  .object({ bid_id: z.int(), edu_group_id: view.maybeInt.describe('Null while the bid is a draft') })
  .meta({ id: 'StartedRetake' });

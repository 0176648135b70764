import { field, filter, PageQuery, view } from '#platform';
import { CELL_STATUSES, REQUIREMENT_KINDS } from '@dopusk/ru';
import { z } from 'zod';
import { OrderView, PersonFields, TargetFields } from '../admission/admission.schemas';

const MAX_DAYS = 366;
const days = z.coerce.number().int().min(0).max(MAX_DAYS).default(60).meta({ title: 'Срок в днях' });

export const PeriodQuery = z.object({
  ...TargetFields,
  year: z.coerce.number().int().meta({ title: 'Год' }).optional().describe('By default, twelve months from this one'),
});
export type PeriodQuery = z.output<typeof PeriodQuery>;

const SCHEDULE_TOPICS = ['training', 'briefings', 'other'] as const;
export type ScheduleTopic = (typeof SCHEDULE_TOPICS)[number];

export const ScheduleQuery = PageQuery.extend({
  ...PeriodQuery.shape,
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Укажите месяц как 2027-03')
    .meta({ title: 'Месяц' })
    .optional()
    .describe('One month of the period'),
  topic: field.choice('Вид', SCHEDULE_TOPICS).optional(),
  search: filter.text(),
});
export type ScheduleQuery = z.output<typeof ScheduleQuery>;

export const ScheduleItem = z
  .object({
    id: z.int().describe('Its place in the list'),
    learner_id: z.int(),
    ...PersonFields,
    kind: z.enum(REQUIREMENT_KINDS),
    title: z.string(),
    day: view.date.describe('The last valid day, or today for what is not held'),
    status: z.enum(CELL_STATUSES).nullable().describe('Null for a later round of the same requirement'),
    course_id: view.maybeInt,
    price: view.maybeInt,
    order: OrderView.nullable(),
  })
  .meta({ id: 'ScheduleItem' });

const amount = view.maybeInt.describe('Null where prices are hidden from the caller');

const CourseTotal = z.object({ id: z.int(), name: z.string(), places: z.int(), amount }).meta({ id: 'CourseTotal' });
export type CourseTotal = z.output<typeof CourseTotal>;

export const ScheduleCounters = z
  .object({
    items: z.array(
      z
        .object({ month: z.string(), training: z.int(), briefings: z.int(), other: z.int(), amount })
        .meta({ id: 'ScheduleMonth' }),
    ),
    budget: z.object({
      year: z.int().describe('The year asked for, or else next year'),
      amount,
      courses: z.array(CourseTotal),
      unpriced_count: z.int().describe('Training that no course of the catalogue covers'),
    }),
  })
  .meta({ id: 'ScheduleCounters' });

export const RenewalsQuery = PageQuery.extend({ days, search: filter.text(), manager_id: filter.id() });
export type RenewalsQuery = z.output<typeof RenewalsQuery>;

export const CompanyRenewals = z
  .object({
    id: z.int(),
    name: z.string(),
    places: z.int(),
    overdue_places: z.int().describe('Those of them that are needed already'),
    nearest_on: view.date,
    amount,
    courses: z.array(CourseTotal),
  })
  .meta({ id: 'CompanyRenewals' });

export const OrderRequest = z
  .object({ ...TargetFields, days, learner_id: filter.id() })
  .meta({ id: 'RenewalOrderRequest' });
export type OrderRequest = z.output<typeof OrderRequest>;

export const OrderQuery = z.object({ ...OrderRequest.shape, set_id: filter.id() });
export type OrderQuery = z.output<typeof OrderQuery>;

const Counted = z.object({ name: z.string(), count: z.int() });

export const OrderPlan = z
  .object({
    courses: z.array(CourseTotal),
    amount,
    briefings: z.array(Counted),
    manual: z.array(Counted).describe('What the centre cannot supply, such as medical examinations'),
    on_order_count: z.int().describe('Skipped, since it is already ordered, planned or in a draft'),
    draft_bid_ids: z.array(z.int()).describe('The drafts that hold some of what was skipped'),
  })
  .meta({ id: 'RenewalPlan' });

export const PlacedOrder = OrderPlan.extend({
  bids: z.array(z.object({ id: z.int(), company_name: z.string() })).describe('Drafts, one for each company'),
  session_ids: z.array(z.int()),
}).meta({ id: 'PlacedRenewals' });

import { CourseBrief } from '#catalog';
import { filter, PageQuery, view } from '#platform';
import { z } from 'zod';
import { AttemptResult, OpenAttempt, TestGateView } from '../attempts/attempt.schemas';
import { ENROLLMENT_STATUSES } from './enrollment.entity';

export const EnrollmentsQuery = PageQuery.extend({ bid_id: filter.id(), course_id: filter.id() });
export type EnrollmentsQuery = z.output<typeof EnrollmentsQuery>;

export const EnrollmentSummary = z
  .object({
    id: z.int(),
    edu_group_id: z.int(),
    bid_id: z.int(),
    course_id: z.int(),
    learner_id: z.int(),
    course: CourseBrief,
    start_date: view.date.nullable(),
    end_date: view.date.nullable(),
    status: z.enum(ENROLLMENT_STATUSES),
    progress: z.int().describe('Percent of the materials read'),
    score: view.maybeInt,
    checked_on: view.date.nullable(),
    attempts_left: z.int(),
    recorded: z.boolean().describe('The result stands in a protocol'),
  })
  .meta({ id: 'EnrollmentSummary' });

export const EnrollmentView = EnrollmentSummary.extend({
  materials: z.array(z.object({ id: z.int(), title: z.string(), is_read: z.boolean() })),
  test: TestGateView,
  open_attempt: OpenAttempt.nullable(),
  results: z.array(AttemptResult),
}).meta({ id: 'Enrollment' });

export const MaterialView = z.object({ id: z.int(), title: z.string(), html: z.string() }).meta({ id: 'Material' });

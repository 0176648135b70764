import { field, MAX_ID, view } from '#platform';
import { z } from 'zod';
import { GATE_REASONS } from './test-gate';

const GivenAnswer = z
  .object({
    question_id: field.id('Вопрос'),
    answer_ids: z.array(field.id('Ответ')).max(20),
    seq: z
      .int()
      .min(1)
      .max(MAX_ID)
      .describe("Rises with each change of this question's answer; a save with an older or equal number is ignored"),
  })
  .meta({ id: 'GivenAnswer' });
export type GivenAnswer = z.output<typeof GivenAnswer>;

const GivenAnswers = z.array(GivenAnswer).max(1000).meta({ title: 'Ответы' });

export const AnswersToSave = z
  .object({ attempt_id: field.id('Попытка'), answers: GivenAnswers })
  .meta({ id: 'AnswersToSave' });
export type AnswersToSave = z.output<typeof AnswersToSave>;

export const Finishing = z
  .object({
    attempt_id: field.id('Попытка').optional().describe('The latest by default'),
    answers: GivenAnswers.default([]),
  })
  .meta({ id: 'Finishing' });
export type Finishing = z.output<typeof Finishing>;

export const TestGateView = z
  .object({
    available: z.boolean(),
    reason: z.enum(GATE_REASONS).nullable(),
    message: view.maybeText,
    opens_on: view.date.nullable(),
  })
  .meta({ id: 'TestGate' });

export const OpenAttempt = z
  .object({
    id: z.int(),
    number: z.int(),
    deadline_at: view.instant,
    remaining_ms: z.int().describe("By the server's clock; count down from this, not from the device's time"),
    questions: z.array(
      z.object({
        id: z.int(),
        title: z.string(),
        multiple: z.boolean(),
        answers: z.array(z.object({ id: z.int(), title: z.string() })),
      }),
    ),
    answers: z.array(GivenAnswer),
  })
  .meta({ id: 'OpenAttempt' });

export const AttemptResult = z
  .object({
    id: z.int(),
    number: z.int(),
    finished_at: view.instant,
    passed: z.boolean(),
    score: z.int(),
    pass_percent: z.int(),
    right_count: z.int(),
    question_count: z.int(),
  })
  .meta({ id: 'AttemptResult' });

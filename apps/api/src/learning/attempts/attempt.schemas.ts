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

export const GivenAnswers = z.array(GivenAnswer).max(1000).meta({ title: 'Ответы' });

export const Starting = z
  .object({
    identity_confirmed: field
      .flag('Подтверждение личности')
      .optional()
      .describe('The learner has declared that they sit the test themselves; staff see an attempt without it flagged'),
  })
  .meta({ id: 'Starting' });
export type Starting = z.output<typeof Starting>;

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
    opens_at: view.instant.nullable().describe('The end of the pause between attempts'),
    opens_in_ms: view.maybeInt,
  })
  .meta({ id: 'TestGate' });

const AnswerOption = z.object({ id: z.int(), title: z.string(), image_url: view.maybeText.optional() });

export const AskedQuestion = AnswerOption.extend({ multiple: z.boolean(), answers: z.array(AnswerOption) }).meta({
  id: 'AskedQuestion',
});

/** With its key, so never for an attempt. */
const SolvedQuestion = AskedQuestion.extend({
  explanation: view.maybeText.optional(),
  answers: z.array(AnswerOption.extend({ is_right_answer: z.boolean() })),
}).meta({ id: 'SolvedQuestion' });

export const SolvedQuestions = z.object({ questions: z.array(SolvedQuestion) }).meta({ id: 'SolvedQuestions' });

export const OpenAttempt = z
  .object({
    id: z.int(),
    number: z.int(),
    deadline_at: view.instant,
    remaining_ms: z.int().describe("By the server's clock; count down from this, not from the device's time"),
    duration_ms: z.int(),
    questions: z.array(AskedQuestion),
    answers: z.array(GivenAnswer),
  })
  .meta({ id: 'OpenAttempt' });

export const Grade = z
  .object({
    passed: z.boolean(),
    score: z.int(),
    pass_percent: z.int(),
    right_count: z.int(),
    question_count: z.int(),
  })
  .meta({ id: 'Grade' });

export const AttemptResult = Grade.extend({
  id: z.int(),
  number: z.int(),
  finished_at: view.instant,
  timed_out: z.boolean(),
  late_count: z.int().describe('Answers that a finishing call brought after the deadline; they did not count'),
}).meta({ id: 'AttemptResult' });

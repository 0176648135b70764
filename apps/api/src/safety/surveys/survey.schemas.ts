import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';
import { SURVEY_AUDIENCES, SURVEY_QUESTION_KINDS } from './survey.entity';

const MAX_QUESTIONS = 30;

export const SurveysQuery = PageQuery.extend({ search: filter.text() });
export type SurveysQuery = z.output<typeof SurveysQuery>;

const QuestionInput = z
  .object({
    title: field.text('Вопрос', 500),
    kind: field.choice('Вид ответа', SURVEY_QUESTION_KINDS).default('text'),
    options: z.array(field.text('Вариант')).max(20).default([]).meta({ title: 'Варианты' }),
    required: field.flag('Обязательный').default(false),
  })
  .refine(({ kind, options }) => kind !== 'choice' || new Set(options).size >= 2, {
    path: ['options'],
    message: 'Нужны хотя бы два разных варианта',
  });

export const NewSurvey = z
  .object({
    title: field.text('Название'),
    description: field.optional(field.paragraphs('Описание', 2000)),
    audience: field.choice('Кому показывать', SURVEY_AUDIENCES).default('everyone'),
    questions: z.array(QuestionInput).min(1).max(MAX_QUESTIONS).meta({ title: 'Вопросы' }),
  })
  .meta({ id: 'NewSurvey' });
export type NewSurvey = z.output<typeof NewSurvey>;

export const SurveyEdit = z.object({ closed: field.flag('Закрыта') }).meta({ id: 'SurveyEdit' });
export type SurveyEdit = z.output<typeof SurveyEdit>;

export const SurveyAnswers = z
  .object({
    answers: z
      .array(
        z.object({
          question_id: field.id('Вопрос'),
          value: field.optional(
            z.preprocess(
              (value) => (typeof value === 'number' ? String(value) : value),
              field.paragraphs('Ответ', 2000),
            ),
          ),
        }),
      )
      .max(MAX_QUESTIONS)
      .meta({ title: 'Ответы' }),
  })
  .meta({ id: 'SurveyAnswers' });
export type SurveyAnswers = z.output<typeof SurveyAnswers>;

const SurveyFields = z.object({
  id: z.int(),
  title: z.string(),
  description: view.maybeText,
  audience: z.enum(SURVEY_AUDIENCES).describe('Whose lists offer it'),
  closed: z.boolean(),
});
const QuestionFields = z.object({ id: z.int(), title: z.string(), kind: z.enum(SURVEY_QUESTION_KINDS) });

export const SurveyRow = SurveyFields.extend({ answered: z.boolean().describe('By the caller') }).meta({
  id: 'SurveyRow',
});
export type SurveyRow = z.output<typeof SurveyRow>;

export const SurveyView = SurveyRow.extend({
  questions: z.array(
    QuestionFields.extend({
      options: z.array(z.string()),
      required: z.boolean(),
      value: view.maybeText.describe("The caller's own answer"),
    }),
  ),
}).meta({ id: 'Survey' });

export const SurveySummary = SurveyFields.extend({
  total: z.int().describe('How many people answered'),
  questions: z.array(
    QuestionFields.extend({
      answered_count: z.int(),
      average: z.number().nullable().describe('Of a rating'),
      options: z.array(z.object({ value: z.string(), count: z.int() })),
      texts: z.array(z.string()).describe('The latest 200; the spreadsheet has all'),
    }),
  ),
}).meta({ id: 'SurveySummary' });

import { field } from '#platform';
import { z } from 'zod';

const STANDINGS = ['trained', 'studying', 'expiring', 'untrained'] as const;
const MAX_EMPLOYEES = 30;

export const SampleTemplate = z
  .object({
    is_shown: field.flag('Показывать клиентам'),
    name: field.text('Название', 300),
    description: field.paragraphs('Описание', 2000),
    employees: z
      .array(
        z.object({
          name: field.text('ФИО'),
          position: field.text('Должность', 300),
          course_name: field.text('Курс', 500),
          standing: field.choice('Обучение', STANDINGS),
        }),
      )
      .min(1)
      .max(MAX_EMPLOYEES)
      .meta({ title: 'Сотрудники' }),
  })
  .meta({ id: 'SampleTemplate' });
export type SampleTemplate = z.output<typeof SampleTemplate>;

export const SampleTemplateView = z
  .object({
    is_shown: z.boolean(),
    name: z.string(),
    description: z.string(),
    employees: z.array(
      z.object({ name: z.string(), position: z.string(), course_name: z.string(), standing: z.enum(STANDINGS) }),
    ),
  })
  .meta({ id: 'SampleCompany' });

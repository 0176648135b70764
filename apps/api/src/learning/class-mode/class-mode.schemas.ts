import { secondStepFields } from '#people';
import { field, view } from '#platform';
import { CLASS_CODE_LENGTH } from '@dopusk/roles';
import { z } from 'zod';

export const NewClassCodes = z
  .object({
    valid_on: field.date('День занятия').optional().describe('Today by default'),
    learner_ids: z
      .array(field.id('Слушатель'))
      .min(1)
      .max(1000)
      .meta({ title: 'Слушатели' })
      .optional()
      .describe('By default, all who have yet to pass the test'),
  })
  .meta({ id: 'NewClassCodes' });
export type NewClassCodes = z.output<typeof NewClassCodes>;

export const ClassCodes = z
  .object({
    items: z.array(
      z.object({
        learner_id: z.int(),
        name: z.string(),
        valid_on: view.date,
        code: view.maybeText.describe('Null once it is used'),
      }),
    ),
  })
  .meta({ id: 'ClassCodes' });

export const ClassSignIn = z
  .object({
    code: field
      .text('Код', 40)
      .overwrite((text) => text.replace(/[\s-]/g, ''))
      .regex(new RegExp(`^\\d{${CLASS_CODE_LENGTH}}$`), `В коде ${CLASS_CODE_LENGTH} цифр`)
      .meta({ title: 'Код' }),
    device: field
      .text('Устройство', 64)
      .optional()
      .describe('Any name that a computer keeps for itself, so that its mistakes do not lock out its neighbours'),
    ...secondStepFields,
  })
  .meta({ id: 'ClassSignIn' });
export type ClassSignIn = z.output<typeof ClassSignIn>;

export const ClassCourse = z
  .object({ course_id: z.int(), edu_group_id: z.int(), bid_id: z.int() })
  .meta({ id: 'ClassCourse' });

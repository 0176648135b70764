import { TableLayout, view } from '#platform';
import { fullName } from '@dopusk/ru';
import { z } from 'zod';
import type { Changes } from '../learners/learner-rules';
import type { Learner } from '../learners/learner.entity';
import { shownValue } from './staff-columns';
import type { StaffPlan } from './staff-plan';
import type { StaffField } from './staff-rows';
import { STAFF_TABLE } from './staff-table';

const MOST_SHOWN = 500;

const Person = z.object({ name: z.string(), position: view.maybeText, department: view.maybeText });
const Stored = Person.extend({ id: z.int() }).meta({ id: 'ListedLearner' });
const Change = z.object({ title: z.string(), from: view.maybeText, to: view.maybeText });

const StaffDetails = z.object({
  created: z
    .array(Person.extend({ row: z.int(), snils: view.maybeText, birth_date: view.maybeText }))
    .describe(`The first ${MOST_SHOWN}`),
  updated: z
    .array(z.object({ row: z.int(), name: z.string(), changes: z.array(Change) }))
    .describe(`The first ${MOST_SHOWN}`),
  missing: z
    .array(Stored)
    .describe('Working employees who are not in the file; `POST /learners/dismiss` takes their ids'),
  still_dismissed: z.array(Stored).describe('Dismissed employees who are in the file'),
});

export const StaffPreview = StaffDetails.partial()
  .extend({ layout: TableLayout.nullable().describe('Null when the file could not be read') })
  .meta({ id: 'StaffPreview' });

const personOf = ({ last_name = '', first_name = '', middle_name, position = null, department = null }: Changes) => ({
  name: fullName({ last_name, first_name, middle_name }),
  position,
  department,
});

const storedOf = (learner: Learner) => ({ ...personOf(learner), id: learner.id });

export const detailsOf = (plan: StaffPlan<Learner>): z.output<typeof StaffDetails> => ({
  created: plan.created.slice(0, MOST_SHOWN).map(({ row, values }) => ({
    ...personOf(values),
    row,
    snils: values.snils ?? null,
    birth_date: values.birth_date ?? null,
  })),
  updated: plan.updated.slice(0, MOST_SHOWN).map(({ row, learner, changes }) => ({
    row,
    name: fullName(learner),
    changes: (Object.keys(changes) as StaffField[]).map((field) => ({
      title: STAFF_TABLE.columns[field].title,
      from: shownValue(field, learner),
      to: shownValue(field, changes),
    })),
  })),
  missing: plan.missing.map(storedOf),
  still_dismissed: plan.stillDismissed.map(storedOf),
});

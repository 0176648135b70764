import { field, filter, PageQuery } from '#platform';
import { z } from 'zod';
import { RequirementInput, RequirementView } from '../requirements/requirement.schemas';

const MAX_NAMES = 2000;
const MAX_REQUIREMENTS = 60;
const MAX_CHOSEN = 5000;

const names = (title: string, one: string) => z.array(field.text(one)).max(MAX_NAMES).default([]).meta({ title });

export const EduSetInput = z
  .object({
    name: field.text('Название'),
    positions: names('Должности', 'Должность'),
    departments: names('Подразделения', 'Подразделение'),
    requirements: z.array(RequirementInput).min(1).max(MAX_REQUIREMENTS).meta({ title: 'Требования' }),
  })
  .meta({ id: 'EduSetInput' });
export type EduSetInput = z.output<typeof EduSetInput>;

export const EduSetsQuery = PageQuery.extend({ search: filter.text() });
export type EduSetsQuery = z.output<typeof EduSetsQuery>;

const Contents = z.object({
  name: z.string(),
  positions: z.array(z.string()),
  departments: z.array(z.string()),
  requirements: z.array(RequirementView),
  learners_count: z.int().describe('The working employees whom it fits'),
});

export const EduSetView = Contents.extend({ id: z.int(), company_id: z.int() }).meta({ id: 'EduSet' });

export const SuggestedSets = z.object({
  items: z.array(Contents.extend({ ground: z.string() }).meta({ id: 'SuggestedSet' })),
});

const ChosenLearners = z.array(field.id('Сотрудник')).min(1).max(MAX_CHOSEN).meta({ title: 'Сотрудники' });

export const SetStart = z
  .object({ learner_ids: ChosenLearners.optional().describe('By default, everyone whom the set fits') })
  .meta({ id: 'SetStart' });
export type SetStart = z.output<typeof SetStart>;

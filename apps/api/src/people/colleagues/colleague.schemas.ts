import { field } from '#platform';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { z } from 'zod';
import { distinctNames, NewClient } from '../companies/company.schemas';

const MAX_DEPARTMENTS = 100;

const companyIds = () => z.array(field.id('Компания')).min(1).max(MAX_PAGE_SIZE).meta({ title: 'Компании' });

/** An empty list is refused: a slip must not open the whole company. */
const departments = () =>
  z
    .array(field.text('Подразделение', 300))
    .min(1)
    .max(MAX_DEPARTMENTS)
    .overwrite(distinctNames)
    .meta({ title: 'Подразделения' })
    .nullable();

const access = {
  company_ids: companyIds().optional().describe('Members of the same holding; at first, the company in the path'),
  departments: departments().optional().describe('Null, as at first, for all of them'),
};

export const ColleagueAccess = z.object(access).meta({ id: 'ColleagueAccess' });
export type ColleagueAccess = z.output<typeof ColleagueAccess>;

export const NewColleague = NewClient.omit({ login: true, owns_holding: true })
  .extend(access)
  .meta({ id: 'NewColleague' });
export type NewColleague = z.output<typeof NewColleague>;

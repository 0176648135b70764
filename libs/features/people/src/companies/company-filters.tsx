import { useListCompanyTagsQuery, useListManagersQuery, type ListCompaniesArgs } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { SearchFilter, SelectFilter, type ListParams } from '@dopusk/ui';
import { NativeSelect } from '@mantine/core';
import { TeamFilter } from '../managers/team-filter';

const SEARCHES = {
  name: ['По названию', 'Название, ИНН или холдинг'],
  course_name: ['По курсу', 'Название курса'],
  cipher: ['По шифру курса', 'Шифр курса'],
  bid_id: ['По заявке', 'Номер заявки'],
  client_email: ['По почте', 'Почта клиента'],
  client_phone: ['По телефону', 'Телефон клиента'],
} as const;
const FIELDS = Object.keys(SEARCHES) as (keyof typeof SEARCHES)[];

export const COMPANY_FILTERS = ['search', 'tags', 'manager', 'mentor_id'];

const NO_MANAGER = 'none';
/** No bid has this number, so text that is no number finds nothing. */
const NO_BID = 2_147_483_647;

export function companyFilters(list: ListParams): ListCompaniesArgs {
  const field = list.oneOf('by', FIELDS) ?? 'name';
  const typed = (name: typeof field) => (name === field ? list.text('search') : undefined);
  const bid = typed('bid_id');
  return {
    name: typed('name'),
    courseName: typed('course_name'),
    cipher: typed('cipher'),
    bidId: bid ? Number(/^\D*([1-9]\d{0,8})\s*$/.exec(bid)?.[1] ?? NO_BID) : undefined,
    clientEmail: typed('client_email'),
    clientPhone: typed('client_phone'),
    tags: list.text('tags'),
    managerId: list.id('manager'),
    withoutManager: list.text('manager') === NO_MANAGER || undefined,
    mentorId: list.id('mentor_id'),
  };
}

function TagFilter({ list }: { list: ListParams }) {
  const tags = useListCompanyTagsQuery({ perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  return (
    <SelectFilter
      list={list}
      name="tags"
      label="Любая метка"
      options={tags.map(({ name }) => ({ value: name, label: name }))}
    />
  );
}

function ManagerFilter({ list }: { list: ListParams }) {
  const staff = useListManagersQuery({ perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  const options = staff
    .filter(({ companies_count }) => companies_count > 0)
    .map(({ id, name }) => ({ value: String(id), label: shortName(name) }));
  return (
    <SelectFilter
      list={list}
      name="manager"
      label="Любой менеджер"
      options={[{ value: NO_MANAGER, label: 'Без менеджера' }, ...options]}
    />
  );
}

export function CompanyFilters({ list }: { list: ListParams }) {
  const field = list.oneOf('by', FIELDS) ?? 'name';
  return (
    <>
      <SearchFilter list={list} label={SEARCHES[field][1]} />
      <NativeSelect
        aria-label="Где искать"
        data={FIELDS.map((value) => ({ value, label: SEARCHES[value][0] }))}
        value={field}
        onChange={(event) => list.set({ by: event.currentTarget.value })}
      />
      {useCan('filter') && <TagFilter list={list} />}
      {useCan('filterByManager') && <ManagerFilter list={list} />}
      <TeamFilter list={list} capability="companiesByMentor" />
    </>
  );
}

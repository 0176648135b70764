import { useListDepartmentsQuery, useListPositionsQuery } from '@dopusk/api-client/people';
import { SearchFilter, TYPING_PAUSE_MS, whyNoChoices, type ListParams } from '@dopusk/ui';
import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';

export const STAFF_FILTERS = ['search', 'position', 'department'];

export const staffFiltersOf = (list: ListParams) => ({
  search: list.text('search'),
  position: list.text('position'),
  department: list.text('department'),
});

interface FilterProps {
  list: ListParams;
  companyId: number;
}

function ValueFilter({
  list,
  companyId,
  name,
  label,
  useValues,
}: FilterProps & {
  name: string;
  label: string;
  useValues: typeof useListPositionsQuery | typeof useListDepartmentsQuery;
}) {
  const value = list.text(name) ?? null;
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === value ? '' : typed, TYPING_PAUSE_MS);
  const query = useValues({ id: companyId, search });
  const found = query.data?.items.map((item) => item.name) ?? [];
  return (
    <Select
      flex="1 1 150px"
      aria-label={label}
      placeholder={label}
      searchable
      clearable
      maxLength={200}
      clearButtonProps={{ 'aria-label': 'Очистить' }}
      nothingFoundMessage={whyNoChoices(query)}
      filter={({ options }) => options}
      data={[...new Set(value ? [value, ...found] : found)]}
      value={value}
      onSearchChange={setTyped}
      onChange={(chosen) => list.set({ [name]: chosen })}
    />
  );
}

export function StaffFilters(props: FilterProps) {
  return (
    <>
      <SearchFilter list={props.list} label="ФИО, СНИЛС или таб. номер" />
      <ValueFilter {...props} name="position" label="Должность" useValues={useListPositionsQuery} />
      <ValueFilter {...props} name="department" label="Подразделение" useValues={useListDepartmentsQuery} />
    </>
  );
}

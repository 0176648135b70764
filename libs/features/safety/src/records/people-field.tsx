import { peopleApi, usePickCompanyLearnersQuery, type Learner } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE, MAX_RECORDS_AT_ONCE } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { TYPING_PAUSE_MS, useEveryPage, whyNoChoices, type FieldProps } from '@dopusk/ui';
import { Button, Group, MultiSelect, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';

export interface Person {
  id: number;
  name: string;
}

export const personOf = (learner: Learner): Person => ({
  id: learner.id,
  name: [fullName(learner), learner.position, learner.personnel_number && `таб. № ${learner.personnel_number}`]
    .filter(Boolean)
    .join(', '),
});

/** Several employees, found on the server. A search by department or position can be taken whole. */
export function PeopleField({ companyId, value, onChange, ...field }: FieldProps<Person[]> & { companyId: number }) {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const query = usePickCompanyLearnersQuery({ id: companyId, search, perPage: MAX_PAGE_SIZE });
  const found = query.data?.items.map(personOf) ?? [];
  const total = query.data?.total ?? 0;
  const withChosen = (people: Person[]) => [...new Map([...value, ...people].map((each) => [each.id, each])).values()];
  const known = withChosen(found);
  const [readPage, { reset }] = peopleApi.useLazyPickCompanyLearnersQuery();
  const everyone = useEveryPage(
    (paging) => readPage({ id: companyId, search, ...paging }),
    reset,
    (learners) => onChange(withChosen(learners.map(personOf))),
  );
  const isTooMany = total > MAX_RECORDS_AT_ONCE;
  return (
    <Stack gap={4}>
      <MultiSelect
        {...field}
        label="Сотрудники"
        placeholder="ФИО, должность или подразделение"
        data-field={field.name}
        searchable
        hidePickedOptions
        nothingFoundMessage={whyNoChoices(query)}
        filter={({ options }) => options}
        data={known.map(({ id, name }) => ({ value: String(id), label: name }))}
        value={value.map(({ id }) => String(id))}
        onChange={(ids) => onChange(known.filter(({ id }) => ids.includes(String(id))))}
        searchValue={typed}
        onSearchChange={setTyped}
        comboboxProps={{ offset: 36 }}
      />
      <Group>
        <Button
          variant="subtle"
          size="compact-sm"
          disabled={isTooMany || (known.length === value.length && total <= value.length)}
          loading={everyone.isBusy}
          // Leaving the field would clear the search before the click.
          onMouseDown={(event) => event.preventDefault()}
          onClick={everyone.start}
        >
          {isTooMany ? `Уточните поиск: за раз до ${MAX_RECORDS_AT_ONCE} человек` : `Выбрать всех найденных: ${total}`}
        </Button>
      </Group>
    </Stack>
  );
}

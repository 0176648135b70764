import type { BriefingAudience } from '@dopusk/api-client/briefings';
import { useListDepartmentsQuery, useListPositionsQuery, usePickCompanyLearnersQuery } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { CheckField, TYPING_PAUSE_MS, whyNoChoices, type ApiForm, type FieldProps, type QueryState } from '@dopusk/ui';
import { MultiSelect } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';

export type Audience = Required<BriefingAudience>;

export const NOBODY: Audience = { learner_ids: [], departments: [], positions: [], first_job_high_risk: false };

const SEARCHABLE = { searchable: true, hidePickedOptions: true };

type NamesQuery = (wanted: {
  id: number;
  search: string;
  perPage: number;
}) => QueryState<{ items: { name: string }[] }>;

/** A plant has more positions than one page holds, so the server does the search. */
function useNames(useQuery: NamesQuery, id: number) {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const query = useQuery({ id, search, perPage: MAX_PAGE_SIZE });
  return {
    ...SEARCHABLE,
    data: query.data?.items.map(({ name }) => name),
    filter: <Option,>({ options }: { options: Option[] }) => options,
    onSearchChange: setTyped,
    nothingFoundMessage: whyNoChoices(query),
  };
}

function EmployeesField({ companyId, value, onChange, ...props }: FieldProps<number[]> & { companyId: number }) {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const [chosen, setChosen] = useState<{ value: string; label: string }[]>([]);
  const query = usePickCompanyLearnersQuery({ id: companyId, search });
  const found = (query.data?.items ?? [])
    .filter(({ id }) => !value.includes(id))
    .map((learner) => ({
      value: String(learner.id),
      label: [fullName(learner), learner.position].filter(Boolean).join(', '),
    }));
  const options = [...chosen, ...found];
  return (
    <MultiSelect
      {...props}
      {...SEARCHABLE}
      nothingFoundMessage={whyNoChoices(query)}
      label="Сотрудники"
      placeholder="Начните вводить фамилию"
      data-field={props.name}
      data={options}
      filter={({ options: all }) => all}
      value={value.map(String)}
      onSearchChange={setTyped}
      onChange={(ids) => {
        setChosen(options.filter((option) => ids.includes(option.value)));
        onChange(ids.map(Number));
      }}
    />
  );
}

interface AudienceFieldsProps {
  companyId: number;
  form: Pick<ApiForm<Audience>, 'field'>;
  /** The briefing is followed by repeats, whose term the first job shortens. */
  repeats: boolean;
}

export function AudienceFields({ companyId, form, repeats }: AudienceFieldsProps) {
  const departments = useNames(useListDepartmentsQuery, companyId);
  const positions = useNames(useListPositionsQuery, companyId);
  return (
    <>
      <EmployeesField companyId={companyId} {...form.field('learner_ids')} />
      <MultiSelect {...departments} label="Подразделения целиком" {...form.field('departments')} />
      <MultiSelect {...positions} label="Должности целиком" {...form.field('positions')} />
      {repeats && (
        <CheckField
          label="Это их первая работа, и она повышенной опасности"
          description="В первый год повторный инструктаж будет назначаться раз в три месяца"
          {...form.field('first_job_high_risk')}
        />
      )}
    </>
  );
}

import { Anchor, Loader, Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { QueryState } from '../feedback/loaded';
import { TYPING_PAUSE_MS } from '../list/filters';
import type { Labelled } from './fields';
import { whyNoChoices } from './no-choices';
import type { FieldProps } from './use-api-form';

interface Choice {
  id: number;
  name: string;
}

export interface PickerProps extends Labelled, Partial<Omit<FieldProps<number | null>, 'onChange'>> {
  onChange: (id: number | null) => void;
  /** A query hook, called with what the user has typed. */
  useSearch: (search: string) => QueryState<{ items: Choice[] }>;
  /** The name of the value that the form opened with. */
  initialName?: string | null;
  placeholder?: string;
  /** The way forward when there is nothing at all to pick. */
  whenEmpty?: { text: string; label: string; to: string };
}

/** Picks one record, searching on the server. */
export function Picker({ useSearch, value = null, onChange, initialName, whenEmpty, ...props }: PickerProps) {
  const [chosen, setChosen] = useState<Choice | null>(value && initialName ? { id: value, name: initialName } : null);
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === chosen?.name ? '' : typed, TYPING_PAUSE_MS);
  const { data, error, isFetching } = useSearch(search);
  const found: Choice[] = data?.items ?? [];
  const choices = chosen && !found.some(({ id }) => id === chosen.id) ? [...found, chosen] : found;
  const wayForward = whenEmpty && !search && !isFetching && data?.items.length === 0 && (
    <>
      {whenEmpty.text}{' '}
      <Anchor component={Link} inherit underline="always" to={whenEmpty.to}>
        {whenEmpty.label}
      </Anchor>
    </>
  );
  return (
    <Select
      placeholder="Выберите или найдите"
      {...props}
      description={wayForward || props.description}
      data-field={props.name}
      searchable
      allowDeselect={false}
      clearable={!props.required}
      clearButtonProps={{ 'aria-label': 'Очистить' }}
      filter={({ options }) => options}
      data={choices.map(({ id, name }) => ({ value: String(id), label: name }))}
      value={value === null ? null : String(value)}
      onSearchChange={setTyped}
      onChange={(id) => {
        const choice = choices.find((each) => String(each.id) === id) ?? null;
        setChosen(choice);
        onChange(choice?.id ?? null);
      }}
      nothingFoundMessage={whyNoChoices({ error, isFetching })}
      rightSection={isFetching ? <Loader size="xs" /> : undefined}
    />
  );
}

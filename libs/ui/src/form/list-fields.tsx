import { MultiSelect, TagsInput } from '@mantine/core';
import type { InputProps } from './fields';

/** Names that the user types or takes from suggestions. A name may hold commas, so only Enter ends one. */
export function NamesField({ value, suggestions, ...props }: InputProps<string[]> & { suggestions: string[] }) {
  return (
    <TagsInput
      placeholder="Выберите или введите"
      {...props}
      data-field={props.name}
      splitChars={[]}
      data={[...new Set(suggestions)]}
      value={value ?? []}
    />
  );
}

/** Several records out of a short list that is already loaded. */
export function ChoicesField({
  value,
  onChange,
  choices,
  ...props
}: InputProps<number[]> & { choices: { id: number; name: string }[] }) {
  return (
    <MultiSelect
      {...props}
      data-field={props.name}
      searchable
      nothingFoundMessage="Ничего не нашлось"
      data={choices.map(({ id, name }) => ({ value: String(id), label: name }))}
      value={(value ?? []).map(String)}
      onChange={(ids) => onChange(ids.map(Number))}
    />
  );
}

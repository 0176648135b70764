import { NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ListParams } from './use-list-params';

export const TYPING_PAUSE_MS = 300;

interface FilterProps {
  list: ListParams;
  label: string;
  name?: string;
}

export function SearchFilter({ list, label, name = 'search' }: FilterProps) {
  const inUrl = list.text(name) ?? '';
  const [draft, setDraft] = useState({ text: inUrl, sent: inUrl, seen: inUrl });
  // Follow the URL when something else changes it, but not when it only echoes what was typed.
  if (draft.seen !== inUrl) setDraft({ text: draft.sent === inUrl ? draft.text : inUrl, sent: inUrl, seen: inUrl });
  const send = useDebouncedCallback((text: string) => {
    setDraft((current) => ({ ...current, sent: text }));
    list.set({ [name]: text });
  }, TYPING_PAUSE_MS);
  return (
    <TextInput
      type="search"
      flex="1 1 240px"
      maw={{ sm: 420 }}
      maxLength={200}
      styles={{ input: { textOverflow: 'ellipsis' } }}
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} aria-hidden />}
      value={draft.text}
      onChange={({ currentTarget: { value } }) => {
        setDraft({ ...draft, text: value });
        send(value);
      }}
      // Sent after a click on a link, it would bring the user back from the page that is still loading.
      onBlur={() => send.flush()}
    />
  );
}

/** The label doubles as the choice that filters nothing, so word it that way: «Любой статус». */
export function SelectFilter({
  list,
  label,
  name,
  options,
}: Required<FilterProps> & { options: { value: string; label: string }[] }) {
  return (
    <NativeSelect
      aria-label={label}
      data={[{ value: '', label }, ...options]}
      value={list.text(name) ?? ''}
      onChange={(event) => list.set({ [name]: event.currentTarget.value })}
    />
  );
}

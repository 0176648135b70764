import { explainFailure } from '@dopusk/api-client';
import { Button, Group, Text } from '@mantine/core';
import type { QueryState } from './loaded';

/** As in `Loaded`, content that is already on screen survives a failed refresh. */
export const hasFailed = (query: QueryState<unknown>) => Boolean(query.error) && query.currentData === undefined;

interface Props {
  /** Ends the phrase «Не удалось загрузить …». */
  what: string;
  query: QueryState<unknown>;
}

/** For a part of a screen that is absent when it has nothing to show, so that a failure does not pass for that. */
export function PartFailure({ what, query }: Props) {
  if (!hasFailed(query)) return null;
  const title = `Не удалось загрузить ${what}`;
  // Not Mantine's Alert, which the learner's start page would load for this alone.
  return (
    <Group
      role="alert"
      aria-label={title}
      justify="space-between"
      gap="xs"
      p="md"
      bdrs="md"
      bg="var(--mantine-color-red-light)"
    >
      <div>
        <Text size="sm" fw={700} c="var(--mantine-color-red-light-color)">
          {title}
        </Text>
        <Text size="sm">{explainFailure(query.error)}</Text>
      </div>
      <Button variant="default" size="xs" loading={query.isFetching} onClick={() => void query.refetch()}>
        Повторить
      </Button>
    </Group>
  );
}

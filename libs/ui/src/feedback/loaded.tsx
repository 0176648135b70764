import { explainFailure, isRequestFailure } from '@dopusk/api-client';
import { Button, Skeleton, Stack } from '@mantine/core';
import { IconAlertTriangle, IconSearchOff } from '@tabler/icons-react';
import { useContext, type ReactNode } from 'react';
import { Page } from '../layout/page';
import { ScreenName } from '../layout/screen-name';
import { Notice } from './notice';

/** What the kit needs of an RTK Query hook's result. */
export interface QueryState<Data> {
  data?: Data;
  currentData?: Data;
  error?: unknown;
  isFetching: boolean;
  refetch(): unknown;
}

export function Loading({ rows = 4 }: { rows?: number }) {
  return (
    <Stack p={{ base: 'md', sm: 'xl' }} w="100%" maw={1280} mx="auto" role="status" aria-label="Загрузка">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} h={28} w={row === 0 ? '45%' : '100%'} />
      ))}
    </Stack>
  );
}

function FailureNotice({ query }: { query: QueryState<unknown> }) {
  const text = explainFailure(query.error);
  if (isRequestFailure(query.error) && query.error.status === 404)
    return <Notice icon={IconSearchOff} title="Не найдено" text={text} />;
  const retry = (
    <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
      Повторить
    </Button>
  );
  return <Notice icon={IconAlertTriangle} color="red" title="Не удалось загрузить" text={text} action={retry} />;
}

/** In place of a whole screen it keeps the screen's heading and a way out. */
export function LoadFailure({ query }: { query: QueryState<unknown> }) {
  const screen = useContext(ScreenName);
  const notice = <FailureNotice query={query} />;
  return screen ? <Page {...screen}>{notice}</Page> : notice;
}

/** Shows a skeleton, a failure, or the content. Content that is already on screen survives a failed refresh. */
export function Loaded<Data>({ query, children }: { query: QueryState<Data>; children: (data: Data) => ReactNode }) {
  if (query.currentData !== undefined) return children(query.currentData);
  return query.error ? <LoadFailure query={query} /> : <Loading />;
}

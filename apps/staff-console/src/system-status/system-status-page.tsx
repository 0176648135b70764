import { useGetSystemStatusQuery, type SystemPart, type SystemProblem } from '@dopusk/api-client/monitoring';
import { useCentreTime } from '@dopusk/shell';
import { Facts, LinkButton, Loaded, Page, Panel, StatusBadge, type Status } from '@dopusk/ui';
import { Alert, Button, Stack, Text } from '@mantine/core';

const REFRESH_MS = 60_000;

const LEVELS: Record<SystemPart['level'], Status> = {
  ok: ['В порядке', 'good'],
  warning: ['Требует внимания', 'waiting'],
  failure: ['Нужно исправить', 'bad'],
};

function Problem({ problem: { level, text, advice, link } }: { problem: SystemProblem }) {
  return (
    <Alert color={level === 'failure' ? 'red' : 'yellow'} role="note">
      <Stack gap={6} align="flex-start">
        <Text size="sm" fw={600}>
          {text}
        </Text>
        <Text size="sm">{advice}</Text>
        {link && (
          <LinkButton to={link.path} variant="default" size="xs">
            {link.label}
          </LinkButton>
        )}
      </Stack>
    </Alert>
  );
}

export default function SystemStatusPage() {
  const timeOf = useCentreTime();
  const query = useGetSystemStatusQuery(undefined, { pollingInterval: REFRESH_MS, skipPollingIfUnfocused: true });
  const status = query.currentData;
  return (
    <Page
      title="Состояние системы"
      width="narrow"
      badge={status && !query.isError && <StatusBadge status={LEVELS[status.level]} />}
      description={status && `Версия ${status.version}. Проверено ${timeOf(status.checked_at)}.`}
      actions={
        <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
          Проверить снова
        </Button>
      }
    >
      {status && query.isError && (
        <Alert color="red">
          Последняя проверка не удалась: сервер или база данных не отвечает. Ниже — прежние данные.
        </Alert>
      )}
      <Loaded query={query}>
        {({ parts }) =>
          parts.map(({ key, title, level, facts, problems }) => (
            <Panel key={key} title={title} actions={<StatusBadge status={LEVELS[level]} />}>
              {problems.map((problem) => (
                <Problem key={problem.code} problem={problem} />
              ))}
              <Facts facts={facts} columns={4} />
            </Panel>
          ))
        }
      </Loaded>
    </Page>
  );
}

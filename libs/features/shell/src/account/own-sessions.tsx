import {
  useEndOtherSessionsMutation,
  useEndOwnSessionMutation,
  useGetOwnSessionsQuery,
  type OwnSession,
} from '@dopusk/api-client/security';
import { formatDateTime } from '@dopusk/ru';
import { Loaded, Pager, PasswordConfirm, StatusBadge } from '@dopusk/ui';
import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';

const PER_PAGE = 10;

function SessionRow({ session, onEnd }: { session: OwnSession; onEnd: () => void }) {
  const { device, ip, in_class, created_at, last_seen_at } = session;
  return (
    <Group component="li" justify="space-between" align="flex-start" gap="xs" wrap="nowrap">
      <Box miw={0}>
        <Text size="sm" fw={500}>
          {device}
        </Text>
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {ip && (
            <>
              Адрес: {ip}
              <br />
            </>
          )}
          {in_class ? 'Вход по коду' : 'Вход'}: {formatDateTime(created_at)}
          <br />
          Активность: {formatDateTime(last_seen_at)}
        </Text>
      </Box>
      <Box flex="none">
        {session.is_current ? (
          <StatusBadge status={['Этот сеанс', 'good']} />
        ) : (
          <Button variant="default" aria-label={`Завершить: ${device}`} onClick={onEnd}>
            Завершить
          </Button>
        )}
      </Box>
    </Group>
  );
}

function Ending({ target, onClose }: { target: OwnSession | 'others'; onClose: () => void }) {
  const [endOne] = useEndOwnSessionMutation();
  const [endOthers] = useEndOtherSessionsMutation();
  const where = target === 'others' ? 'На всех других устройствах' : `На устройстве «${target.device}»`;
  return (
    <PasswordConfirm
      label="Завершить"
      consequence={`${where} придётся войти заново. Если входили не вы, смените ещё и пароль.`}
      submit={(body) => (target === 'others' ? endOthers({ body }) : endOne({ id: target.id, body }))}
      saved={target === 'others' ? 'Другие сеансы завершены' : 'Сеанс завершён'}
      onDone={onClose}
      onCancel={onClose}
    />
  );
}

function SessionList({ onEnd }: { onEnd: (target: OwnSession | 'others') => void }) {
  const [page, setPage] = useState(1);
  return (
    <Loaded query={useGetOwnSessionsQuery({ page, perPage: PER_PAGE })}>
      {(data) => (
        <Stack>
          <Stack component="ul" m={0} p={0} aria-label="Сеансы">
            {data.items.map((session) => (
              <SessionRow key={session.id} session={session} onEnd={() => onEnd(session)} />
            ))}
          </Stack>
          <Pager data={data} onPage={setPage} />
          {data.total > 1 ? (
            <Button onClick={() => onEnd('others')}>Завершить все, кроме этого</Button>
          ) : (
            <Text size="sm" c="dimmed">
              На других устройствах вход не выполнен.
            </Text>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export function OwnSessions() {
  const [target, setTarget] = useState<OwnSession | 'others' | null>(null);
  return target ? <Ending target={target} onClose={() => setTarget(null)} /> : <SessionList onEnd={setTarget} />;
}

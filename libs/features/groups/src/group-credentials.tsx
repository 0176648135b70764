import { useListGroupCredentialsQuery, useSendGroupCredentialsMutation } from '@dopusk/api-client/groups';
import { DataTable, JobProgress, Paged, useListParams } from '@dopusk/ui';
import { Button, Code, Stack } from '@mantine/core';

export function GroupCredentials({ groupId }: { groupId: number }) {
  const list = useListParams([], 'logins_');
  const query = useListGroupCredentialsQuery({ id: groupId, page: list.page });
  const [send, sending] = useSendGroupCredentialsMutation();
  return (
    <Stack>
      <Paged query={query} list={list} empty={{ title: 'Слушатели ещё не зачислены' }}>
        {(rows) => (
          <DataTable
            rows={rows.map((row) => ({ ...row, id: row.learner_id }))}
            columns={[
              { title: 'Слушатель', cell: (row) => row.name },
              { title: 'Логин', kind: 'short', cell: (row) => <Code fz="sm">{row.login}</Code> },
              {
                title: 'Пароль',
                kind: 'short',
                cell: (row) =>
                  row.source_password ? <Code fz="sm">{row.source_password}</Code> : 'Знает только владелец',
              },
            ]}
          />
        )}
      </Paged>
      {sending.data ? (
        <JobProgress jobId={sending.data.job_id} label="Отправляем логины" />
      ) : (
        <Button variant="default" loading={sending.isLoading} onClick={() => void send({ id: groupId })}>
          Отправить по почте
        </Button>
      )}
    </Stack>
  );
}

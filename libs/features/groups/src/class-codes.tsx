import {
  useGetClassCodesQuery,
  useIssueClassCodesMutation,
  type ClassCodes as Codes,
} from '@dopusk/api-client/classroom';
import type { EduGroup } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { formatDate, groupsOfThree } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { DataTable, DateField, DownloadButton, Form, Loaded, required, useApiForm } from '@dopusk/ui';
import { Button, Code, Stack, Text } from '@mantine/core';

function Reissue({ groupId, slip }: { groupId: number; slip: Codes['items'][number] }) {
  const [issue, issuing] = useIssueClassCodesMutation();
  const body = { learner_ids: [slip.learner_id], valid_on: slip.valid_on };
  return (
    <Button
      variant="default"
      size="xs"
      aria-label={`Новый код: ${slip.name}`}
      loading={issuing.isLoading}
      onClick={() => void issue({ id: groupId, body })}
    >
      Новый код
    </Button>
  );
}

function IssueForm({ group, replaces }: { group: EduGroup; replaces: boolean }) {
  const [issue] = useIssueClassCodesMutation();
  const today = useCentreDate()();
  const form = useApiForm({
    initialValues: { valid_on: group.start_date && group.start_date > today ? group.start_date : today },
    rules: { valid_on: required() },
    submit: (body) => issue({ id: group.id, body }),
  });
  return (
    <Form form={form} submitLabel={replaces ? 'Заменить все коды' : 'Выдать коды'} warnsOnLeave={false}>
      <DateField
        label="День занятия"
        description={replaces ? 'Прежние коды перестанут действовать' : undefined}
        {...form.field('valid_on')}
      />
    </Form>
  );
}

export function ClassCodes({ group }: { group: EduGroup }) {
  return (
    <Loaded query={useGetClassCodesQuery({ id: group.id })}>
      {({ items }) => (
        <Stack>
          <Text size="sm">
            Откройте на общем компьютере <b>{window.location.host + pathTo('classSignIn')}</b>. Код действует один раз и
            открывает только этот курс; после результата теста выход происходит сам.
          </Text>
          {items.some(({ code }) => code) && (
            <DownloadButton variant="filled" url={`/api/v1/edu-groups/${group.id}/class-codes/sheet`}>
              Лист для печати
            </DownloadButton>
          )}
          {items.length > 0 && (
            <DataTable
              rows={items.map((slip) => ({ ...slip, id: slip.learner_id }))}
              columns={[
                { title: 'Слушатель', cell: ({ name }) => name },
                {
                  title: 'Код',
                  kind: 'short',
                  cell: ({ code }) => (code ? <Code fz="sm">{groupsOfThree(code)}</Code> : 'Использован'),
                },
                { title: 'День', kind: 'short', cell: ({ valid_on }) => formatDate(valid_on) },
                { title: 'Действия', kind: 'control', cell: (slip) => <Reissue groupId={group.id} slip={slip} /> },
              ]}
            />
          )}
          <IssueForm group={group} replaces={items.length > 0} />
        </Stack>
      )}
    </Loaded>
  );
}

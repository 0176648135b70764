import {
  useGetMailQuery,
  useListMailQuery,
  useResendMailMutation,
  type MailSummary,
} from '@dopusk/api-client/platform';
import { formatDateTime } from '@dopusk/ru';
import {
  DialogButton,
  Entry,
  ListPage,
  Loaded,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  statusOptions,
  Truncated,
  useListParams,
  type Status,
} from '@dopusk/ui';
import { Alert, Button, Stack, Text } from '@mantine/core';

const STATUSES: Record<MailSummary['status'], Status> = {
  held: ['Почта не настроена', 'waiting'],
  queued: ['Отправляется', 'active'],
  sent: ['Отправлено', 'good'],
  failed: ['Не отправлено', 'bad'],
};
const SMS_HELD: Status = ['SMS не настроены', 'waiting'];
const OPTIONS = statusOptions(STATUSES);

function Letter({ id }: { id: number }) {
  const [resend, resending] = useResendMailMutation();
  return (
    <Loaded query={useGetMailQuery({ id })}>
      {({ recipient, text, status, error }) => (
        <Stack>
          <Text size="sm" c="dimmed">
            Кому: {recipient}
          </Text>
          {error && (
            <Alert color="red" title="Ответ сервера">
              {error}
            </Alert>
          )}
          <Text style={{ whiteSpace: 'pre-wrap' }}>
            {text ?? 'Письмо отправлено, и его текст стёрт: в письмах бывают пароли.'}
          </Text>
          {status === 'failed' && (
            <Button loading={resending.isLoading} onClick={() => void resend({ id })}>
              Отправить ещё раз
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export default function OutboxPage() {
  const list = useListParams(['search', 'status']);
  return (
    <ListPage
      title="Исходящие письма"
      description="Пока отправка не настроена, письма и SMS ждут здесь, и их можно прочитать."
      query={useListMailQuery({
        page: list.page,
        search: list.text('search'),
        status: list.oneOf(
          'status',
          OPTIONS.map(({ value }) => value),
        ),
      })}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label="Адрес или тема" />
          <SelectFilter list={list} name="status" label="Любой статус" options={OPTIONS} />
        </>
      }
      empty={{ title: 'Писем пока нет', text: 'Они появятся, когда вы пригласите клиента или назначите даты группе.' }}
      columns={[
        {
          title: 'Письмо',
          cell: (mail) => (
            <Entry note={mail.recipient}>
              <Truncated text={mail.subject} />
            </Entry>
          ),
        },
        { title: 'Создано', kind: 'short', cell: (mail) => formatDateTime(mail.created_at) },
        {
          title: 'Статус',
          kind: 'short',
          cell: ({ channel, status }) => (
            <StatusBadge status={channel === 'sms' && status === 'held' ? SMS_HELD : STATUSES[status]} />
          ),
        },
        {
          title: 'Действия',
          kind: 'control',
          cell: ({ id, subject }) => (
            <DialogButton variant="default" size="xs" dialogSize="lg" label="Открыть" title={subject}>
              {() => <Letter id={id} />}
            </DialogButton>
          ),
        },
      ]}
    />
  );
}

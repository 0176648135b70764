import { useListMailQuery, useResendAllMailMutation, type MailSummary } from '@dopusk/api-client/platform';
import { useCentreTime } from '@dopusk/shell';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  ListPage,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  statusOptions,
  toast,
  Truncated,
  useListParams,
  type Status,
} from '@dopusk/ui';
import { Letter } from './letter';

const STATUSES: Record<MailSummary['status'], Status> = {
  held: ['Почта не настроена', 'waiting'],
  queued: ['Отправляется', 'active'],
  sent: ['Отправлено', 'good'],
  failed: ['Не отправлено', 'bad'],
};
const SMS_HELD: Status = ['SMS не настроены', 'waiting'];
const RETRYING: Status = ['Сбой, повторим', 'waiting'];
const OPTIONS = statusOptions(STATUSES);

function ResendAll() {
  const [resend] = useResendAllMailMutation();
  async function resendAll() {
    const { count } = await resend().unwrap();
    toast.success(count > 0 ? `Писем снова в очереди: ${count}` : 'Неотправленных писем за неделю нет');
  }
  return (
    <ConfirmButton
      label="Повторить неотправленные"
      question="Отправить письма ещё раз?"
      consequence="В очередь вернутся все письма за последние 7 дней, которые не ушли или ждут повтора."
      onConfirm={resendAll}
    />
  );
}

function statusOf({ channel, status, error }: MailSummary): Status {
  if (channel === 'sms' && status === 'held') return SMS_HELD;
  return status === 'queued' && error ? RETRYING : STATUSES[status];
}

export default function OutboxPage() {
  const timeOf = useCentreTime();
  const list = useListParams(['search', 'status']);
  return (
    <ListPage
      title="Исходящие письма"
      description="Все письма и SMS центра. Если отправка не настроена, они ждут здесь, и их можно прочитать."
      query={useListMailQuery({
        page: list.page,
        search: list.text('search'),
        status: list.oneOf(
          'status',
          OPTIONS.map(({ value }) => value),
        ),
      })}
      list={list}
      actions={<ResendAll />}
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
        { title: 'Создано', kind: 'short', cell: (mail) => timeOf(mail.created_at) },
        {
          title: 'Статус',
          kind: 'short',
          cell: (mail) => <StatusBadge status={statusOf(mail)} />,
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

import { useListNewsQuery, useWithdrawNewsMutation } from '@dopusk/api-client/news';
import { matchRoute, pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { ConfirmButton, Entry, LinkButton, ListPage, SearchFilter, useListParams } from '@dopusk/ui';

export default function NewsListPage() {
  const list = useListParams();
  const dateOf = useCentreDate();
  const [withdraw] = useWithdrawNewsMutation();
  return (
    <ListPage
      title="Новости"
      description="Новость получают все клиенты: в уведомлениях и, если они не отказались, в письме."
      actions={<LinkButton to={pathTo('notificationCreate')}>Написать новость</LinkButton>}
      query={useListNewsQuery({ page: list.page, search: list.text('search') })}
      list={list}
      filters={<SearchFilter list={list} label="Текст" />}
      empty={{ title: 'Новостей пока нет', text: 'Расскажите клиентам о новом курсе или об изменении правил.' }}
      columns={[
        {
          title: 'Новость',
          cell: ({ message, link }) => (
            <Entry note={link && `Ссылка: ${matchRoute(link)?.title ?? link}`}>{message}</Entry>
          ),
        },
        { title: 'Разослана', kind: 'short', cell: ({ created_at }) => formatDate(dateOf(created_at)) },
        { title: 'Получателей', kind: 'number', cell: ({ recipients_count }) => recipients_count },
        { title: 'Не прочитали', kind: 'number', cell: ({ unread_count }) => unread_count },
        {
          title: 'Действия',
          kind: 'control',
          cell: ({ message }) => (
            <ConfirmButton
              label="Удалить"
              question="Удалить новость у всех клиентов?"
              consequence={`«${message}» исчезнет из уведомлений. Письма, которые уже ушли, останутся у получателей.`}
              destructive
              button={{ size: 'xs' }}
              onConfirm={() => withdraw({ body: { notification_message: message } }).unwrap()}
            />
          ),
        },
      ]}
    />
  );
}

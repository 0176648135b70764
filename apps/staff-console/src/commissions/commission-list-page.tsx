import { useListCommissionsQuery } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { Entry, LinkButton, ListPage, SearchFilter, useListParams } from '@dopusk/ui';

export default function CommissionListPage() {
  const list = useListParams();
  return (
    <ListPage
      title="Комиссии"
      description="Комиссия проверяет знания и подписывает протоколы."
      actions={<LinkButton to={pathTo('commissionCreate')}>Создать комиссию</LinkButton>}
      query={useListCommissionsQuery({ page: list.page, search: list.text('search') })}
      list={list}
      filters={<SearchFilter list={list} label="Название" />}
      empty={{
        title: 'Комиссий пока нет',
        text: 'Без комиссии нельзя выдать документы. Создайте её: нужны приказ и не меньше трёх человек.',
      }}
      columns={[
        {
          title: 'Комиссия',
          cell: ({ id, name }) => <Entry to={pathTo('commissionEdit', { commission_id: id })}>{name}</Entry>,
        },
        {
          title: 'Приказ',
          kind: 'short',
          cell: ({ order_number, order_date }) => `№ ${order_number} от ${formatDate(order_date)}`,
        },
        { title: 'Председатель', cell: ({ members }) => members.find(({ role }) => role === 'chair')?.name },
        { title: 'Человек', kind: 'number', cell: ({ members }) => members.length },
      ]}
    />
  );
}

import { useListCommissionsQuery } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { LinkButton, ListPage, SearchFilter, useListParams } from '@dopusk/ui';
import { commissionColumns } from './commission-fields';

export default function CentreCommissionsPage() {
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
      columns={commissionColumns((commission_id) => pathTo('commissionEdit', { commission_id }))}
    />
  );
}

import {
  useGetPostServiceQuery,
  useListParcelsQuery,
  type Parcel,
  type PostService,
} from '@dopusk/api-client/documents';
import { PARCEL_STATES, useParcelColumns } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { Entry, ListPage, SearchFilter, SelectFilter, statusOptions, useListParams } from '@dopusk/ui';

const STATES = statusOptions(PARCEL_STATES);

const describe = ({ is_configured, daily_limit, requests_left }: PostService) =>
  is_configured
    ? `Отправления проверяются дважды в сутки. Осталось запросов к Почте России: ${requests_left} из ${daily_limit}.`
    : 'Отслеживание Почты России не подключено, поэтому доставку отмечают вручную на странице группы.';

export default function PostPage() {
  const list = useListParams(['search', 'state']);
  const service = useGetPostServiceQuery().data;
  const state = list.oneOf(
    'state',
    STATES.map(({ value }) => value),
  );
  const company = {
    title: 'Компания',
    cell: ({ company_id, company_name }: Parcel) => (
      <Entry to={pathTo('companyParcels', { company_id })}>{company_name}</Entry>
    ),
  };
  return (
    <ListPage
      title="Почтовые отправления"
      description={service && describe(service)}
      query={useListParcelsQuery({ page: list.page, search: list.text('search'), state })}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label="Трек-номер или компания" />
          <SelectFilter list={list} name="state" label="Любой статус" options={STATES} />
        </>
      }
      empty={{
        title: 'Отправлений пока нет',
        text: 'Трек-номер добавляют в заявке, в группе или в карточке компании.',
      }}
      columns={useParcelColumns().toSpliced(1, 0, company)}
    />
  );
}

import { useListErasureActsQuery } from '@dopusk/api-client/privacy';
import { pathTo } from '@dopusk/roles';
import { Entry, PagedTable, SearchFilter, useListParams } from '@dopusk/ui';
import { ACT_COLUMNS } from './act-columns';
import { PersonalDataFrame } from './personal-data-frame';

const { act, reason, term, file } = ACT_COLUMNS;

export default function ActsPage() {
  const list = useListParams();
  return (
    <PersonalDataFrame>
      <PagedTable
        query={useListErasureActsQuery({ page: list.page, search: list.text('search') })}
        list={list}
        filters={<SearchFilter list={list} label="Номер акта или ФИО" />}
        empty={{ title: 'Актов пока нет', text: 'Акт составляется сам, когда вы уничтожаете данные человека.' }}
        columns={[
          act,
          {
            title: 'Человек',
            cell: ({ user_id, person_name }) => (
              <Entry to={pathTo('opsPerson', { user_id })}>{person_name ?? `Учётная запись № ${user_id}`}</Entry>
            ),
          },
          reason,
          term,
          file,
        ]}
      />
    </PersonalDataFrame>
  );
}

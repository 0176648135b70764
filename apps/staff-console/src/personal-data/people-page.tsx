import { useListUsersQuery } from '@dopusk/api-client/accounts';
import { ContactsCell } from '@dopusk/people';
import { pathTo, ROLE_TITLES } from '@dopusk/roles';
import { Entry, PagedTable, SearchFilter, Truncated, useListParams } from '@dopusk/ui';
import { PersonalDataFrame } from './personal-data-frame';

export default function PeoplePage() {
  const list = useListParams();
  return (
    <PersonalDataFrame>
      <PagedTable
        query={useListUsersQuery({ page: list.page, perPage: 20, search: list.text('search') })}
        list={list}
        filters={<SearchFilter list={list} label="ФИО, логин, почта или телефон" />}
        empty={{ title: 'Людей пока нет', text: 'Они появятся, когда вы добавите сотрудников или клиентов.' }}
        columns={[
          {
            title: 'Человек',
            cell: ({ id, name, login }) => (
              <Entry to={pathTo('opsPerson', { user_id: id })} note={login}>
                <Truncated text={name} />
              </Entry>
            ),
          },
          { title: 'Роль', kind: 'short', cell: ({ roles }) => roles.map((role) => ROLE_TITLES[role]).join(', ') },
          {
            title: 'Компания',
            cell: ({ companies }) => <Truncated text={companies.map(({ name }) => name).join(', ')} />,
          },
          { title: 'Контакты', cell: ({ email, phone }) => <ContactsCell email={email} phone={phone} /> },
        ]}
      />
    </PersonalDataFrame>
  );
}

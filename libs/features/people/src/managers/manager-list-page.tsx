import { useListManagersQuery, type Manager } from '@dopusk/api-client/people';
import { pathTo, ROLE_TITLES, STAFF } from '@dopusk/roles';
import { formatPhone, shortName } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { Entry, LinkButton, ListPage, SearchFilter, SelectFilter, useListParams } from '@dopusk/ui';
import { TeamFilter } from './team-filter';

const ROLE_OPTIONS = STAFF.map((value) => ({ value, label: ROLE_TITLES[value] }));

function teamOf({ parent_name, team_count }: Manager) {
  if (parent_name) return `Наставник: ${shortName(parent_name)}`;
  return team_count > 0 && `Менеджеров в команде: ${team_count}`;
}

export default function ManagerListPage() {
  const list = useListParams(['search', 'role', 'mentor_id']);
  const query = useListManagersQuery({
    page: list.page,
    search: list.text('search'),
    role: list.oneOf('role', STAFF),
    mentorId: list.id('mentor_id'),
  });
  const movesCompanies = useCan('setCompanyManager');
  const seesAll = useCan('seeAllManagersAndBids');
  return (
    <ListPage
      title="Менеджеры"
      description={seesAll ? undefined : 'Вам виден только ваш профиль.'}
      actions={useCan('editManager') && <LinkButton to={pathTo('managerCreate')}>Добавить менеджера</LinkButton>}
      query={query}
      list={list}
      filters={
        seesAll && (
          <>
            <SearchFilter list={list} label="ФИО, логин или почта" />
            <SelectFilter list={list} name="role" label="Любая роль" options={ROLE_OPTIONS} />
            <TeamFilter list={list} />
          </>
        )
      }
      empty={{ title: 'Менеджеров пока нет', text: 'Добавьте тех, кто будет вести клиентов.' }}
      columns={[
        {
          title: 'Сотрудник',
          cell: ({ id, name, work_position, active }) => (
            <Entry
              to={pathTo('managerEdit', { manager_id: id })}
              note={active ? work_position : 'Учётная запись отключена'}
            >
              {name}
            </Entry>
          ),
        },
        {
          title: 'Роль',
          cell: (manager) => (
            <Entry note={teamOf(manager)}>{manager.roles.map((role) => ROLE_TITLES[role]).join(', ')}</Entry>
          ),
        },
        { title: 'Контакты', cell: ({ email, phone }) => <Entry note={phone && formatPhone(phone)}>{email}</Entry> },
        {
          title: 'Компании',
          kind: 'number',
          cell: ({ id, companies_count }) => (
            <Entry to={companies_count > 0 ? `${pathTo('companyList')}?manager=${id}` : undefined}>
              {companies_count}
            </Entry>
          ),
        },
        movesCompanies && {
          title: 'Действия',
          kind: 'control',
          cell: ({ id, companies_count }) =>
            companies_count > 0 && (
              <LinkButton variant="default" size="xs" to={pathTo('managerChanging', { manager_id: id })}>
                Передать компании
              </LinkButton>
            ),
        },
      ]}
    />
  );
}

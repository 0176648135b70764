import { useListCompaniesQuery } from '@dopusk/api-client/people';
import { COMPANY_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { formatDate, shortName } from '@dopusk/ru';
import { useCan, useCentreDate } from '@dopusk/shell';
import { Entry, LinkButton, ListPage, SearchFilter, Truncated, useListParams } from '@dopusk/ui';

const SORTS = [
  'name',
  'bids_count',
  'date_created_last_bid',
  'learners_count',
  'client_last_access',
  'date_created',
] as const;

export default function CompanyListPage() {
  const list = useListParams(['name']);
  const query = useListCompaniesQuery({
    page: list.page,
    perPage: COMPANY_PAGE_SIZE,
    name: list.text('name'),
    orderBy: list.orderBy(SORTS),
  });
  const dayOf = useCentreDate();
  const day = (instant: string | null) => instant && formatDate(dayOf(instant));
  const isStaff = useCan('createCompany');
  const add = isStaff && <LinkButton to={pathTo('companyCreate')}>Добавить компанию</LinkButton>;
  return (
    <ListPage
      title="Компании"
      actions={add}
      query={query}
      list={list}
      filters={<SearchFilter list={list} name="name" label="Название или ИНН" />}
      empty={{ title: 'Компаний пока нет', text: 'Добавьте первого клиента: достаточно названия и ИНН.' }}
      columns={[
        {
          title: 'Компания',
          sortBy: 'name',
          cell: ({ id, name, inn, holding_name }) => (
            <Entry
              to={pathTo('companyEmployees', { company_id: id })}
              note={[inn && `ИНН ${inn}`, holding_name].filter(Boolean).join(' · ')}
            >
              <Truncated text={name} />
            </Entry>
          ),
        },
        {
          title: 'Менеджер',
          kind: 'short',
          cell: ({ manager_name }) => (manager_name ? shortName(manager_name) : 'Не назначен'),
        },
        { title: 'Сотрудники', kind: 'number', sortBy: 'learners_count', cell: (company) => company.learners_count },
        { title: 'Заявки', kind: 'number', sortBy: 'bids_count', cell: (company) => company.bids_count },
        {
          title: 'Последняя заявка',
          kind: 'short',
          sortBy: 'date_created_last_bid',
          cell: (company) => day(company.date_created_last_bid),
        },
        isStaff && {
          title: 'Последний вход',
          kind: 'short',
          sortBy: 'client_last_access',
          cell: (company) => day(company.client_last_access),
        },
        isStaff && {
          title: 'Добавлена',
          kind: 'short',
          sortBy: 'date_created',
          cell: (company) => day(company.date_created),
        },
      ]}
    />
  );
}

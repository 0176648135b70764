import { useListCompanyLearnersQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { formatPhone, fullName } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import { Entry, LinkButton, PagedTable, Panel, SearchFilter, useListParams } from '@dopusk/ui';
import { CompanyFrame } from '../companies/company-frame';

export default function EmployeesPage() {
  const { company_id } = useRouteIds<'companyEmployees'>();
  const list = useListParams();
  const query = useListCompanyLearnersQuery({ id: company_id, page: list.page, search: list.text('search') });
  return (
    <CompanyFrame>
      {() => (
        <Panel flush>
          <PagedTable
            query={query}
            list={list}
            filters={
              <>
                <SearchFilter list={list} label="ФИО, должность или СНИЛС" />
                <LinkButton variant="default" ml={{ sm: 'auto' }} to={pathTo('learnerCreate', { company_id })}>
                  Добавить сотрудника
                </LinkButton>
              </>
            }
            empty={{
              title: 'Сотрудников пока нет',
              text: 'Добавьте тех, кого нужно обучить: потом их можно будет выбирать в заявках.',
            }}
            columns={[
              {
                title: 'Сотрудник',
                cell: (learner) => (
                  <Entry to={pathTo('learnerEdit', { company_id, learner_id: learner.id })}>{fullName(learner)}</Entry>
                ),
              },
              {
                title: 'Должность',
                cell: (learner) => learner.position && <Entry note={learner.department}>{learner.position}</Entry>,
              },
              { title: 'СНИЛС', kind: 'short', cell: (learner) => learner.snils },
              { title: 'Почта', cell: (learner) => learner.email },
              { title: 'Телефон', kind: 'short', cell: (learner) => learner.phone && formatPhone(learner.phone) },
            ]}
          />
        </Panel>
      )}
    </CompanyFrame>
  );
}

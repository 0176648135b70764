import type { CompanyRow } from '@dopusk/api-client/people';
import { pathTo, type COMPANY_SORTS } from '@dopusk/roles';
import { formatDate, shortName } from '@dopusk/ru';
import { useCan, useCentreDate } from '@dopusk/shell';
import { Entry, Truncated, type Column } from '@dopusk/ui';
import { identityOf, TagBadges } from './company-labels';

type Sort = (typeof COMPANY_SORTS)[number];
type FieldOf<Value> = { [Name in Sort]: CompanyRow[Name] extends Value ? Name : never }[Sort];
export type CompanyColumn = Column<CompanyRow, Sort>;

const count = (title: string, field: FieldOf<number>): CompanyColumn => ({
  title,
  kind: 'number',
  sortBy: field,
  cell: (row) => row[field],
});

const flag = (title: string, field: FieldOf<boolean>): CompanyColumn => ({
  title,
  kind: 'short',
  sortBy: field,
  cell: (row) => (row[field] ? 'Да' : 'Нет'),
});

export const NAME_COLUMN: CompanyColumn = {
  title: 'Компания',
  sortBy: 'name',
  cell: (company) => (
    <>
      <Entry
        to={pathTo('companyEmployees', { company_id: company.id })}
        note={[identityOf(company), company.holding_name].filter(Boolean).join(' · ')}
      >
        <Truncated text={company.name} />
      </Entry>
      <TagBadges tags={company.tags} />
    </>
  ),
};

function NoManager({ company_id }: { company_id: number }) {
  if (!useCan('setCompanyManager')) return 'Не назначен';
  return <Entry to={pathTo('companyManager', { type: 'company', company_id })}>Назначить</Entry>;
}

const MANAGER_COLUMN: CompanyColumn = {
  title: 'Менеджер',
  kind: 'short',
  cell: ({ id, manager_name }) => (manager_name ? shortName(manager_name) : <NoManager company_id={id} />),
};

/** The columns after the name, and the titles of those that a laptop's screen has no room for at first. */
export function useCompanyColumns(): { columns: CompanyColumn[]; hiddenAtFirst: string[] } {
  const dayOf = useCentreDate();
  const isStaff = useCan('createCompany');
  const seesManager = useCan('seeManager');
  const seesFreeEducation = useCan('seeFreeEducation');
  const day = (title: string, field: FieldOf<string | null>): CompanyColumn => ({
    title,
    kind: 'short',
    sortBy: field,
    cell: ({ [field]: instant }) => instant && formatDate(dayOf(instant)),
  });
  const activity = [day('Последний вход', 'client_last_access'), day('Добавлена', 'date_created')];
  const main = [
    ...(seesManager ? [MANAGER_COLUMN] : []),
    count('Сотрудники', 'learners_count'),
    {
      title: 'Без допуска',
      kind: 'number',
      cell: ({ id, barred_count }) =>
        barred_count !== null && <Entry to={pathTo('companyAdmission', { company_id: id })}>{barred_count}</Entry>,
    } satisfies CompanyColumn,
    count('Заявки', 'bids_count'),
    count('Обучений в плане', 'planned_educations_count'),
    count('Ждут пересдачи', 'retakes_count'),
    day('Последняя заявка', 'date_created_last_bid'),
    ...(isStaff ? activity : []),
  ];
  const further = [
    ...(isStaff ? [] : activity),
    { title: 'Юридический адрес', cell: (company) => company.company_legal_address } satisfies CompanyColumn,
    count('Учатся сейчас', 'studying_count'),
    count('Документы', 'documents_count'),
    flag('Видит цены', 'prices_are_available'),
    ...(seesFreeEducation
      ? [flag('Бесплатное обучение', 'free_education'), count('Бесплатных обучений', 'free_educations_count')]
      : []),
    count('Инструктажи', 'briefings_count'),
    count('Опросы', 'polls_count'),
  ];
  return { columns: [...main, ...further], hiddenAtFirst: ['Добавлена', ...further.map(({ title }) => title)] };
}

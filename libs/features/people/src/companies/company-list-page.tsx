import { useListCompaniesQuery } from '@dopusk/api-client/people';
import { COMPANY_PAGE_SIZE, COMPANY_SORTS, pathTo } from '@dopusk/roles';
import { useCan, useUser } from '@dopusk/shell';
import { LinkButton, ListPage, useListParams } from '@dopusk/ui';
import { Button, Checkbox, Popover, Stack } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { NAME_COLUMN, useCompanyColumns } from './company-columns';
import { COMPANY_FILTERS, companyFilters, CompanyFilters } from './company-filters';

function ColumnChoice({
  titles,
  hidden,
  onChange,
}: {
  titles: string[];
  hidden: string[];
  onChange: (hidden: string[]) => void;
}) {
  return (
    <Popover position="bottom-end" shadow="md" trapFocus>
      <Popover.Target>
        <Button variant="default">Столбцы</Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Checkbox.Group
          aria-label="Столбцы списка"
          value={titles.filter((title) => !hidden.includes(title))}
          onChange={(shown) => onChange(titles.filter((title) => !shown.includes(title)))}
        >
          <Stack gap="xs">
            {titles.map((title) => (
              <Checkbox key={title} value={title} label={title} />
            ))}
          </Stack>
        </Checkbox.Group>
      </Popover.Dropdown>
    </Popover>
  );
}

export default function CompanyListPage() {
  const list = useListParams(COMPANY_FILTERS);
  const orderBy = list.orderBy(COMPANY_SORTS);
  const query = useListCompaniesQuery({
    ...companyFilters(list),
    page: list.page,
    perPage: COMPANY_PAGE_SIZE,
    orderBy,
  });
  const { org_type, org_id } = useUser();
  const { columns, hiddenAtFirst } = useCompanyColumns();
  const [hidden, setHidden] = useLocalStorage({
    key: 'hidden-company-columns',
    defaultValue: hiddenAtFirst,
    getInitialValueInEffect: false,
  });
  const isSorted = (field?: string) => field !== undefined && field === orderBy?.replace('-', '');
  return (
    <ListPage
      title="Компании"
      actions={
        <>
          <ColumnChoice titles={columns.map(({ title }) => title)} hidden={hidden} onChange={setHidden} />
          {org_type === 'holding' && org_id && (
            <LinkButton variant="default" to={pathTo('companyEdit', { type: 'holding', company_id: org_id })}>
              Холдинг
            </LinkButton>
          )}
          {useCan('createCompany') && <LinkButton to={pathTo('companyCreate')}>Добавить компанию</LinkButton>}
        </>
      }
      query={query}
      list={list}
      filters={<CompanyFilters list={list} />}
      empty={{ title: 'Компаний пока нет', text: 'Добавьте первого клиента: достаточно названия и ИНН.' }}
      columns={[NAME_COLUMN, ...columns.filter(({ title, sortBy }) => !hidden.includes(title) || isSorted(sortBy))]}
    />
  );
}

import { useListCompanyLearnersQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { FilterBar, LinkButton, Page, Paged, Panel, useListParams } from '@dopusk/ui';
import { Box } from '@mantine/core';
import { LearnersGrid } from './learners-grid';
import { STAFF_FILTERS, StaffFilters, staffFiltersOf } from './staff-filters';

const ROWS = 20;

export default function GridPage() {
  const ids = useRouteIds<'learnersGrid'>();
  const list = useListParams(STAFF_FILTERS);
  const query = useListCompanyLearnersQuery({
    id: ids.company_id,
    page: list.page,
    perPage: ROWS,
    ...staffFiltersOf(list),
  });
  return (
    <Page
      title="Анкеты сотрудников"
      description="Правьте данные для документов прямо в таблице. Изменения на странице сохраняются все сразу."
      back={{ to: pathTo('companyEmployees', ids), label: 'Сотрудники' }}
    >
      <Panel flush>
        <FilterBar>
          <StaffFilters list={list} companyId={ids.company_id} />
        </FilterBar>
        <Paged
          query={query}
          list={list}
          empty={{
            title: 'Сотрудников пока нет',
            text: 'Загрузите список, который у вас уже есть.',
            action: <LinkButton to={pathTo('learnersImport', ids)}>Загрузить список</LinkButton>,
          }}
        >
          {(learners) => (
            <Box px={{ base: 'md', sm: 'lg' }} pb="md">
              <LearnersGrid key={learners.map(({ id }) => id).join()} learners={learners} />
            </Box>
          )}
        </Paged>
      </Panel>
    </Page>
  );
}

import {
  useGetManagerQuery,
  useListCompaniesQuery,
  useMoveCompaniesMutation,
  type CompanyRow,
  type Manager,
} from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { plural } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import {
  Form,
  LinkTabs,
  Loaded,
  Page,
  PagedTable,
  Panel,
  required,
  SearchFilter,
  toast,
  useApiForm,
  useListParams,
  WithAside,
} from '@dopusk/ui';
import { Checkbox, Text } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import { useNavigate } from 'react-router-dom';
import { NAME_COLUMN } from '../companies/company-columns';
import { ManagerPicker } from './manager-picker';

const companies = (count: number) => plural(count, ['компанию', 'компании', 'компаний']);

/** With no `companyIds`, it moves all that the manager has. */
function RecipientForm({ from, companyIds }: { from: Manager; companyIds?: number[] }) {
  const navigate = useNavigate();
  const [move] = useMoveCompaniesMutation();
  const count = companyIds?.length ?? from.companies_count;
  const form = useApiForm({
    initialValues: { manager_id: null as number | null },
    rules: { manager_id: required() },
    submit: ({ manager_id }) =>
      move({ id: from.id, body: { manager_id: Number(manager_id), company_ids: companyIds } }),
    onDone({ moved }) {
      toast.success(`Вы передали ${companies(moved)}`);
      return navigate(pathTo('managerList'));
    },
  });
  return (
    <Panel title="Кому передать" description="Новый менеджер сразу получит доступ, а прежний его потеряет.">
      {count === 0 ? (
        <Text size="sm">{from.companies_count > 0 ? 'Отметьте компании в списке.' : 'Передавать нечего.'}</Text>
      ) : (
        <Form form={form} submitLabel={`Передать ${companies(count)}`} warnsOnLeave={false}>
          <ManagerPicker label="Новый менеджер" excludeId={from.id} {...form.field('manager_id')} />
        </Form>
      )}
    </Panel>
  );
}

export function Handover({ movesAll }: { movesAll: boolean }) {
  const ids = useRouteIds<'managerChanging'>();
  const list = useListParams();
  const query = useListCompaniesQuery({ managerId: ids.manager_id, page: list.page, name: list.text('search') });
  const chosen = useSet<number>();
  const tick = ({ id, name }: CompanyRow) => (
    <Checkbox aria-label={name} checked={chosen.has(id)} onChange={() => chosen.delete(id) || chosen.add(id)} />
  );
  const tabs = [
    { label: 'Выбранные компании', to: pathTo('managerChanging', ids) },
    { label: 'Все компании', to: pathTo('managerChangingAll', ids) },
  ];
  return (
    <Loaded query={useGetManagerQuery({ id: ids.manager_id })}>
      {(manager) => (
        <Page
          title="Передача компаний"
          description={`Сейчас их ведёт ${manager.name}`}
          back={{ to: pathTo('managerList'), label: 'Менеджеры' }}
        >
          <LinkTabs label="Что передать" tabs={tabs} />
          <WithAside aside={<RecipientForm from={manager} companyIds={movesAll ? undefined : [...chosen]} />}>
            <Panel flush>
              <PagedTable
                query={query}
                list={list}
                filters={!movesAll && <SearchFilter list={list} label="Название, ИНН или холдинг" />}
                empty={{ title: 'У менеджера нет компаний', text: 'Менеджера назначают в карточке компании.' }}
                columns={[
                  !movesAll && { title: 'Выбрать', kind: 'control', cell: tick },
                  { ...NAME_COLUMN, sortBy: undefined },
                  { title: 'Сотрудники', kind: 'number', cell: (company) => company.learners_count },
                  { title: 'Заявки', kind: 'number', cell: (company) => company.bids_count },
                ]}
              />
            </Panel>
          </WithAside>
        </Page>
      )}
    </Loaded>
  );
}

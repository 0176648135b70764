import {
  useDeleteEduSetMutation,
  useGetSuggestedSetsQuery,
  useListEduSetsQuery,
  type EduSet,
} from '@dopusk/api-client/admission';
import { CompanyFrame } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import {
  ConfirmButton,
  DataTable,
  Entry,
  LinkButton,
  PagedTable,
  Panel,
  PartFailure,
  useListParams,
  type Column,
} from '@dopusk/ui';
import { Group } from '@mantine/core';
import { useMakesRules } from './use-makes-rules';

type Contents = Omit<EduSet, 'company_id'>;

const CONTENTS: Column<Contents>[] = [
  {
    title: 'Для кого',
    kind: 'long',
    cell: ({ positions, departments }) => (
      <Entry note={departments.length > 0 && listNames(departments)}>{listNames(positions) || 'Все должности'}</Entry>
    ),
  },
  {
    title: 'Требования',
    kind: 'long',
    cell: ({ requirements }) => requirements.map(({ short_title }) => short_title).join(', '),
  },
  { title: 'Сотрудников', kind: 'number', cell: ({ learners_count }) => learners_count },
];

function Suggestions({ company_id }: { company_id: number }) {
  const query = useGetSuggestedSetsQuery({ companyId: company_id });
  const items = query.data?.items ?? [];
  if (items.length === 0) return <PartFailure what="готовые наборы" query={query} />;
  return (
    <Panel
      flush
      title="Готовые наборы"
      description="Должности подобраны по их названиям. Проверьте набор, прежде чем сохранить."
    >
      <DataTable
        rows={items.map((set, id) => ({ ...set, id }))}
        columns={[
          { title: 'Набор', cell: ({ name, ground }) => <Entry note={ground}>{name}</Entry> },
          ...CONTENTS,
          {
            title: 'Действия',
            kind: 'control',
            cell: ({ name }) => (
              <LinkButton
                size="xs"
                variant="light"
                to={`${pathTo('eduSetCreate', { company_id })}?suggested=${encodeURIComponent(name)}`}
              >
                Взять за основу
              </LinkButton>
            ),
          },
        ]}
      />
    </Panel>
  );
}

function Sets({ company_id }: { company_id: number }) {
  const list = useListParams([]);
  const query = useListEduSetsQuery({ companyId: company_id, page: list.page });
  const [remove] = useDeleteEduSetMutation();
  const makesRules = useMakesRules();
  const actions = ({ id, name }: Contents) => (
    <Group gap="xs" wrap="nowrap">
      <LinkButton size="xs" variant="light" to={`${pathTo('eduSetStart', { company_id })}?set_id=${id}`}>
        Запустить
      </LinkButton>
      {makesRules && (
        <ConfirmButton
          destructive
          button={{ size: 'xs' }}
          label="Удалить"
          question={`Удалить набор «${name}»?`}
          consequence="Его требования исчезнут из матрицы допуска. Документы, заявки и инструктажи останутся."
          onConfirm={() => remove({ id }).unwrap()}
        />
      )}
    </Group>
  );
  return (
    <>
      <Panel
        flush
        title="Наборы обучения"
        description="Что нужно каждой должности, чтобы человека можно было допустить к работе."
        actions={
          makesRules && (
            <LinkButton variant="light" to={pathTo('eduSetCreate', { company_id })}>
              Новый набор
            </LinkButton>
          )
        }
      >
        <PagedTable<Contents>
          query={query}
          list={list}
          empty={{
            title: 'Наборов пока нет',
            text: makesRules
              ? 'Возьмите за основу готовый набор или составьте свой.'
              : 'Их составляет владелец кабинета.',
          }}
          columns={[
            {
              title: 'Набор',
              cell: ({ id, name }) => (
                <Entry to={makesRules ? pathTo('eduSetEdit', { company_id, set_id: id }) : undefined}>{name}</Entry>
              ),
            },
            ...CONTENTS,
            { title: 'Действия', kind: 'control', cell: actions },
          ]}
        />
      </Panel>
      {makesRules && <Suggestions company_id={company_id} />}
    </>
  );
}

export default function SetListPage() {
  return <CompanyFrame>{({ id }) => <Sets key={id} company_id={id} />}</CompanyFrame>;
}

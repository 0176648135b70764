import { useCountFlowsQuery } from '@dopusk/api-client/groups';
import { periodOf } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import {
  Entry,
  LinkTabs,
  Page,
  PagedTable,
  Panel,
  SearchFilter,
  StatusBadge,
  Truncated,
  useListParams,
  type ListParams,
} from '@dopusk/ui';
import { BUCKET_NAMES, BUCKETS, type Bucket } from './buckets';

function Flows({ bucket, list }: { bucket: Bucket; list: ListParams }) {
  const { useFlows, empty } = BUCKETS[bucket];
  const hasDates = bucket === 'in_progress' || bucket === 'archived';
  return (
    <PagedTable
      query={useFlows({ page: list.page, search: list.text('search') })}
      list={list}
      filters={<SearchFilter list={list} label="Курс, компания или номер заявки" />}
      empty={{ title: 'Здесь пусто', text: empty }}
      columns={[
        {
          title: 'Курс',
          cell: (flow) => (
            <Entry to={pathTo('flow', { flow_id: flow.id })} note={flow.cipher}>
              <Truncated text={flow.course_name} />
            </Entry>
          ),
        },
        {
          title: 'Компании',
          cell: (flow) => (
            <Entry note={listNames(flow.bid_ids.map((id) => `заявка № ${id}`))}>
              <Truncated text={flow.company_names.join(', ')} />
            </Entry>
          ),
        },
        hasDates && { title: 'Даты', kind: 'short', cell: periodOf },
        {
          title: hasDates ? 'Сдали' : 'Слушатели',
          kind: 'number',
          cell: (flow) => (hasDates ? `${flow.passed_count} из ${flow.learners_count}` : flow.learners_count),
        },
        bucket === 'in_progress' && {
          title: 'Документы',
          kind: 'short',
          cell: ({ awaiting_documents_count: count }) =>
            count > 0 && <StatusBadge status={[`Ждут выдачи: ${count}`, 'waiting']} />,
        },
      ]}
    />
  );
}

export default function FlowListPage() {
  const list = useListParams();
  const counts = useCountFlowsQuery().data;
  const bucket = list.oneOf('bucket', BUCKET_NAMES) ?? 'in_progress';
  const tabs = BUCKET_NAMES.map((name) => ({
    label: BUCKETS[name].label,
    to: `${pathTo('learnersGroups')}?bucket=${name}`,
    count: counts?.[name],
    isCurrent: name === bucket,
  }));
  return (
    <Page title="Группы слушателей" description="Группы одного курса с одинаковыми датами собираются в поток.">
      <LinkTabs label="Состояние потоков" tabs={tabs} />
      <Panel flush>
        <Flows key={bucket} bucket={bucket} list={list} />
      </Panel>
    </Page>
  );
}

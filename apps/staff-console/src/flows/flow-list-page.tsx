import { useCountFlowsQuery } from '@dopusk/api-client/groups';
import { isPlausible, periodOf } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { isIsoDate, listNames } from '@dopusk/ru';
import {
  DateFilter,
  Entry,
  LinkTabs,
  Page,
  PagedTable,
  Panel,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  Truncated,
  useListParams,
  type ListParams,
} from '@dopusk/ui';
import { CalendarWarning } from '../calendar/calendar-warning';
import { SetupChecklist } from '../setup/setup-checklist';
import { BUCKET_NAMES, BUCKETS, type Bucket } from './buckets';
import { NEXT_STEPS } from './next-steps';

const KEYS = {
  learner_name: 'ФИО слушателя',
  company_name: 'Название компании',
  course_name: 'Название курса',
  cipher: 'Шифр курса',
  bid_id: 'Номер заявки',
};

function Flows({ bucket, list }: { bucket: Bucket; list: ListParams }) {
  const { useFlows, empty } = BUCKETS[bucket];
  const hasDates = bucket === 'in_progress' || bucket === 'archived';
  const text = list.text('search');
  const key = list.oneOf('key', Object.keys(KEYS) as (keyof typeof KEYS)[]);
  const endDate = list.text('course_end_date') ?? '';
  const courseEndDate = isIsoDate(endDate) && isPlausible(endDate) ? endDate : undefined;
  return (
    <PagedTable
      query={useFlows({ page: list.page, courseEndDate, ...(key ? { key, value: text } : { search: text }) })}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label={key ? KEYS[key] : 'Курс, компания или номер заявки'} />
          <SelectFilter
            list={list}
            name="key"
            label="Обычный поиск"
            options={Object.entries(KEYS).map(([value, label]) => ({ value, label }))}
          />
          {hasDates && (
            <DateFilter
              label="Дата окончания"
              value={courseEndDate}
              onChange={(course_end_date) => list.set({ course_end_date })}
            />
          )}
        </>
      }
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
            <Entry note={`${flow.bid_ids.length > 1 ? 'Заявки' : 'Заявка'} № ${listNames(flow.bid_ids.map(String))}`}>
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
        bucket !== 'archived' && {
          title: 'Что дальше',
          kind: 'short',
          cell: ({ next_step, awaiting_documents_count: count }) => (
            <Entry note={count > 0 && `Ждут выдачи: ${count}`}>
              <StatusBadge status={NEXT_STEPS[next_step].status} />
            </Entry>
          ),
        },
      ]}
    />
  );
}

export default function FlowListPage() {
  const list = useListParams(['search', 'course_end_date']);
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
      <SetupChecklist />
      <CalendarWarning />
      <LinkTabs label="Состояние потоков" tabs={tabs} />
      <Panel flush>
        <Flows key={bucket} bucket={bucket} list={list} />
      </Panel>
    </Page>
  );
}

import { useListCompanyEducationsQuery, type Education } from '@dopusk/api-client/educations';
import { useGetLearnerQuery } from '@dopusk/api-client/people';
import { CompanyFrame } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import {
  formatDate,
  fullName,
  isUnfit,
  recordStatusLabel,
  REQUIREMENT_KIND_LABELS,
  REQUIREMENT_KINDS,
} from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  DataTable,
  DialogButton,
  DownloadButton,
  Entry,
  FilterBar,
  LinkButton,
  Paged,
  Panel,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  useListParams,
  type Column,
  type Status,
} from '@dopusk/ui';
import { Button, Checkbox, Group } from '@mantine/core';
import { skipToken } from '@reduxjs/toolkit/query';
import { useState } from 'react';
import { useMakesRules } from '../edu-sets/use-makes-rules';
import { InspectionButton } from '../inspection/inspection-button';
import { personOf } from './people-field';
import { EditRecordButton, ScanUpload } from './record-actions';
import { RecordForm } from './record-form';

const TYPES = {
  internal: 'В нашем центре',
  external: 'В других местах',
  planned: 'Запланировано',
  unscanned: 'Без скана',
};
const TYPE_NAMES = Object.keys(TYPES) as (keyof typeof TYPES)[];

function statusOf({ kind, status, expires_on }: Education, today: string): Status {
  const label = recordStatusLabel(kind, status);
  if (status !== 'passed') return [label, status === 'failed' ? 'bad' : 'waiting'];
  if (!expires_on) return [label, 'good'];
  return expires_on < today
    ? [`Истекло ${formatDate(expires_on)}`, 'neutral']
    : [`До ${formatDate(expires_on)}`, 'good'];
}

const noteOf = ({ source, id, number, provider }: Education) =>
  source === 'bid'
    ? `Заявка № ${id}`
    : [number && `№ ${number}`, source === 'document' ? TYPES.internal : provider].filter(Boolean).join(' · ');

function RecordTable({ companyId, items }: { companyId: number; items: Education[] }) {
  const today = useCentreDate()();
  const makesRules = useMakesRules();
  const [marked, setMarked] = useState<number[]>([]);
  const ticked = marked.filter((id) => items.some((item) => item.source === 'record' && item.id === id));
  const toggle = (id: number) =>
    setMarked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const columns: Column<{ item: Education }>[] = [
    {
      title: 'Отметка',
      kind: 'control',
      cell: ({ item }) =>
        item.source === 'record' && (
          <Checkbox
            aria-label={`Отметить: ${item.learner_name}, ${item.title}`}
            checked={ticked.includes(item.id)}
            onChange={() => toggle(item.id)}
          />
        ),
    },
    {
      title: 'Сотрудник',
      cell: ({ item }) => (
        <Entry to={`?learner_id=${item.learner_id}`} note={item.position}>
          {item.learner_name}
        </Entry>
      ),
    },
    { title: 'Что пройдено', cell: ({ item }) => <Entry note={noteOf(item)}>{item.title}</Entry> },
    { title: 'Дата', kind: 'short', cell: ({ item }) => item.held_on && formatDate(item.held_on) },
    { title: 'Статус', cell: ({ item }) => <StatusBadge status={statusOf(item, today)} /> },
    {
      title: 'Действия',
      kind: 'control',
      cell: ({ item }) => (
        <Group gap={6} wrap="nowrap" justify="flex-end">
          {item.file_url && (
            <DownloadButton size="xs" url={item.file_url}>
              {item.source === 'record' ? 'Скан' : 'Документ'}
            </DownloadButton>
          )}
          {item.source === 'record' && (makesRules || !isUnfit(item)) && (
            <EditRecordButton key={item.id} companyId={companyId} record={item} />
          )}
        </Group>
      ),
    },
  ];
  return (
    <>
      {ticked.length > 0 && (
        <FilterBar>
          <DialogButton variant="default" label={`Приложить скан к отмеченным: ${ticked.length}`}>
            {() => <ScanUpload ids={ticked} onDone={() => setMarked([])} />}
          </DialogButton>
        </FilterBar>
      )}
      <DataTable
        rows={items.map((item, index) => ({ id: item.source === 'record' ? item.id : -index, item }))}
        columns={columns}
      />
    </>
  );
}

function Records({ companyId }: { companyId: number }) {
  const list = useListParams(['search', 'kind', 'type']);
  const [type, learnerId] = [list.oneOf('type', TYPE_NAMES), list.id('learner_id')];
  const { currentData: learner } = useGetLearnerQuery(learnerId ? { id: learnerId } : skipToken);
  const person = learner && personOf(learner);
  const query = useListCompanyEducationsQuery({
    id: companyId,
    page: list.page,
    search: list.text('search'),
    kind: list.oneOf('kind', REQUIREMENT_KINDS),
    learnerId,
    ...(type === 'unscanned' ? { withoutScan: true } : { educationType: type }),
  });
  return (
    <Panel
      flush
      title={learner ? fullName(learner) : 'Обучение, осмотры и стажировки'}
      description="Внесите пройденное в других местах, и оно будет учтено в допуске."
      actions={
        <>
          <InspectionButton companyId={companyId} person={person} />
          <LinkButton variant="default" to={pathTo('recordsImport', { company_id: companyId })}>
            Загрузить из файла
          </LinkButton>
          <DialogButton label="Добавить запись" dialogSize="lg">
            {(close) => <RecordForm companyId={companyId} people={person && [person]} onDone={close} />}
          </DialogButton>
        </>
      }
    >
      <FilterBar>
        <SearchFilter list={list} label="Сотрудник, подразделение или номер" />
        <SelectFilter
          list={list}
          name="kind"
          label="Любой вид"
          options={REQUIREMENT_KINDS.map((value) => ({ value, label: REQUIREMENT_KIND_LABELS[value] }))}
        />
        <SelectFilter
          list={list}
          name="type"
          label="Все записи"
          options={TYPE_NAMES.map((value) => ({ value, label: TYPES[value] }))}
        />
        {learnerId && (
          <Button variant="subtle" onClick={() => list.set({ learner_id: null })}>
            Все сотрудники
          </Button>
        )}
      </FilterBar>
      <Paged
        query={query}
        list={list}
        empty={{ title: 'Записей пока нет', text: 'Добавьте запись или загрузите всю историю из своей таблицы.' }}
      >
        {(items) => <RecordTable companyId={companyId} items={items} />}
      </Paged>
    </Panel>
  );
}

export default function RecordsPage() {
  return <CompanyFrame>{(company) => <Records companyId={company.id} />}</CompanyFrame>;
}

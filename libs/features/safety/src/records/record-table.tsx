import type { Education } from '@dopusk/api-client/educations';
import { formatDate, isUnfit, recordStatusLabel } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  DataTable,
  DialogButton,
  DownloadButton,
  Entry,
  FilterBar,
  StatusBadge,
  type Column,
  type Status,
} from '@dopusk/ui';
import { Checkbox, Group } from '@mantine/core';
import { useState } from 'react';
import { useMakesRules } from '../edu-sets/use-makes-rules';
import { EditRecordButton, ScanUpload } from './record-actions';

export const IN_OUR_CENTRE = 'В нашем центре';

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
    : [number && `№ ${number}`, source === 'document' ? IN_OUR_CENTRE : provider].filter(Boolean).join(' · ');

export function RecordTable({ companyId, items }: { companyId: number; items: Education[] }) {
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
    { title: 'Что пройдено', kind: 'long', cell: ({ item }) => <Entry note={noteOf(item)}>{item.title}</Entry> },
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

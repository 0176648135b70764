import { useListFailedGroupsQuery, type FailedGroup, type FailedLearner } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { DataTable, Entry, Panel, PartFailure, StatusBadge } from '@dopusk/ui';
import type { ReactNode } from 'react';
import { RetakeButton } from './retake-form';

export const RETAKE_RULE =
  'Не сдавшего по охране труда нельзя допускать к самостоятельной работе. На новую проверку его направляют в течение 30 дней.';

export function FailedGroupPanel({
  group,
  title,
  description,
}: {
  group: FailedGroup;
  title: string;
  description: ReactNode;
}) {
  const today = useCentreDate()();
  function retakeOf({ retake_bid_id, retake_by }: FailedLearner) {
    if (retake_bid_id) return <Entry to={pathTo('bid', { bid_id: retake_bid_id })}>По заявке № {retake_bid_id}</Entry>;
    return (
      <StatusBadge status={retake_by && retake_by < today ? ['Срок прошёл', 'bad'] : ['Не назначена', 'waiting']} />
    );
  }
  const isWaiting = group.learners.some(({ retake_bid_id }) => !retake_bid_id);
  return (
    <Panel flush title={title} description={description} actions={isWaiting && <RetakeButton groupId={group.id} />}>
      <DataTable
        rows={group.learners}
        columns={[
          { title: 'Слушатель', cell: ({ name, position }) => <Entry note={position}>{name}</Entry> },
          { title: 'Проверка', kind: 'short', cell: ({ checked_on }) => formatDate(checked_on) },
          { title: 'Пересдать до', kind: 'short', cell: ({ retake_by }) => retake_by && formatDate(retake_by) },
          { title: 'Пересдача', kind: 'short', cell: retakeOf },
        ]}
      />
    </Panel>
  );
}

export function GroupRetakes({ groupId }: { groupId: number }) {
  const query = useListFailedGroupsQuery({ eduGroupId: groupId });
  const group = query.currentData?.items[0];
  if (!group) return <PartFailure what="список не сдавших" query={query} />;
  const isUnderDecree = group.learners.some(({ retake_by }) => retake_by);
  return <FailedGroupPanel group={group} title="Не сдали" description={isUnderDecree && RETAKE_RULE} />;
}

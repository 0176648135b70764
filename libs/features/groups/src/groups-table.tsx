import type { EduGroupSummary } from '@dopusk/api-client/groups';
import { DataTable, Entry, StatusBadge } from '@dopusk/ui';
import { GROUP_STATUSES, periodOf } from './group-status';
import { useGroupPath } from './use-group-path';

/** `by` says what tells the groups apart: their courses in a bid, their companies in a flow. */
export function GroupsTable({ groups, by }: { groups: EduGroupSummary[]; by: 'course' | 'company' }) {
  const groupPath = useGroupPath();
  return (
    <DataTable
      rows={groups}
      columns={[
        {
          title: 'Группа',
          cell: (group) => (
            <Entry
              to={groupPath(group.id)}
              note={by === 'course' ? group.start_date && periodOf(group) : `Заявка № ${group.bid_id}`}
            >
              {group[by].name}
            </Entry>
          ),
        },
        {
          title: 'Сдали',
          kind: 'number',
          cell: (group) => group.learners_count > 0 && `${group.passed_count} из ${group.learners_count}`,
        },
        {
          title: 'Статус',
          kind: 'short',
          cell: ({ status, backdates_request, lock }) => (
            <Entry note={backdates_request ? 'Прошедшие даты ждут утверждения' : lock && 'Изменения запрещены'}>
              <StatusBadge status={GROUP_STATUSES[status]} />
            </Entry>
          ),
        },
      ]}
    />
  );
}

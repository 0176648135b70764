import { useGetEduGroupQuery, type EduGroup } from '@dopusk/api-client/groups';
import { GROUP_STATUSES, GroupSummary } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { LinkTabs, Loaded, Page, StatusBadge, WithAside } from '@dopusk/ui';
import type { ReactNode } from 'react';

/** The heading and tabs of the admin's two pages of a group. */
export function GroupFrame({ children }: { children: (group: EduGroup) => ReactNode }) {
  const ids = useRouteIds<'eduGroupEdit'>();
  const tabs = [
    { label: 'Обучение', to: pathTo('eduGroupEdit', ids) },
    { label: 'Документы', to: pathTo('eduGroupCertificates', ids) },
  ];
  return (
    <Loaded query={useGetEduGroupQuery({ id: ids.edu_group_id })}>
      {(group) => (
        <Page
          title={group.course.name}
          badge={<StatusBadge status={GROUP_STATUSES[group.status]} />}
          back={{ to: pathTo('flow', group), label: `Поток № ${group.flow_id}` }}
        >
          <LinkTabs label="Разделы группы" tabs={tabs} />
          <WithAside aside={<GroupSummary group={group} />}>{children(group)}</WithAside>
        </Page>
      )}
    </Loaded>
  );
}

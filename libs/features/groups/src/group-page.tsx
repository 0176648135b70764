import { useGetEduGroupQuery } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { OwnHeader, useRouteIds } from '@dopusk/shell';
import { Loaded, Page, StatusBadge, WithAside } from '@dopusk/ui';
import { GroupClassroom } from './group-classroom';
import { GroupDates } from './group-dates';
import { GroupDocuments } from './group-documents';
import { GroupLearners } from './group-learners';
import { GROUP_STATUSES } from './group-status';
import { GroupSummary } from './group-summary';
import { InHousePanels } from './in-house/in-house-panels';
import { BidParcels } from './post/bid-parcels';
import { MintrudPanel } from './registries/mintrud-panel';
import { GroupRetakes } from './retakes/failed-group';
import { GroupScans } from './scans/group-scans';

/** A group as its client and their manager see it. */
export default function GroupPage() {
  const query = useGetEduGroupQuery({ id: useRouteIds<'eduGroup'>().edu_group_id });
  return (
    <>
      <OwnHeader />
      <Loaded query={query}>
        {(group) => (
          <Page
            title={group.course.name}
            badge={<StatusBadge status={GROUP_STATUSES[group.status]} />}
            back={{ to: pathTo('bid', group), label: `Заявка № ${group.bid_id}` }}
          >
            <WithAside aside={<GroupSummary group={group} />}>
              <GroupDates group={group} />
              <GroupLearners group={group} />
              <GroupRetakes groupId={group.id} />
              <GroupClassroom group={group} />
              <InHousePanels group={group} />
              <GroupDocuments group={group} />
              <MintrudPanel group={group} />
              <GroupScans group={group} />
              <BidParcels bidId={group.bid_id} />
            </WithAside>
          </Page>
        )}
      </Loaded>
    </>
  );
}

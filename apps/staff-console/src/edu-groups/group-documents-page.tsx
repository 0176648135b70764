import {
  BidParcels,
  GroupDocuments,
  GroupIssuePanel,
  GroupScans,
  MintrudPanel,
  PaperDetailsPanel,
} from '@dopusk/groups';
import { GroupFrame } from './group-frame';
import { UnreportedProtocols } from './unreported-protocols';

export default function GroupDocumentsPage() {
  return (
    <GroupFrame>
      {(group) => (
        <>
          <GroupIssuePanel group={group} />
          <GroupDocuments group={group} />
          <MintrudPanel group={group} />
          <UnreportedProtocols group={group} />
          <PaperDetailsPanel group={group} />
          <GroupScans group={group} />
          <BidParcels bidId={group.bid_id} />
        </>
      )}
    </GroupFrame>
  );
}

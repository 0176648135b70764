import { GroupDocuments } from '@dopusk/groups';
import { GroupFrame } from './group-frame';
import { IssuePanel } from './issue-panel';

export default function GroupDocumentsPage() {
  return (
    <GroupFrame>
      {(group) => (
        <>
          <IssuePanel group={group} />
          <GroupDocuments group={group} />
        </>
      )}
    </GroupFrame>
  );
}

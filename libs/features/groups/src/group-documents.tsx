import { useListGroupDocumentsQuery } from '@dopusk/api-client/documents';
import type { EduGroup } from '@dopusk/api-client/groups';
import { PagedTable, Panel, useListParams } from '@dopusk/ui';
import { documentColumns } from './documents/document-columns';
import { GroupDocumentActions } from './documents/group-document-actions';

export function GroupDocuments({ group }: { group: EduGroup }) {
  const list = useListParams([], 'documents_');
  const query = useListGroupDocumentsQuery({ id: group.id, page: list.page, perPage: 20 });
  const actions = query.data && <GroupDocumentActions group={group} hasDocuments={query.data.total > 0} />;
  return (
    <Panel flush title="Документы" actions={actions}>
      <PagedTable
        query={query}
        list={list}
        empty={{ title: 'Документов пока нет', text: 'Протокол и удостоверения появятся после проверки знаний.' }}
        columns={documentColumns()}
      />
    </Panel>
  );
}

import { useExportDocumentsMutation, useListDocumentsQuery, type Document } from '@dopusk/api-client/documents';
import { DOCUMENT_TITLES, isIsoDate } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import {
  DateFilter,
  Entry,
  ExportButton,
  ListPage,
  SearchFilter,
  SelectFilter,
  statusOptions,
  Truncated,
  useListParams,
  type ListParams,
} from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { DOCUMENT_STATUSES, documentColumns } from './document-columns';

const KINDS = Object.keys(DOCUMENT_TITLES) as Document['kind'][];

/** A date that the API would refuse, as in a mangled link, counts as absent. */
function dateIn(list: ListParams, name: string) {
  const text = list.text(name);
  return text && isIsoDate(text) && text >= '1900' && text < '2100' ? text : undefined;
}

export default function RegisterPage() {
  const list = useListParams(['search', 'kind', 'status', 'from', 'to', 'flow_id']);
  const [start] = useExportDocumentsMutation();
  const isAdmin = useCan('issueDocuments');
  const flowId = list.id('flow_id');
  const filters = {
    search: list.text('search'),
    kind: list.oneOf('kind', KINDS),
    status: list.oneOf('status', ['valid', 'expired', 'annulled']),
    from: dateIn(list, 'from'),
    to: dateIn(list, 'to'),
  };
  const exportAs = (format: 'xlsx' | 'pdf') => () => start({ body: { ...filters, flow_id: flowId, format } });
  return (
    <ListPage
      title="Журнал документов"
      description="Всё, что выдано: протоколы, удостоверения, дипломы, справки. Выгрузка учитывает фильтры."
      actions={
        <>
          <ExportButton start={exportAs('xlsx')}>В Excel</ExportButton>
          {isAdmin && <ExportButton start={exportAs('pdf')}>Журнал для подписей</ExportButton>}
        </>
      }
      query={useListDocumentsQuery({ ...filters, flowId, page: list.page })}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label="Номер, ФИО, компания или курс" />
          <SelectFilter
            list={list}
            name="kind"
            label="Любой вид"
            options={KINDS.map((value) => ({ value, label: DOCUMENT_TITLES[value].split(',')[0] ?? '' }))}
          />
          <SelectFilter list={list} name="status" label="Любой статус" options={statusOptions(DOCUMENT_STATUSES)} />
          <Group gap="xs" wrap="nowrap">
            <DateFilter label="Выданы с" value={filters.from} onChange={(from) => list.set({ from })} />
            <DateFilter label="Выданы по" value={filters.to} onChange={(to) => list.set({ to })} />
          </Group>
          {flowId && (
            <Button variant="light" onClick={() => list.set({ flow_id: null })}>
              Поток № {flowId}: снять отбор
            </Button>
          )}
        </>
      }
      empty={{ title: 'Документов пока нет', text: 'Они появятся здесь после первой проверки знаний.' }}
      columns={documentColumns({
        title: 'Программа',
        kind: 'long',
        cell: ({ course_name, employer_name }) => (
          <Entry note={employer_name}>
            <Truncated text={course_name} />
          </Entry>
        ),
      })}
    />
  );
}

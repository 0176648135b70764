import {
  useGetMintrudSummaryQuery,
  useListMintrudRecordsQuery,
  type MintrudRecord,
} from '@dopusk/api-client/registries';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import {
  Entry,
  PagedTable,
  Panel,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  Truncated,
  useListParams,
} from '@dopusk/ui';
import { Button, Text } from '@mantine/core';
import { MintrudSending } from './mintrud-sending';
import { MINTRUD_STATUSES, NEXT_STEPS, STATUS_NAMES } from './mintrud-status';
import { RecordActions } from './record-actions';
import { RegistriesFrame } from './registries-frame';

function Standing({
  record: { status, message, faults, is_late, set_id, registry_number },
}: {
  record: MintrudRecord;
}) {
  const notes = [
    registry_number ? `№ ${registry_number}` : set_id && `Набор № ${set_id}.`,
    NEXT_STEPS[status],
    is_late && 'Срок передачи прошёл.',
  ];
  const problem = [message, faults.length > 0 && `Не уйдёт: ${faults.join(', ')}.`].filter(Boolean).join(' ');
  return (
    <Entry note={notes.filter(Boolean).join(' ')}>
      <StatusBadge status={MINTRUD_STATUSES[status]} />
      {problem && (
        <Text size="xs" c="red.9">
          {problem}
        </Text>
      )}
    </Entry>
  );
}

export default function MintrudPage() {
  const list = useListParams(['search', 'status', 'protocol_id']);
  const [search, protocolId] = [list.text('search'), list.id('protocol_id')];
  const query = useListMintrudRecordsQuery({
    search,
    protocolId,
    page: list.page,
    status: list.oneOf('status', STATUS_NAMES),
  });
  const counts = useGetMintrudSummaryQuery({ search, protocolId }).data?.counts;
  const statuses = STATUS_NAMES.map((value) => ({
    value,
    label: `${MINTRUD_STATUSES[value][0]}${counts ? ` (${counts[value]})` : ''}`,
  }));
  return (
    <RegistriesFrame description="Реестр обученных по охране труда: запись на каждого человека и программу, включая не сдавших.">
      <MintrudSending selection={{ search, protocol_id: protocolId }} />
      <Panel flush>
        <PagedTable
          query={query}
          list={list}
          empty={{
            title: 'Записей пока нет',
            text: 'Они появятся, когда протокол по программе из реестра получит номер.',
          }}
          filters={
            <>
              <SearchFilter list={list} label="ФИО, СНИЛС, компания или номер" />
              <SelectFilter list={list} name="status" label="Любой статус" options={statuses} />
              {protocolId && (
                <Button variant="subtle" onClick={() => list.set({ protocol_id: null })}>
                  Все протоколы
                </Button>
              )}
            </>
          }
          columns={[
            {
              title: 'Работник',
              cell: (record) => (
                <Entry
                  to={pathTo('learnerEdit', record)}
                  note={record.employer_name + (record.in_house ? ', внутреннее обучение' : '')}
                >
                  {record.learner_name}
                </Entry>
              ),
            },
            {
              title: 'Программа',
              kind: 'long',
              cell: ({ program_title, passed }) => (
                <Entry note={!passed && 'Неудовлетворительно'}>
                  <Truncated text={program_title} />
                </Entry>
              ),
            },
            {
              title: 'Протокол',
              kind: 'short',
              cell: (record) => <Entry note={formatDate(record.checked_on)}>№ {record.protocol_number}</Entry>,
            },
            { title: 'Статус', cell: (record) => <Standing record={record} /> },
            { title: 'Действия', kind: 'control', cell: (record) => <RecordActions record={record} /> },
          ]}
        />
      </Panel>
    </RegistriesFrame>
  );
}

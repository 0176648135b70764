import type { EduGroup } from '@dopusk/api-client/groups';
import {
  useAttachMintrudExtractMutation,
  useDeleteMintrudExtractMutation,
  useListMintrudProtocolsQuery,
  type MintrudProtocol,
} from '@dopusk/api-client/registries';
import { MAX_REGISTRY_EXTRACT_BYTES, pathTo } from '@dopusk/roles';
import {
  ConfirmButton,
  DialogButton,
  DownloadButton,
  Entry,
  Loaded,
  LongTable,
  Panel,
  StatusBadge,
  Truncated,
  Upload,
} from '@dopusk/ui';
import { Group, Stack, Text } from '@mantine/core';
import { MintrudSending } from './mintrud-sending';
import { MINTRUD_STATUSES, STATUS_NAMES } from './mintrud-status';

/** Where the protocol stands with п. 92з. */
function nextStepOf({ is_issued, numbers_printed, extracts, counts }: MintrudProtocol): string {
  const isRegistered = STATUS_NAMES.every((status) => status === 'registered' || counts[status] === 0);
  if (!is_issued)
    return isRegistered ? 'Номера получены: протокол можно выдать' : 'Номер присвоен, ждёт номеров из реестра';
  if (numbers_printed) return 'Номера из реестра стоят в протоколе';
  return extracts.length > 0 ? 'Приложена выписка из реестра' : 'Выдан без номеров: нужна выписка из реестра';
}

function Extracts({ protocol, groupId }: { protocol: MintrudProtocol; groupId?: number }) {
  const [attach] = useAttachMintrudExtractMutation();
  const [remove] = useDeleteMintrudExtractMutation();
  const isForOneCompany = protocol.is_shared && groupId;
  return (
    <Stack gap={4} align="flex-start">
      {protocol.extracts.map(({ id, name, file_url }) => (
        <Group key={id} gap={4}>
          <DownloadButton size="xs" url={file_url}>
            <Truncated text={name} limit={24} />
          </DownloadButton>
          {protocol.can_report && (
            <ConfirmButton
              destructive
              label="Убрать"
              question={`Убрать «${name}»?`}
              consequence="Файл будет удалён. Приложить его можно заново."
              button={{ size: 'xs' }}
              onConfirm={() => remove({ id }).unwrap()}
            />
          )}
        </Group>
      ))}
      {protocol.can_report && protocol.is_issued && !protocol.numbers_printed && (
        <DialogButton
          size="xs"
          variant="light"
          label="Приложить выписку"
          title={`Выписка к протоколу № ${protocol.protocol_number}`}
        >
          {(close) => (
            <Stack>
              {isForOneCompany && (
                <Text size="sm">Файл увидит компания этой группы, поэтому в нём должны быть только её работники.</Text>
              )}
              <Upload
                label="Выбрать выписку"
                hint="PDF, файл подписи SIG или ZIP"
                maxBytes={MAX_REGISTRY_EXTRACT_BYTES}
                onFile={(file) => attach({ id: protocol.id, eduGroupId: groupId, body: { file } }).unwrap().then(close)}
              />
            </Stack>
          )}
        </DialogButton>
      )}
    </Stack>
  );
}

const groupFileUrl = (groupId: number, isInHouse: boolean) =>
  `/api/v1/edu-groups/${isInHouse ? `mintrud_educated_person_inner?edu_group_id=${groupId}` : `${groupId}/mintrud_educated_person`}`;

/** For a group's or a flow's page. It appears once a protocol has records for the registry. */
export function MintrudPanel({ group, flowId }: { group?: EduGroup; flowId?: number }) {
  const groupId = group?.id;
  const query = useListMintrudProtocolsQuery({ eduGroupId: groupId, flowId, perPage: 200 });
  if (query.isLoading || query.data?.total === 0) return null;
  const own = query.data?.items.find(({ can_report }) => can_report);
  const hasFile = query.data?.items.some(({ counts }) => counts.not_sent + counts.refused + counts.exported > 0);
  return (
    <Panel
      flush
      title="Реестр Минтруда"
      actions={
        group && (
          <>
            <DownloadButton url={`/api/v1/bids/${group.bid_id}/report_xml/${group.course_id}`}>
              Копия результатов в XML
            </DownloadButton>
            {own && hasFile && (
              <DownloadButton url={groupFileUrl(group.id, own.in_house)}>XML для Минтруда</DownloadButton>
            )}
          </>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <LongTable
            rows={items}
            columns={[
              {
                title: 'Протокол',
                cell: (protocol) => (
                  <Entry
                    to={protocol.can_report ? `${pathTo('mintrud')}?protocol_id=${protocol.id}` : undefined}
                    note={nextStepOf(protocol)}
                  >
                    Записи протокола № {protocol.protocol_number}
                  </Entry>
                ),
              },
              {
                title: 'Записи',
                cell: ({ counts }) => (
                  <Group gap={4}>
                    {STATUS_NAMES.filter((status) => counts[status] > 0).map((status) => {
                      const [label, tone] = MINTRUD_STATUSES[status];
                      return <StatusBadge key={status} status={[`${label}: ${counts[status]}`, tone]} />;
                    })}
                  </Group>
                ),
              },
              {
                title: 'Выписка',
                kind: 'control',
                cell: (protocol) => <Extracts protocol={protocol} groupId={groupId} />,
              },
            ]}
          />
        )}
      </Loaded>
      {own && (
        <Stack p="md">
          <MintrudSending selection={{ edu_group_id: groupId, flow_id: flowId }} />
        </Stack>
      )}
    </Panel>
  );
}

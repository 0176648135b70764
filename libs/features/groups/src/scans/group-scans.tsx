import {
  useDeleteScanMutation,
  useListScansQuery,
  useUploadScanMutation,
  type Scan,
} from '@dopusk/api-client/documents';
import type { EduGroup } from '@dopusk/api-client/groups';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { AttachedFile, DialogButton, Paged, Panel, PartFailure, ScanUpload, toast, useListParams } from '@dopusk/ui';
import { NativeSelect, Stack } from '@mantine/core';
import { useState } from 'react';

const KINDS: Record<Scan['kind'], string> = {
  protocol: 'Протокол',
  extract: 'Выписка из протокола',
  certificates: 'Удостоверения',
  registry_extract: 'Выписка из реестра Минтруда',
  other: 'Другой документ',
};

function ScanForm({ groupId, close }: { groupId: number; close: () => void }) {
  const [upload] = useUploadScanMutation();
  const [kind, setKind] = useState('protocol');
  async function send(file: File) {
    const { is_shared } = await upload({ id: groupId, body: { file, kind } }).unwrap();
    toast.success(is_shared ? 'Скан приложен. Протокол общий, поэтому клиент этот скан не увидит' : 'Скан приложен');
    close();
  }
  return (
    <Stack>
      <NativeSelect
        label="Что на скане"
        data={Object.entries(KINDS).map(([value, label]) => ({ value, label }))}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      <ScanUpload label="Выбрать файл" onFile={send} />
    </Stack>
  );
}

export function GroupScans({ group }: { group: EduGroup }) {
  const list = useListParams([], 'scans_');
  const query = useListScansQuery({ bid: group.bid_id, course: group.course_id, page: list.page });
  const [remove] = useDeleteScanMutation();
  const dayOf = useCentreDate();
  if (group.recorded_count === 0 && !query.data?.total) return <PartFailure what="сканы документов" query={query} />;
  const noteOf = ({ kind, created_at, is_shared }: Scan) =>
    [KINDS[kind], formatDate(dayOf(created_at)), is_shared && 'скрыт от клиента'].filter(Boolean).join(' · ');
  return (
    <Panel
      title="Сканы подписанных документов"
      description={query.data?.total === 0 && 'Когда протокол подпишут, приложите его скан или фотографию.'}
      actions={
        <DialogButton variant="default" label="Приложить скан">
          {(close) => <ScanForm groupId={group.id} close={close} />}
        </DialogButton>
      }
    >
      {query.data?.total !== 0 && (
        <Paged query={query} list={list} empty={{ title: 'Сканов пока нет' }}>
          {(scans) => (
            <Stack gap="sm">
              {scans.map((scan) => (
                <AttachedFile
                  key={scan.id}
                  file={scan}
                  note={noteOf(scan)}
                  onDelete={scan.can_delete ? () => remove({ id: group.id, scanId: scan.id }).unwrap() : undefined}
                />
              ))}
            </Stack>
          )}
        </Paged>
      )}
    </Panel>
  );
}

import {
  useAddBriefingScanMutation,
  useDeleteBriefingScanMutation,
  type BriefingSession,
} from '@dopusk/api-client/briefings';
import { MAX_SCAN_BYTES } from '@dopusk/roles';
import { formatDateTime } from '@dopusk/ru';
import { ConfirmButton, DownloadButton, Entry, Panel, Truncated, Upload } from '@dopusk/ui';
import { Anchor, Group, Text } from '@mantine/core';

export function SignaturesPanel({ session: { id, scans, is_shared } }: { session: BriefingSession }) {
  const [add] = useAddBriefingScanMutation();
  const [remove] = useDeleteBriefingScanMutation();
  const url = `/api/v1/briefings/sessions/${id}`;
  return (
    <Panel
      title="Подписи"
      description="По закону за инструктаж расписываются на бумаге. Распечатайте лист, соберите подписи и приложите скан."
      actions={<DownloadButton url={`${url}/sheet`}>Лист для подписей</DownloadButton>}
    >
      {scans.map((scan) => (
        <Group key={scan.id} justify="space-between" wrap="nowrap">
          <Entry note={formatDateTime(scan.created_at)}>
            <Anchor href={`${url}/scans/${scan.id}`} download style={{ overflowWrap: 'anywhere' }}>
              <Truncated text={scan.name} />
            </Anchor>
          </Entry>
          <ConfirmButton
            destructive
            button={{ size: 'xs', flex: 'none' }}
            label="Удалить"
            question={`Удалить скан «${scan.name}»?`}
            consequence="Вернуть его будет нельзя. Записи в журнале останутся."
            onConfirm={() => remove({ id, scanId: scan.id }).unwrap()}
          />
        </Group>
      ))}
      {is_shared ? (
        <Text size="sm">В инструктаже есть и другие подразделения, поэтому скан прикладывает владелец кабинета.</Text>
      ) : (
        <Upload
          label="Приложить скан"
          hint="PDF или фотография"
          maxBytes={MAX_SCAN_BYTES}
          onFile={(file) => add({ id, body: { file } }).unwrap()}
        />
      )}
    </Panel>
  );
}

import type { ErasureAct } from '@dopusk/api-client/privacy';
import { ERASURE_REASON_TITLES, formatDate } from '@dopusk/ru';
import { DownloadButton, Entry, type Column } from '@dopusk/ui';

export const ACT_COLUMNS = {
  act: { title: 'Акт', kind: 'short', cell: (act) => <Entry note={formatDate(act.erased_on)}>№ {act.number}</Entry> },
  reason: { title: 'Причина', cell: (act) => <Entry note={act.erased_by}>{ERASURE_REASON_TITLES[act.reason]}</Entry> },
  term: { title: 'Акт хранится до', kind: 'short', cell: (act) => formatDate(act.kept_until) },
  file: {
    title: 'Файл',
    kind: 'control',
    cell: ({ id, has_file }) =>
      has_file ? (
        <DownloadButton size="xs" url={`/api/v1/personal-data/acts/${id}/file`}>
          Скачать акт
        </DownloadButton>
      ) : (
        'Срок истёк'
      ),
  },
} satisfies Record<string, Column<ErasureAct>>;

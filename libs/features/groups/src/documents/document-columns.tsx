import type { Document } from '@dopusk/api-client/documents';
import { DOCUMENT_TITLES, formatDate } from '@dopusk/ru';
import { DownloadButton, Entry, StatusBadge, type Column, type Status } from '@dopusk/ui';
import { Group } from '@mantine/core';
import { DocumentActions } from './document-actions';

export const DOCUMENT_STATUSES: Record<Document['status'], Status> = {
  valid: ['Действует', 'good'],
  expired: ['Срок истёк', 'waiting'],
  annulled: ['Аннулирован', 'bad'],
};

function remarksOn({ instead_of, blank_series, blank_number, imported, annul_reason }: Document) {
  return [
    instead_of && `${instead_of.is_duplicate ? 'дубликат' : 'взамен'} № ${instead_of.number}`,
    blank_number && ['бланк', blank_series, blank_number].filter(Boolean).join(' '),
    imported && 'из прежнего реестра',
    annul_reason,
  ];
}

function validityOf({ status, expires_on }: Document) {
  return status === 'valid' ? expires_on && formatDate(expires_on) : <StatusBadge status={DOCUMENT_STATUSES[status]} />;
}

/** `more` goes after the document's own name. */
export const documentColumns = (...more: Column<Document>[]): Column<Document>[] => [
  {
    title: 'Документ',
    cell: (document) => (
      <Entry note={[document.learner_name, ...remarksOn(document)].filter(Boolean).join(' · ')}>
        {DOCUMENT_TITLES[document.kind]} <span style={{ whiteSpace: 'nowrap' }}>№&nbsp;{document.number}</span>
      </Entry>
    ),
  },
  ...more,
  { title: 'Выдан', kind: 'short', cell: (document) => formatDate(document.issued_on) },
  { title: 'Действует до', kind: 'short', cell: validityOf },
  {
    title: 'Действия',
    kind: 'control',
    cell: (document) => (
      <Group gap="xs" wrap="nowrap">
        <DownloadButton size="xs" url={document.file_url}>
          Скачать
        </DownloadButton>
        <DocumentActions document={document} />
      </Group>
    ),
  },
];

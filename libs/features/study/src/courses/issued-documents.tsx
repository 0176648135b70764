import { useListMyDocumentsQuery, type Document } from '@dopusk/api-client/documents';
import { formatDate } from '@dopusk/ru';
import { DownloadButton, Loaded } from '@dopusk/ui';
import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

const NAMES: Partial<Record<Document['kind'], string>> = {
  diploma: 'диплом',
  worker: 'свидетельство',
  statement: 'справку',
};

export default function IssuedDocuments({ groupId, whileNone }: { groupId: number; whileNone: ReactNode }) {
  return (
    <Loaded query={useListMyDocumentsQuery({ eduGroupId: groupId })}>
      {({ items }) =>
        items.length === 0
          ? whileNone
          : items.map(({ id, kind, number, status, expires_on, file_url }) => (
              <Stack key={id} gap={6}>
                <DownloadButton size="md" variant={status === 'valid' ? 'filled' : 'default'} url={file_url}>
                  Скачать {NAMES[kind] ?? 'удостоверение'}
                </DownloadButton>
                <Text size="sm" c="dimmed" ta="center">
                  № {number}
                  {expires_on && `, ${status === 'valid' ? 'действует' : 'действовало'} до ${formatDate(expires_on)}`}
                </Text>
              </Stack>
            ))
      }
    </Loaded>
  );
}

import { useListMyDocumentsQuery, type MyDocument } from '@dopusk/api-client/documents';
import { DOCUMENT_TITLES, formatDate } from '@dopusk/ru';
import { DownloadButton, Page, Paged, StatusBadge, useListParams, type Status } from '@dopusk/ui';
import { Stack, Text, Title } from '@mantine/core';
import { IconCertificate } from '@tabler/icons-react';

const STATUSES: Record<MyDocument['status'], Status> = {
  valid: ['Действует', 'good'],
  expired: ['Срок истёк', 'waiting'],
  annulled: ['Аннулировано', 'bad'],
};

function DocumentCard({
  paper: { kind, course_name, status, number, issued_on, expires_on, file_url, extract_url },
}: {
  paper: MyDocument;
}) {
  return (
    <Stack component="article" aria-label={course_name} className="panel" p={{ base: 'md', sm: 'lg' }} gap="sm">
      <div>
        <StatusBadge status={STATUSES[status]} />
        <Title order={2} mt={6}>
          {course_name}
        </Title>
        <Text size="sm" c="dimmed" mt={2}>
          {DOCUMENT_TITLES[kind]} № {number} от {formatDate(issued_on)},{' '}
          {expires_on ? `${status === 'valid' ? 'действует' : 'срок'} до ${formatDate(expires_on)}` : 'бессрочно'}
        </Text>
      </div>
      <DownloadButton size="md" url={file_url}>
        Скачать
      </DownloadButton>
      {extract_url && (
        <DownloadButton size="md" variant="subtle" url={extract_url}>
          Выписка из протокола
        </DownloadButton>
      )}
    </Stack>
  );
}

export default function MyDocumentsPage() {
  const list = useListParams([]);
  const empty = {
    icon: IconCertificate,
    title: 'Документов пока нет',
    text: 'Удостоверение появится здесь, когда вы пройдёте курс и учебный центр оформит протокол.',
  };
  return (
    <Page title="Мои документы" width="narrow">
      <Paged query={useListMyDocumentsQuery({ page: list.page, perPage: 20 })} list={list} empty={empty}>
        {(papers) => (
          <Stack>
            {papers.map((paper) => (
              <DocumentCard key={paper.id} paper={paper} />
            ))}
          </Stack>
        )}
      </Paged>
    </Page>
  );
}

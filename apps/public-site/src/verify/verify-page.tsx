import { useCheckDocumentQuery, type DocumentCheck } from '@dopusk/api-client/documents';
import { ROUTES } from '@dopusk/roles';
import { DOCUMENT_TITLES, formatDate } from '@dopusk/ru';
import { Facts, Loaded, Notice, Panel, ScreenName } from '@dopusk/ui';
import { Alert, Stack } from '@mantine/core';
import { IconBan, IconCheck, IconClockX } from '@tabler/icons-react';
import { useParams } from 'react-router-dom';

const VERDICTS = {
  valid: { title: 'Документ действителен', icon: IconCheck, color: 'brand' },
  expired: { title: 'Срок действия истёк', icon: IconClockX, color: 'yellow' },
  annulled: { title: 'Документ аннулирован', icon: IconBan, color: 'red' },
};

const cite = ({ number, issued_on }: { number: string; issued_on: string }) =>
  `№ ${number} от ${formatDate(issued_on)}`;

function Annulment({ document: { annulled_on, replaced_by } }: { document: DocumentCheck }) {
  return (
    <Alert color="red" role="note">
      {annulled_on && `Аннулирован ${formatDate(annulled_on)}. `}
      {replaced_by
        ? `Взамен выдан исправленный документ ${cite(replaced_by)}: попросите владельца показать его.`
        : 'Другой документ взамен не выдавался.'}
    </Alert>
  );
}

export default function VerifyPage() {
  const { code = '' } = useParams();
  return (
    <Stack maw={520} mx="auto" px="md" pb="xl">
      <ScreenName value={ROUTES.verifyDocument}>
        <Loaded query={useCheckDocumentQuery({ code })}>
          {(document) => (
            <>
              <Notice
                isPage
                {...VERDICTS[document.status]}
                text={`${DOCUMENT_TITLES[document.kind]} № ${document.number}`}
              />
              {document.is_sample && (
                <Alert color="yellow" role="note">
                  Это образец: он выдан по демонстрационному курсу и не подтверждает обучение.
                </Alert>
              )}
              {document.status === 'annulled' && <Annulment document={document} />}
              <Panel>
                <Facts
                  facts={{
                    Владелец: document.holder,
                    Программа: document.course_name,
                    'Дата выдачи': formatDate(document.issued_on),
                    'Срок действия': document.expires_on && `до ${formatDate(document.expires_on)}`,
                    Бланк: [document.blank_series, document.blank_number].filter(Boolean).join(' '),
                    [document.instead_of?.is_duplicate ? 'Дубликат документа' : 'Выдан взамен']:
                      document.instead_of && cite(document.instead_of),
                    'Кем выдан': document.issuer_name,
                  }}
                />
              </Panel>
            </>
          )}
        </Loaded>
      </ScreenName>
    </Stack>
  );
}

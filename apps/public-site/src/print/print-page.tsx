import { useCreatePrintLinkMutation, useGetPrintoutQuery, type PrintTarget } from '@dopusk/api-client/documents';
import { pathTo, ROUTES } from '@dopusk/roles';
import { formatDateTime } from '@dopusk/ru';
import { DownloadButton, LinkTabs, Loaded, Pager, ScreenName, useListParams } from '@dopusk/ui';
import { Button, TextInput } from '@mantine/core';
import { useParams } from 'react-router-dom';
import { PrintoutView } from './printout-view';

const TABS = [
  ['certificate', 'Документы об обучении'],
  ['protocol', 'Протокол'],
  ['all', 'Всё'],
] as const;

/** One learner's papers, or a whole group's. */
export default function PrintPage() {
  const params = useParams();
  const list = useListParams([]);
  const [makeLink, { data, originalArgs, isLoading }] = useCreatePrintLinkMutation();
  const [bid_id, course_id] = [Number(params.bid_id), Number(params.course_id)];
  const learner_id = params.learner_id ? Number(params.learner_id) : undefined;
  const doc = params.doc as PrintTarget['doc'];
  const token = list.text('token');
  const query = useGetPrintoutQuery({
    bid: bid_id,
    course: course_id,
    doc,
    learnerId: learner_id,
    page: list.page,
    token,
  });
  const link = originalArgs?.body.doc === doc ? data : undefined;
  const search = new URLSearchParams({
    page: String(list.page),
    ...(learner_id && { learner_id: String(learner_id) }),
    ...(token && { token }),
  });
  const pathOf = (kind: string) =>
    learner_id
      ? pathTo('printOne', { bid_id, course_id, learner_id, doc: kind })
      : pathTo('printMany', { bid_id, course_id, doc: kind });
  const actions = (
    <>
      <DownloadButton url={`/api/v1/print/bids/${bid_id}/courses/${course_id}/${doc}/file?${search}`}>
        Скачать PDF
      </DownloadButton>
      {!token && (
        <Button
          variant="default"
          loading={isLoading}
          onClick={() => void makeLink({ body: { bid_id, course_id, learner_id, doc } })}
        >
          Получить ссылку
        </Button>
      )}
    </>
  );
  return (
    <ScreenName value={ROUTES.printMany}>
      <Loaded query={query}>
        {(printout) => (
          <PrintoutView title="Печать документов" printout={printout} actions={actions}>
            {link && (
              <TextInput
                readOnly
                mb="sm"
                label="Ссылка на эту страницу"
                description={`Открывается без входа до ${formatDateTime(link.expires_at)}. По ней видны персональные данные`}
                value={link.url}
                onFocus={(event) => event.currentTarget.select()}
              />
            )}
            {!token && (
              <LinkTabs label="Что печатать" tabs={TABS.map(([kind, label]) => ({ label, to: pathOf(kind) }))} />
            )}
            <Pager data={{ ...printout, items: [] }} onPage={(page) => list.set({ page })} />
          </PrintoutView>
        )}
      </Loaded>
    </ScreenName>
  );
}

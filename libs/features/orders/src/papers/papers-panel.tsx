import { useListBidPapersQuery, type Bid, type BidPaper } from '@dopusk/api-client/orders';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { formatDate, formatMoney } from '@dopusk/ru';
import { useCan, useCentreDate, useUser } from '@dopusk/shell';
import { DialogButton, DownloadButton, Entry, Loaded, Panel } from '@dopusk/ui';
import { Box, Button, Divider, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Fragment, type ReactNode } from 'react';
import { ReconciliationForm } from '../accounting/reconciliation-form';
import { ContractButton } from './contract-button';
import { InvoiceActions, IssueActButton, IssueInvoiceButton, RequestButton } from './paper-actions';

function PaperRow({ title, note, children }: { title: string; note?: string; children?: ReactNode }) {
  return (
    <Group justify="space-between" gap="xs" role="group" aria-label={title}>
      <Box flex="1 1 200px" miw={0} fz="sm">
        <Entry note={note}>{title}</Entry>
      </Box>
      <Group gap={6}>{children}</Group>
    </Group>
  );
}

function Issued({ paper, children }: { paper: BidPaper; children?: ReactNode }) {
  const dateOf = useCentreDate();
  const notes = [
    paper.total !== null && formatMoney(paper.total),
    paper.voided_at && `не действует с ${formatDate(dateOf(paper.voided_at))}`,
    paper.is_outdated && 'состав слушателей с тех пор изменился',
  ];
  return (
    <PaperRow title={paper.title} note={notes.filter(Boolean).join(' · ')}>
      {children}
      <DownloadButton url={paper.file_url} size="xs">
        {paper.kind === 'invoice' || paper.kind === 'act' ? 'PDF' : 'Word'}
      </DownloadButton>
    </PaperRow>
  );
}

function Papers({ bid, papers, onChange }: { bid: Bid; papers: BidPaper[]; onChange: () => void }) {
  const isStaff = useCan('manageBids');
  const [showsVoided, { toggle }] = useDisclosure();
  const inForce = (kind: BidPaper['kind']) => papers.find((paper) => paper.kind === kind && !paper.voided_at);
  const [invoice, contract, act, request] = (['invoice', 'contract', 'act', 'request'] as const).map(inForce);
  const voided = papers.filter(({ voided_at }) => voided_at);
  const isBilled = ['registered', 'completed'].includes(bid.status) && Boolean(bid.total) && !bid.is_shared;
  const hasContract = isStaff && (isBilled || contract);
  const requestButton = <RequestButton bid={bid} isRenewal={Boolean(request)} onDone={onChange} />;

  const rows = [
    invoice ? (
      <Issued paper={invoice}>
        <InvoiceActions bid={bid} invoice={invoice} />
      </Issued>
    ) : (
      isBilled && (
        <PaperRow title="Счёт" note="Действующего счёта нет">
          <IssueInvoiceButton bid={bid} />
        </PaperRow>
      )
    ),
    contract ? (
      <Issued paper={contract}>{hasContract && <ContractButton bid={bid} contract={contract} />}</Issued>
    ) : (
      isBilled && (
        <PaperRow
          title="Договор со спецификацией"
          note={isStaff ? 'Не составлен' : 'Если он нужен, напишите менеджеру'}
        >
          {hasContract && <ContractButton bid={bid} />}
        </PaperRow>
      )
    ),
    act ? (
      <Issued paper={act}>{isStaff && <IssueActButton bid={bid} act={act} />}</Issued>
    ) : (
      isBilled && (
        <PaperRow title="Акт" note={bid.status === 'completed' ? 'Не выставлен' : 'Появится при завершении заявки'}>
          {isStaff && bid.status === 'completed' && <IssueActButton bid={bid} />}
        </PaperRow>
      )
    ),
    request ? (
      <Issued paper={request}>{bid.status !== 'cancelled' && requestButton}</Issued>
    ) : (
      bid.status !== 'cancelled' &&
      bid.basket.courses.length > 0 && (
        <PaperRow title="Заявка на обучение" note="Письмо со списком слушателей на подпись руководителю">
          {requestButton}
        </PaperRow>
      )
    ),
    ...(showsVoided ? voided : []).map((paper) => <Issued key={paper.file_url} paper={paper} />),
  ].filter(Boolean);

  return (
    <>
      {rows.map((row, index) => (
        <Fragment key={index}>
          {index > 0 && <Divider my={-6} />}
          {row}
        </Fragment>
      ))}
      {rows.length === 0 && (
        <Text size="sm" c="dimmed">
          Действующих документов нет.
        </Text>
      )}
      {voided.length > 0 && (
        <Button variant="subtle" size="compact-sm" mr="auto" aria-expanded={showsVoided} onClick={toggle}>
          {showsVoided ? 'Скрыть прежние' : `Показать прежние: ${voided.length}`}
        </Button>
      )}
    </>
  );
}

export function PapersPanel({ bid }: { bid: Bid }) {
  const query = useListBidPapersQuery({ id: bid.id, perPage: MAX_PAGE_SIZE });
  const { departments } = useUser();
  const reconciliation = bid.status !== 'draft' && !departments && (
    <DialogButton label="Акт сверки" title={`Сверка: ${bid.payer.name}`} variant="default" dialogSize="lg">
      {() => <ReconciliationForm companyId={bid.payer.id} />}
    </DialogButton>
  );
  return (
    <Panel title="Бухгалтерские документы" actions={reconciliation}>
      <Loaded query={query}>
        {({ items }) => <Papers bid={bid} papers={items} onChange={() => void query.refetch()} />}
      </Loaded>
    </Panel>
  );
}

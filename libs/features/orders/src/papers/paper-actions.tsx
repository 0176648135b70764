import {
  useIssueActMutation,
  useIssueInvoiceMutation,
  useSendInvoiceMutation,
  useVoidInvoiceMutation,
  type Bid,
  type BidPaper,
} from '@dopusk/api-client/orders';
import { checkEmail } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { ConfirmButton, DialogButton, Form, optional, saveFile, TextField, toast, useApiForm } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { useState } from 'react';

export const PLAIN = { size: 'xs', variant: 'default' } as const;

const tellOutcome = (title: string, before: BidPaper | undefined, after: { id: number; number: string | null }) =>
  toast.success(
    after.id === before?.id
      ? `Реквизиты не менялись: ${title} остаётся прежним`
      : `Выставлен ${title} № ${after.number}`,
  );

function SendForm({ bid, onDone }: { bid: Bid; onDone: () => void }) {
  const [send] = useSendInvoiceMutation();
  const form = useApiForm({
    initialValues: { email: '' },
    rules: { email: optional(checkEmail) },
    submit: (body) => send({ id: bid.id, body }),
    onDone({ email }) {
      toast.success(`Счёт отправлен на ${email}`);
      onDone();
    },
  });
  return (
    <Form form={form} submitLabel="Отправить" warnsOnLeave={false}>
      <TextField
        label="Почта"
        description="Если оставить пустым, счёт уйдёт на почту плательщика"
        {...form.field('email')}
      />
    </Form>
  );
}

export function IssueInvoiceButton({ bid, invoice }: { bid: Bid; invoice?: BidPaper }) {
  const [issue] = useIssueInvoiceMutation();
  return (
    <ConfirmButton
      label={invoice ? 'Обновить' : 'Выставить счёт'}
      question={invoice ? `Обновить реквизиты в счёте № ${invoice.number}?` : `Выставить счёт по заявке № ${bid.id}?`}
      consequence={
        invoice
          ? 'Если реквизиты или НДС изменились, этот счёт будет аннулирован, а новый получит следующий номер.'
          : 'Счёт получит следующий номер и сегодняшнюю дату.'
      }
      button={PLAIN}
      onConfirm={async () => tellOutcome('счёт', invoice, await issue({ id: bid.id }).unwrap())}
    />
  );
}

export function InvoiceActions({ bid, invoice }: { bid: Bid; invoice: BidPaper }) {
  const [annul] = useVoidInvoiceMutation();
  const isStaff = useCan('manageBids');
  return (
    <>
      {isStaff && bid.payment_status === 'unpaid' && (
        <ConfirmButton
          destructive
          label="Аннулировать"
          question={`Аннулировать счёт № ${invoice.number}?`}
          consequence="Его номер больше не будет использован. Заявка останется, и по ней можно будет выставить новый счёт."
          button={PLAIN}
          onConfirm={() => annul({ id: bid.id }).unwrap()}
        />
      )}
      {bid.payment_status !== 'paid' && <IssueInvoiceButton bid={bid} invoice={invoice} />}
      <DialogButton {...PLAIN} label="На почту" title={`Отправить счёт № ${invoice.number}`}>
        {(close) => <SendForm bid={bid} onDone={close} />}
      </DialogButton>
    </>
  );
}

export function IssueActButton({ bid, act }: { bid: Pick<Bid, 'id'>; act?: BidPaper }) {
  const [issue] = useIssueActMutation();
  return (
    <ConfirmButton
      label={act ? 'Обновить' : 'Выставить акт'}
      question={act ? `Обновить реквизиты в акте № ${act.number}?` : `Выставить акт по заявке № ${bid.id}?`}
      consequence={
        act
          ? 'Если реквизиты изменились, этот акт будет аннулирован, а новый получит следующий номер и сегодняшнюю дату.'
          : 'Акт получит следующий номер и сегодняшнюю дату.'
      }
      button={PLAIN}
      onConfirm={async () => tellOutcome('акт', act, await issue({ id: bid.id }).unwrap())}
    />
  );
}

export function RequestButton({ bid, isRenewal, onDone }: { bid: Bid; isRenewal: boolean; onDone: () => void }) {
  const [isBusy, setBusy] = useState(false);
  async function produce() {
    setBusy(true);
    await saveFile(`/api/v1/bids/${bid.id}/docxrequest`, 'PUT');
    setBusy(false);
    onDone();
  }
  return (
    <Button {...PLAIN} loading={isBusy} onClick={() => void produce()}>
      {isRenewal ? 'Обновить' : 'Сформировать'}
    </Button>
  );
}

import {
  useConfirmBankReceiptMutation,
  useDismissBankReceiptMutation,
  useReopenBankReceiptMutation,
  type BankReceipt,
} from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { formatDate, formatMoney } from '@dopusk/ru';
import { DialogButton, Entry, StatusBadge, toast, type Column, type Status } from '@dopusk/ui';
import { Button, Stack, Text } from '@mantine/core';
import { AssignmentForm } from './assignment-form';

export const proposedParts = ({ match }: BankReceipt) =>
  (match?.parts ?? []).map(({ bid, amount, mode }) => ({ bid_id: bid.id, amount, mode }));

function badgeOf({ status, match }: BankReceipt): Status {
  if (!match) return status === 'recorded' ? ['Учтён', 'good'] : ['Отложен', 'neutral'];
  if (match.is_sure) return ['Точное совпадение', 'good'];
  return match.parts.length > 0 ? ['Проверьте', 'waiting'] : ['Заявка не найдена', 'neutral'];
}

function Destination({ receipt }: { receipt: BankReceipt }) {
  const bidLink = (id: number, note: string) => (
    <Entry key={id + note} to={pathTo('bid', { bid_id: id })} note={note}>
      Заявка № {id}
    </Entry>
  );
  return (
    <Stack gap={4} align="flex-start" miw={180}>
      <StatusBadge status={badgeOf(receipt)} />
      {receipt.parts.map(({ bid_id, amount }) => bidLink(bid_id, `Учтено ${formatMoney(amount)}`))}
      {receipt.match?.parts.map(({ bid }) =>
        bidLink(
          bid.id,
          [bid.invoice_number && `Счёт № ${bid.invoice_number}`, bid.payer_name].filter(Boolean).join(', '),
        ),
      )}
      {receipt.match && <Text size="xs">{receipt.match.reason}</Text>}
    </Stack>
  );
}

function Actions({ receipt }: { receipt: BankReceipt }) {
  const [confirm, confirming] = useConfirmBankReceiptMutation();
  const [dismiss, dismissing] = useDismissBankReceiptMutation();
  const [reopen, reopening] = useReopenBankReceiptMutation();
  const { id, status, match } = receipt;
  if (status === 'recorded') return null;
  if (status === 'dismissed') {
    return (
      <Button size="xs" variant="default" loading={reopening.isLoading} onClick={() => void reopen({ id })}>
        Вернуть в разбор
      </Button>
    );
  }
  async function accept() {
    const { error } = await confirm({ id, body: { parts: proposedParts(receipt) } });
    if (!error) toast.success('Платёж учтён');
  }
  return (
    <Stack gap={4}>
      {match?.is_sure && (
        <Button size="xs" loading={confirming.isLoading} onClick={() => void accept()}>
          Учесть
        </Button>
      )}
      <DialogButton
        size="xs"
        variant="default"
        label="Разнести"
        title={`Платёж № ${receipt.number} на ${formatMoney(receipt.amount)}`}
        dialogSize="lg"
      >
        {(close) => <AssignmentForm receipt={receipt} onDone={close} />}
      </DialogButton>
      {!match?.is_sure && (
        <Button size="xs" variant="default" loading={dismissing.isLoading} onClick={() => void dismiss({ id })}>
          Отложить
        </Button>
      )}
    </Stack>
  );
}

export const RECEIPT_COLUMNS: Column<BankReceipt>[] = [
  {
    title: 'Плательщик',
    cell: ({ payer_name, payer_inn }) => (
      <Entry note={payer_inn ? `ИНН ${payer_inn}` : 'Без ИНН'}>{payer_name || 'Не указан'}</Entry>
    ),
  },
  {
    title: 'Дата',
    kind: 'short',
    cell: ({ received_on, number }) => <Entry note={number && `№ ${number}`}>{formatDate(received_on)}</Entry>,
  },
  {
    title: 'Сумма',
    kind: 'number',
    cell: ({ amount, rest }) => (
      <Entry note={rest > 0 && rest < amount && `осталось ${formatMoney(rest)}`}>{formatMoney(amount)}</Entry>
    ),
  },
  { title: 'Назначение', cell: ({ purpose }) => <span style={{ overflowWrap: 'anywhere' }}>{purpose}</span> },
  { title: 'Заявка', cell: (receipt) => <Destination receipt={receipt} /> },
  { title: 'Действия', kind: 'control', cell: (receipt) => <Actions receipt={receipt} /> },
];
